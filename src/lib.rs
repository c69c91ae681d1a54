//! Beast: push trains of blocks to crush the beasts that hunt you.
//!
//! This library holds the rules and the level files of the `beast` terminal game. Read a
//! [`Level`], start a [`Game`] on it, and play [`Move`]s. Nothing is random.
//!
//! ```
//! use beast::{Level, Move, Status};
//!
//! let level: Level = "######\n#O~ H#\n######".parse()?;
//!
//! let mut game = level.start();
//! game.play(Move::Right);
//! assert_eq!(game.play(Move::Right), Status::Won);
//! assert_eq!(game.score(), 2);
//! # Ok::<(), beast::Error>(())
//! ```
//!
//! To judge a level's own moves as `beast run` does, play them and then stand still:
//!
//! ```
//! let level: beast::Level = "######\n#O  H#\n######\nWW".parse()?;
//!
//! let mut game = level.start();
//! game.play_all(level.moves());
//! game.stand_still();
//! assert_eq!(game.verdict(), "aHHHH!\n0");
//! # Ok::<(), beast::Error>(())
//! ```
//!
//! [`solve`] searches for a win. The two side puzzles are in [`bracket`] and [`crease`].
//!
//! What is documented here keeps working in later releases. Hidden items are not promised.

#[doc(hidden)]
pub mod arcade;
mod art;
mod blocking;
pub mod bracket;
mod chance;
#[doc(hidden)]
pub mod cli;
pub mod crease;
mod edit;
mod film;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod job;
mod level;
mod play;
mod playable;
mod room;
mod share;
mod sim;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod watch;

pub use level::{Level, parse_moves};
pub use sim::{Game, Move, Status};
pub use solver::{Answer, solve};
pub use text::Error;
