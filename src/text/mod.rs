//! Text from outside: reading it however it was saved, and saying what is wrong with it.

mod decode;
mod document;
mod error;
mod fence;
mod folder;
mod loader;
mod snippets;
mod values;
mod words;

use std::hash::Hasher;

pub use decode::{MAX_BYTES, is_stream, normalise, read, read_file, read_regular_file};
pub use document::Table;
pub use error::Error;
pub(crate) use error::{Cause, Fault};
pub use folder::{list, typed_path};
pub use loader::from_toml;
pub use snippets::{stated_number, toml_path, toml_text};
pub use values::{Choice, Entries, Placed};
pub use words::{capitalised, count, grouped, nearest, printable, quoted, shown, slug, suggesting};

/// The 64-bit FNV-1a hash. Stored files are named by it, so it must never change.
pub fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// The byte at which `part`, a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
