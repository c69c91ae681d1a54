//! A whole game as data, and its file.

use super::game::LONGEST_GAME;
use super::input::{self, Input};
use super::{Letter, Rules, Tick};
use crate::level::read_field;
use crate::sim::{Board, Grid};
use crate::text::{Cause, Error, Fault, Table, count, stated_number};

const FORMAT: u32 = 1;
/// The version of the rules, which is the value of the key `arcade`.
const VERSION: u64 = 1;
const KEYS: [&str; 10] = [
    "format", "arcade", "letter", "seed", "players", "ticks", "score", "inputs", "fields", "rules",
];

/// All that is decided before a game starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub letter: Letter,
    pub rules: Rules,
    pub seed: u64,
    /// One or two.
    pub players: usize,
}

/// It holds its own rules and fields, so that no later tuning changes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recording {
    pub setup: Setup,
    /// How long it is.
    pub ticks: Tick,
    /// At the end. A replay that comes to another shows the file to be damaged.
    pub score: u32,
    /// Each level as it started.
    pub(super) fields: Vec<Board>,
    /// In order of time.
    pub(super) inputs: Vec<Input>,
}

impl Recording {
    /// Whether a text is meant as an arcade recording, and not as a level.
    pub fn is_meant_by(source: &str) -> bool {
        ["arcade", "format"].iter().all(|key| stated_number(source, key).is_some())
    }

    /// Whether `later` is this same game, played as far or further.
    pub fn is_start_of(&self, later: &Self) -> bool {
        self.setup == later.setup
            && self.ticks <= later.ticks
            && later.inputs.starts_with(&self.inputs)
            && later.fields.starts_with(&self.fields)
    }

    pub fn inputs(&self) -> usize {
        self.inputs.len()
    }

    /// Checks its form. Only a replay can tell whether its parts agree.
    pub fn parse(source: &str) -> Result<Self, Error> {
        // The version comes first: a newer one is the reason for any key that we do not know.
        if let Some(version) = stated_number(source, "arcade").filter(|&version| version > VERSION)
        {
            let what =
                format!("this game has version {version} of the rules; this Beast knows {VERSION}");
            let fault = Fault::new(what, "install a newer version of Beast to open it");
            return Err(fault.because(Cause::NewerFormat).into());
        }
        Table::read(source, FORMAT, &KEYS, |file| {
            file.required("arcade", Table::number)?;
            let letters: Vec<_> = Letter::all().collect();
            let seed = |digits: &str| {
                digits
                    .trim()
                    .parse()
                    .map_err(|_| Fault::new("this is not a seed", "give a whole number").at(0))
            };
            let setup = Setup {
                letter: file.required("letter", |file, key| file.choice(key, &letters))?,
                rules: Rules::read(file, "rules", None)?,
                seed: file.required("seed", |file, key| file.parsed(key, seed))?,
                players: file.required("players", |file, key| file.whole(key, 1..=2))?,
            };
            Ok(Self {
                setup,
                ticks: file
                    .required("ticks", |file, key| file.whole(key, 0..=LONGEST_GAME + 1000))?,
                score: file.required("score", |file, key| file.whole(key, 0..=u32::MAX))?,
                fields: read_fields(file, &setup)?,
                inputs: file.required("inputs", |file, key| file.parsed(key, input::parse))?,
            })
        })
    }

    pub fn to_toml(&self) -> String {
        let Self { setup: Setup { letter, rules, seed, players }, ticks, score, .. } = self;
        let field = |board: &Board| {
            format!("'''\n{}\n''',\n", board.grid().rows().collect::<Vec<_>>().join("\n"))
        };
        format!(
            "format = {FORMAT}\narcade = {VERSION}\nletter = \"{letter}\"\nseed = \"{seed}\"\n\
             players = {players}\nticks = {ticks}\nscore = {score}\ninputs = '''\n{}'''\n\
             fields = [\n{}]\n\n[rules]\n{}",
            input::write(&self.inputs),
            self.fields.iter().map(field).collect::<String>(),
            rules.to_toml(),
        )
    }
}

fn read_fields(file: &Table<'_>, setup: &Setup) -> Result<Vec<Board>, Fault> {
    let fields = file.required("fields", |file, key| {
        file.each_parsed(key, |rows| {
            let board = read_field(rows, setup.players)?;
            if (board.grid().width(), board.grid().height()) != Grid::CLASSIC
                || board.creatures().is_empty()
            {
                return Err(Fault::new(
                    "this is not an arcade field",
                    "one is 40 x 23, and has a beast",
                )
                .at(0));
            }
            Ok(board)
        })
    })?;
    if !(1..=setup.rules.last_level as usize).contains(&fields.len()) {
        let what = format!("the recording has {}", count(fields.len(), "field"));
        return Err(
            file.blame("fields", Fault::new(what, "it needs one for each level that was reached"))
        );
    }
    Ok(fields)
}
