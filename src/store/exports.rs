//! Files that the player names.

use std::path::Path;

use super::atomic::{reason, replace};
use crate::text::{self, Cause, Error, Fault};

/// Makes or replaces a file, whole or not at all.
pub fn save_as(path: &Path, contents: &[u8]) -> Result<(), Error> {
    std::path::absolute(path).and_then(|whole| replace(&whole, contents)).map_err(|error| {
        let fault = Fault::new(reason(&error), "save it somewhere else");
        Error::from(fault.because(Cause::Inaccessible)).in_file(text::shown(path))
    })
}
