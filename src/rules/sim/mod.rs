//! The rules. Nothing here touches a file, a clock or a terminal.

mod board;
mod forecast;
mod game;
mod geometry;
mod grid;
mod history;
mod moves;
mod report;
#[cfg(test)]
mod tests;
mod tile;
mod walk;

pub use board::Seat;
pub(crate) use board::{Actor, Board, Creature, Flaw};
pub(crate) use forecast::Intent;
pub use game::{Game, Status};
pub(crate) use game::{SCREAM, StalemateCheck, verdict};
pub(crate) use geometry::{Direction, Pos};
pub(crate) use grid::Grid;
pub(crate) use history::{Attempt, History, LineId, Opening, Outline, PlayedMove, Source};
pub use moves::Move;
pub(crate) use report::{Death, Report, Step, StepResult};
pub(crate) use tile::{Firmness, Kind, Occupant, Tile};
