//! Text from outside: reading it however it was saved, and saying what is wrong with it.

mod decode;
mod document;
mod error;
mod fence;
mod folder;
mod words;

pub use decode::{MAX_BYTES, is_stream, normalise, read, read_file};
pub use document::Table;
pub use error::Error;
pub(crate) use error::{Cause, Fault};
pub use folder::list;
pub use words::{count, grouped, nearest, printable, quoted, shown, slug};

/// The byte at which `part`, a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
