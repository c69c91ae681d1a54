//! A game as an animated GIF, drawn with the sprites of the screen.

mod arcade;
mod canvas;
mod renderer;
#[cfg(test)]
mod tests;
mod turns;

use std::ops::ControlFlow;

use crate::base::text::Error;
use crate::rules::arcade::RecordedGame;
use crate::rules::level::Level;

#[derive(Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Film {
    /// The level's own moves, under this title.
    Level(String, Box<Level>),
    Arcade(Box<RecordedGame>),
}

impl Film {
    /// `on_progress` is told the percentage that is done, and may stop the work.
    pub fn to_gif(
        &self,
        mut on_progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, Error> {
        match self {
            Self::Level(title, level) => turns::film(title, level, &mut on_progress),
            Self::Arcade(recorded) => arcade::film(RecordedGame::clone(recorded), &mut on_progress),
        }
    }
}
