//! The real-time game: lives, letters and a clock around the simulation. Time is an argument.
//!
//! Only the benchmarks may use this from outside the crate. It is not promised.

mod field;
mod game;
mod hunt;
mod input;
mod letters;
mod recording;
mod reel;
mod rules;
mod safety;
mod scent;
#[cfg(test)]
mod tests;

pub use game::{Game, Phase, Player, Presence};
pub use input::Action;
pub use letters::{Letter, Letters};
pub use recording::{Recording, Setup};
pub use reel::Reel;
pub use rules::{Parameter, Rules};

pub use crate::sim::Seat;

/// A time in a game, or a length of it.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 100;

/// Minutes and seconds.
pub fn clock_face(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
