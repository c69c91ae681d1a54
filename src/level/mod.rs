//! Text to level and back.

mod catalogue;
mod checked;
mod document;
mod drawing;
mod format;
mod map;
mod notation;
mod origin;
pub(crate) mod pack;
mod paste;
mod plain;
mod script;
mod sketch;
#[cfg(test)]
mod tests;
mod toml;

pub(crate) use self::toml::LevelTable;
pub(crate) use catalogue::Builtin;
pub use checked::Level;
pub(crate) use document::{caption, passage};
pub(crate) use drawing::{Drawing, SHORTEST_SIDE};
pub(crate) use format::Format;
pub(crate) use map::{MAX_SIDE, parse_size, read_field};
pub use notation::parse_moves;
pub(crate) use notation::{MAX_MOVES, abbreviate, spell};
pub(crate) use origin::Origin;
pub(crate) use paste::normalise;
pub(crate) use script::Script;
pub(crate) use sketch::{Problem, Sketch};
