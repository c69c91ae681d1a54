//! Text from outside: reading it however it was saved, and saying what is wrong with it.

mod config;
mod decode;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod lines;
mod paste;
mod toml;
mod toml_item;
mod values;
mod words;

pub use self::toml::{from_toml, stated_number, to_toml};
pub use config::{Config, Edit};
pub use decode::{Encoding, MAX_BYTES, unreadable};
pub use error::{Error, ErrorKind};
// A refusal starts with its kind, as in `BadMap.fault(what, remedy)`.
pub(crate) use error::{ErrorKind::*, Fault, offset_in, over_limit, too_new};
pub use lines::{lines_with, lines_with_either, split_lines};
pub use paste::{normalise, plain_characters, without_fences};
pub use values::{Bounded, Choice, KeyedTable, Placed, Positive, missing_key};
pub use words::{
    capitalised, count, grouped, hash, nearest, prefix, printable, quoted, shown, single_spaced,
    slug, suggesting,
};
