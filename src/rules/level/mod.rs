//! Text to level and back.

mod catalogue;
mod challenge;
mod challenge_text;
mod checked;
mod code;
mod document;
mod format;
mod layout;
mod line;
mod map;
mod notation;
mod par;
mod paste;
mod plain;
#[cfg(test)]
mod post_tests;
mod sketch;
#[cfg(test)]
mod tests;
mod toml;
mod unread;

pub(crate) use self::toml::LevelTable;
pub(crate) use catalogue::{Builtin, file_title};
pub(crate) use challenge::{Challenge, MAX_CHALLENGE_MOVES, Run};
pub use checked::Level;
pub(crate) use code::has_code;
pub(crate) use document::{MAX_LEVELS, Pack, tidy_line, tidy_lines};
pub(crate) use format::{Format, has_level, read_levels};
pub(crate) use line::MAX_SIDE;
pub(crate) use map::{parse_size, read_field};
pub use notation::parse_moves;
pub(crate) use notation::{MAX_MOVES, abbreviate, spell};
pub(crate) use paste::normalise;
pub(crate) use sketch::{Drawing, Problem, SHORTEST_SIDE, Sketch};
pub(crate) use unread::first_unread_line;
