//! Text to level and back.

mod catalogue;
mod checked;
mod code;
mod document;
mod drawing;
pub(crate) mod folder;
mod format;
mod layout;
mod line;
mod map;
mod notation;
mod origin;
mod pack;
mod paste;
mod plain;
#[cfg(test)]
mod post_tests;
mod script;
mod shape;
mod sketch;
#[cfg(test)]
mod tests;
mod toml;

pub(crate) use self::toml::LevelTable;
pub(crate) use catalogue::Builtin;
pub use checked::Level;
pub(crate) use code::has_code;
pub(crate) use document::{caption, passage};
pub(crate) use drawing::{Drawing, SHORTEST_SIDE};
pub(crate) use format::Format;
pub(crate) use map::{MAX_SIDE, parse_size, read_field};
pub use notation::parse_moves;
pub(crate) use notation::{MAX_MOVES, abbreviate, spell};
pub(crate) use origin::Origin;
pub(crate) use pack::{MAX_LEVELS, Pack};
pub(crate) use paste::normalise;
pub(crate) use script::Script;
pub(crate) use sketch::{Problem, Sketch};
