//! What a file that is given to play or to judge turns out to be.

use crate::arcade::{Recording, Reel};
use crate::level::{Level, Origin};
use crate::text::Error;

pub enum Playable {
    Level(Level),
    /// At its end.
    Arcade(Box<Reel>),
}

impl Playable {
    pub fn load(origin: &Origin) -> Result<Self, Error> {
        origin.parse(|source| {
            if Recording::is_meant_by(source) {
                Reel::load(source).map(|reel| Self::Arcade(reel.into()))
            } else {
                Level::from_normalised(source).map(Self::Level)
            }
        })
    }
}
