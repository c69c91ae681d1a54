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
//! With `default-features = false`, the crate is only this library, without the terminal game.
//!
//! What is documented here keeps working in later releases. Hidden items are not promised.

// Much of the lower layers is there for the game in a terminal.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

// The layers, lowest first. Each imports only those before it.
mod base;

mod rules;

mod search;

#[cfg(feature = "screens")]
mod model;

#[cfg(feature = "screens")]
mod ui;

#[cfg(feature = "game")]
mod host;

// The other host shares no code with that one.
#[cfg(feature = "browser")]
#[path = "host/browser/mod.rs"]
mod browser;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod library;
#[cfg(test)]
mod testing;

pub use base::text::{Error, ErrorKind};
#[cfg(feature = "game")]
#[doc(hidden)]
pub use host::cli;
#[doc(hidden)]
pub use rules::arcade;
pub use rules::level::{Level, parse_moves};
pub use rules::sim::{Game, Move, Status};
pub use rules::{bracket, crease};
#[doc(hidden)]
pub use search::generator::daily;
pub use search::solver::Answer;
pub use search::system::solve;
