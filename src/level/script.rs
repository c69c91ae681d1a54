//! Whose moves replay when a level opens.

use super::{Level, Origin};
use crate::sim::Move;
use crate::text::Error;

#[derive(Debug, Clone)]
pub enum Script {
    Own,
    Instead(Vec<Move>),
}

impl Script {
    pub fn load(&self, origin: &Origin) -> Result<Level, Error> {
        let level = origin.load()?;
        Ok(match self {
            Self::Own => level,
            Self::Instead(moves) => level.with_moves(moves.clone()),
        })
    }
}
