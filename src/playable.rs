//! Telling a level from an arcade recording.

use crate::arcade::{Recording, Reel};
use crate::level::{self, Level, Origin};
use crate::text::Error;

pub enum Playable {
    Level(Box<Level>),
    /// Already replayed to its end.
    Arcade(Box<Reel>),
}

impl Playable {
    pub fn load(origin: &Origin) -> Result<Self, Error> {
        origin.parse(|source| {
            let source = &level::normalise(source);
            if Recording::is_meant_by(source) {
                Reel::load(source).map(|reel| Self::Arcade(reel.into()))
            } else {
                Level::parse_verbatim(source).map(|level| Self::Level(level.into()))
            }
        })
    }
}
