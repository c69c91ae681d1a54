//! What opening an origin gives: a level with its moves, or an arcade recording.

use super::Origin;
use crate::base::text::Error;
use crate::model::files::{FileKind, Files};
use crate::rules::arcade::{RecordedGame, Recording};
use crate::rules::level::{self, Level, Pack, read_levels};
use crate::rules::sim::Move;

/// `A` holds an arcade game: replayed to its end by default, or else only parsed.
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Contents<A = RecordedGame> {
    Level(Box<Level>),
    Arcade(Box<A>),
}

impl Contents {
    pub fn load(
        origin: &Origin,
        files: &Files,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        Self::read(origin, files, |source| {
            RecordedGame::replay(Recording::parse(source)?, is_cancelled)
        })
    }
}

impl Contents<Recording> {
    /// Quick even for a very long arcade game, whose parts are not checked against each other.
    pub fn load_unchecked(origin: &Origin, files: &Files) -> Result<Self, Error> {
        Self::read(origin, files, Recording::parse)
    }
}

impl<A> Contents<A> {
    fn read(
        origin: &Origin,
        files: &Files,
        arcade: impl FnOnce(&str) -> Result<A, Error>,
    ) -> Result<Self, Error> {
        if let Origin::Memory(_) | Origin::Packed(_) = origin {
            return origin.load(files).map(|level| Self::Level(level.into()));
        }
        origin.parse(files, |source| match recording_in(source) {
            Some(clean) => arcade(&clean).map(|game| Self::Arcade(game.into())),
            None => source.parse().map(|level: Level| Self::Level(level.into())),
        })
    }
}

/// The text after its clean-up, if it is an arcade recording.
fn recording_in(source: &str) -> Option<String> {
    let clean = source.contains('=').then(|| level::normalise(source));
    clean.filter(|clean| Recording::is_recording(clean))
}

/// Whatever an origin holds.
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Opened {
    Pack(Pack<Origin>),
    One(Contents),
}

impl Opened {
    /// Reads a text only once, where [`Origin::pack`] and then [`Contents::load`] read it twice.
    pub fn load(
        origin: &Origin,
        files: &Files,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        let is_text = match origin {
            Origin::File(path) => files.is(FileKind::File, path),
            Origin::Stdin(_) | Origin::Pasted(_) => true,
            Origin::Builtin(_) | Origin::Memory(_) | Origin::Packed(_) => false,
        };
        if !is_text {
            let one = || Contents::load(origin, files, is_cancelled).map(Self::One);
            return origin.pack(files)?.map_or_else(one, |pack| Ok(Self::Pack(pack)));
        }
        origin.parse(files, |source| match read_levels(source) {
            Ok(pack) if !pack.is_one_level() => Ok(Self::Pack(origin.with_members(pack))),
            one => Ok(Self::One(match recording_in(source) {
                Some(clean) => {
                    let game = RecordedGame::replay(Recording::parse(&clean)?, is_cancelled)?;
                    Contents::Arcade(game.into())
                }
                None => Contents::Level(one?.pick(None)??.into()),
            })),
        })
    }
}

/// Which moves replay when a level opens: its own, or others given in their place.
#[derive(Debug, Clone)]
pub enum Script {
    Own,
    Instead(Vec<Move>),
}

impl Script {
    /// Reads the level as its file now stands.
    pub fn load(&self, origin: &Origin, files: &Files) -> Result<Level, Error> {
        origin.without_cache().load(files).map(|level| self.apply(level))
    }

    pub fn apply(&self, level: Level) -> Level {
        match self {
            Self::Own => level,
            Self::Instead(moves) => level.with_moves(moves.clone()),
        }
    }
}
