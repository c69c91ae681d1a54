//! A whole game as data, and its file.

use serde::{Deserialize, Serialize};

use super::Tick;
use super::game::LONGEST_GAME;
use super::input::{self, Input};
use super::letters::Letter;
use super::rules::{Rules, RulesTable};
use crate::level::read_field;
use crate::sim::{Board, Grid};
use crate::text::{self, Bounded, Cause, Error, Fault, Placed, count, stated_number};

const FORMAT: u32 = 1;
/// The version of the rules, which is the value of the key `arcade`.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordingFile {
    arcade: Bounded<1, VERSION>,
    letter: Placed<String>,
    /// Text, because a TOML integer has only 63 bits for it.
    seed: Placed<String>,
    players: Bounded<1, 2>,
    ticks: Bounded<0, { LONGEST_GAME + 1000 }>,
    score: u32,
    inputs: Placed<String>,
    fields: Placed<Vec<Placed<String>>>,
    rules: Placed<RulesTable>,
}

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
    /// The final score. If a replay reaches a different one, the file is damaged.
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

    /// The last level that it reaches.
    pub fn level(&self) -> u32 {
        self.fields.len() as u32
    }

    /// How each level started.
    pub(crate) fn fields(&self) -> &[Board] {
        &self.fields
    }

    pub fn inputs(&self) -> usize {
        self.inputs.len()
    }

    /// Checks its form. Only a replay can tell whether its parts agree.
    pub fn parse(source: &str) -> Result<Self, Error> {
        // The version comes first, because a newer one would explain any unknown key.
        if let Some(version) =
            stated_number(source, "arcade").filter(|&version| version > VERSION.into())
        {
            let what =
                format!("this game has version {version} of the rules; this Beast knows {VERSION}");
            let fault = Fault::new(what, "install a newer version of Beast to open it");
            return Err(fault.because(Cause::NewerFormat).into());
        }
        text::from_toml(source, FORMAT, |file: RecordingFile| file.validate(source))
    }

    pub fn to_toml(&self) -> String {
        let Setup { letter, rules, seed, players } = self.setup;
        let field = |board: &Board| board.grid().rows().map(|row| row + "\n").collect::<String>();
        let file = RecordingFile {
            arcade: Bounded(VERSION),
            letter: letter.to_string().into(),
            seed: seed.to_string().into(),
            players: Bounded(players as u32),
            ticks: Bounded(self.ticks),
            score: self.score,
            inputs: input::write(&self.inputs).into(),
            fields: self.fields.iter().map(field).map(Placed::from).collect::<Vec<_>>().into(),
            rules: RulesTable::from(rules).into(),
        };
        text::to_toml(FORMAT, &file)
    }
}

impl RecordingFile {
    fn validate(self, source: &str) -> Result<Recording, Fault> {
        if let Some(key) = self.rules.missing() {
            let fault = Fault::new(format!("`{key}` is missing"), "use a whole copy of the file");
            return Err(self.rules.blame(fault));
        }
        let setup = Setup {
            letter: self.letter.value("a letter from A to Z")?,
            rules: self.rules.over(Rules::default()),
            seed: self.seed.value("a whole number of up to 19 digits")?,
            players: self.players.0 as usize,
        };
        if !(1..=setup.rules.last_level as usize).contains(&self.fields.len()) {
            let what = format!("the recording has {}", count(self.fields.len(), "field"));
            let remedy = "it needs one for each level that was reached";
            return Err(self.fields.blame(Fault::new(what, remedy)));
        }
        let field = |rows: &Placed<String>| rows.parse(source, |rows| field(rows, setup.players));
        Ok(Recording {
            setup,
            ticks: self.ticks.0,
            score: self.score,
            fields: self.fields.iter().map(field).collect::<Result<_, _>>()?,
            inputs: self.inputs.parse(source, input::parse)?,
        })
    }
}

fn field(rows: &str, players: usize) -> Result<Board, Fault> {
    let board = read_field(rows, players)?;
    let size = (board.grid().width(), board.grid().height());
    if size != Grid::CLASSIC || board.creatures().is_empty() {
        let remedy = "one is 40 x 23, and has a beast";
        return Err(Fault::new("this is not an arcade field", remedy).at(0));
    }
    Ok(board)
}
