//! What each file of a backup holds, read by the same parser as in the store.

use std::path::Path;

use super::archive::Entry;
use crate::base::text::{BadName, Error};
use crate::model::store::daily::{self, DailyRecord};
use crate::model::store::daily_attempts::DailyAttempts;
use crate::model::store::pars::{self, FoundPar};
use crate::model::store::sealed::SealedRecord;
use crate::model::store::{
    BracketForm, Credit, Draft, Place, Score, StoredCrease, StoredGame, Table, arcade, author,
    bests, bracket_form, scores,
};
use crate::rules::arcade::Recording;
use crate::rules::level::Level;

pub enum Item {
    Win(Box<Level>, Credit),
    Sealed(SealedRecord),
    Par(FoundPar),
    Day(DailyRecord),
    Attempts(DailyAttempts),
    Game(Box<StoredGame>),
    ArcadeGame(Box<Recording>),
    Draft(Draft),
    Scores(Table, Vec<Score>),
    BracketForms(Vec<BracketForm>),
    Crease(Box<StoredCrease>),
    /// One of any number in its folder. It travels as it is, since the player may yet mend it.
    Document,
    /// A file of which there can be only one. It too travels as it is.
    Preferences,
}

impl Item {
    pub fn parse(Entry { place, name, text }: &Entry) -> Result<Self, Error> {
        let misnamed = || BadName.error("the game stores no file of this name", "remove it");
        let stem = name.strip_suffix(".toml").ok_or_else(misnamed);
        let win = |credit| Ok::<_, Error>(Self::Win(Level::parse_verbatim(text)?.into(), credit));
        let scores = |table: Option<Table>| {
            Ok::<_, Error>(Self::Scores(table.ok_or_else(misnamed)?, scores::parse(text)?))
        };
        Ok(match place {
            Place::Bests => win(Credit::Own)?,
            Place::Helped => win(Credit::Helped)?,
            Place::Seen => win(Credit::Seen)?,
            Place::Sealed => stem.and(SealedRecord::parse(text)).map(Self::Sealed)?,
            Place::Pars => stem.and(pars::parse(text)).map(Self::Par)?,
            Place::Attempts => stem.and(DailyAttempts::parse(text)).map(Self::Attempts)?,
            Place::Daily => stem.and(daily::parse(text)).map(Self::Day)?,
            Place::Games if arcade::is_unfinished_game(Path::new(name)) => {
                Self::ArcadeGame(Recording::parse(text)?.into())
            }
            Place::Games => Self::Game(StoredGame::parse(text)?.into()),
            Place::Drafts => Self::Draft(Draft::parse(text)?),
            Place::Scores => scores(stem?.parse().ok().map(Table::Letter))?,
            Place::DailyScores => scores(stem?.parse().ok().map(Table::Daily))?,
            Place::BracketForms => Self::BracketForms(bracket_form::parse(text)?),
            Place::Crease => Self::Crease(StoredCrease::parse(text)?.into()),
            Place::Author => author::parse(text).map(|_| Self::Preferences)?,
            Place::Letters | Place::Settings => Self::Preferences,
            Place::Levels
            | Place::Recordings
            | Place::Brackets
            | Place::Drawings
            | Place::Themes => Self::Document,
        })
    }

    /// The cells that it holds, and the steps that checking and merging it take.
    pub fn work(&self) -> u64 {
        let of_level = |level: &Level, steps_a_move: usize| {
            let grid = level.board().grid();
            let moves = level.moves().len() + level.solution().map_or(0, <[_]>::len);
            u64::from(grid.width()) * u64::from(grid.height()) + moves as u64 * steps_a_move as u64
        };
        match self {
            Self::Win(win, _) => of_level(win, 1 + win.board().creatures().len()),
            Self::Game(game) => {
                let attempts = game.history.attempts.iter();
                of_level(&game.level, 1) + attempts.map(|it| it.entries.len() as u64).sum::<u64>()
            }
            Self::Draft(draft) => draft.pack.levels.iter().map(|it| it.footprint() as u64).sum(),
            Self::Sealed(record) => record.line.len() as u64,
            Self::ArcadeGame(game) => game.inputs() as u64,
            _ => 0,
        }
    }

    /// Refuses what only a replay can show to be false.
    pub fn check(&self) -> Result<(), Error> {
        match self {
            Self::Win(win, _) => bests::checked_win(win, win.moves()).map(drop),
            _ => Ok(()),
        }
    }
}
