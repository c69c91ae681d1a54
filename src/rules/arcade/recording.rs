//! A whole game as data, and its file.

use serde::{Deserialize, Serialize};

use super::input::{self, Input};
use super::rules::{Rules, RulesTable};
use super::setup::{GameSpeed, Setup, Version};
use super::time::{LONGEST_GAME, Tick};
use crate::base::text::{
    self, BadMap, BadValue, Bounded, Damaged, Error, Fault, Placed, count, stated_number, too_new,
};
use crate::rules::level::read_field;
use crate::rules::sim::{Board, Grid, Status};

/// Format 2 added `speed`, `daily`, `scores` and `status`.
const FORMAT: u32 = 2;
/// The latest version of the rules, which is the value of the key `arcade`.
const VERSION: u32 = Version::LATEST as u32;
const STATUSES: [Status; 4] = [Status::Playing, Status::Won, Status::Dead, Status::Stalemate];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordingFile {
    arcade: Bounded<1, VERSION>,
    letter: Placed<String>,
    /// Written as text, because a TOML integer is too small for a `u64`.
    seed: Placed<String>,
    players: Bounded<1, 2>,
    speed: Option<Placed<String>>,
    daily: Option<Placed<String>>,
    ticks: Bounded<0, { LONGEST_GAME + 1000 }>,
    score: u32,
    scores: Option<Placed<Vec<u32>>>,
    status: Option<Placed<String>>,
    inputs: Placed<String>,
    fields: Placed<Vec<Placed<String>>>,
    rules: Placed<RulesTable>,
}

/// How a game stands at the end of its recording.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// Each player's.
    pub scores: Vec<u32>,
    pub status: Status,
}

/// A recording holds its own rules and fields, so that no later tuning changes it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Recording {
    pub setup: Setup,
    /// The length of the game.
    pub ticks: Tick,
    /// The final score. If a replay reaches a different one, the file is damaged.
    pub score: u32,
    /// Format 1 does not state it.
    pub outcome: Option<Outcome>,
    /// Each level as it started.
    pub(super) fields: Vec<Board>,
    /// In order of time.
    pub(super) inputs: Vec<Input>,
}

impl Recording {
    /// Whether a text is meant as an arcade recording, and not as a level.
    pub fn is_recording(source: &str) -> bool {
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
        if let Some(version) = stated_number(source, "arcade").filter(|&it| it > VERSION.into()) {
            let what =
                format!("this game has version {version} of the rules; this Beast knows {VERSION}");
            return Err(too_new(what).into());
        }
        text::from_toml(source, FORMAT, |file: RecordingFile| file.validate(source))
    }

    pub fn to_toml(&self) -> String {
        let Setup { version, letter, rules, speed, seed, players, daily } = self.setup;
        let outcome = self.outcome.as_ref();
        let field = |board: &Board| board.grid().rows().map(|row| row + "\n").collect::<String>();
        let file = RecordingFile {
            arcade: Bounded(version as u32),
            letter: letter.to_string().into(),
            seed: seed.to_string().into(),
            players: Bounded(players as u32),
            speed: (speed != GameSpeed::USUAL).then(|| speed.to_string().into()),
            daily: daily.map(|date| date.to_string().into()),
            ticks: Bounded(self.ticks),
            score: self.score,
            scores: outcome.map(|outcome| outcome.scores.clone().into()),
            status: outcome.map(|outcome| outcome.status.to_string().into()),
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
            return Err(self.rules.blame(text::missing_key(&key)));
        }
        let speed = self.speed.as_ref().map(|speed| speed.value(GameSpeed::CHOICES));
        let daily = self.daily.as_ref().map(|date| date.value("a date, as YYYY-MM-DD"));
        let setup = Setup {
            version: Version::numbered(self.arcade.0),
            speed: speed.unwrap_or(Ok(GameSpeed::USUAL))?,
            daily: daily.transpose()?,
            letter: self.letter.value("a letter from A to Z")?,
            rules: self.rules.over(Rules::default()),
            seed: self.seed.value("a whole number of up to 19 digits")?,
            players: self.players.0 as usize,
        };
        if !(1..=setup.rules.last_level as usize).contains(&self.fields.len()) {
            let what = format!("the recording has {}", count(self.fields.len(), "field"));
            let remedy = "it needs one for each level that was reached";
            return Err(self.fields.blame(Damaged.fault(what, remedy)));
        }
        let field = |rows: &Placed<String>| rows.parse(source, |rows| field(rows, setup.players));
        Ok(Recording {
            setup,
            ticks: self.ticks.0,
            score: self.score,
            outcome: self.outcome()?,
            fields: self.fields.iter().map(field).collect::<Result<_, _>>()?,
            inputs: self.inputs.parse(source, input::parse)?,
        })
    }

    fn outcome(&self) -> Result<Option<Outcome>, Fault> {
        let remedy = "use a copy that has not been edited or cut short";
        let (scores, status) = match (&self.scores, &self.status) {
            (None, None) => return Ok(None),
            (Some(scores), Some(status)) => (scores, status),
            _ => return Err(Damaged.fault("only one of `scores` and `status` is given", remedy)),
        };
        let sum: u64 = scores.iter().copied().map(u64::from).sum();
        if scores.len() != self.players.0 as usize || sum != u64::from(self.score) {
            let what = "these do not fit `players` and `score`";
            return Err(scores.blame(Damaged.fault(what, remedy)));
        }
        let unknown =
            BadValue.fault("this status cannot be read", "give playing, won, dead or stalemate");
        let is_named = |known: &Status| status.trim().eq_ignore_ascii_case(&known.to_string());
        let known = STATUSES.into_iter().find(is_named);
        let status = known.ok_or_else(|| status.blame(unknown))?;
        Ok(Some(Outcome { scores: scores.to_vec(), status }))
    }
}

fn field(rows: &str, players: usize) -> Result<Board, Fault> {
    let board = read_field(rows, players)?;
    let size = (board.grid().width(), board.grid().height());
    if size != Grid::CLASSIC || board.creatures().is_empty() {
        let remedy = "one is 40 x 23, and has a beast";
        return Err(BadMap.fault("this is not an arcade field", remedy).at(0));
    }
    Ok(board)
}
