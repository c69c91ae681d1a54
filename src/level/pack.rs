//! Folders of levels.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{plain, toml};
use crate::text::{self, Error, Fault};

/// How much of a file with an unusual extension is searched for a map.
const SNIFFED_BYTES: u64 = 64 << 10;

/// The level files of a pack, in the order of play. A folder without any is refused.
pub fn open(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = text::list(folder)?.files;
    files.retain(|path| is_level_file(path));
    if files.is_empty() {
        let fault = Fault::new(
            "this folder has no level files",
            "a pack is a folder with levels directly in it",
        );
        return Err(Error::from(fault).in_file(text::shown(folder)));
    }
    Ok(files)
}

/// Whether a file is meant as a level, valid or not: a pack may also hold a README or pictures.
pub fn is_level_file(path: &Path) -> bool {
    let lower =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = (lower(path.file_stem()), lower(path.extension()));
    let is_backup = extension == "bak" || lower(path.file_name()).ends_with('~');
    if is_backup || matches!(stem.as_str(), "readme" | "license" | "licence") {
        return false;
    }
    matches!(extension.as_str(), "txt" | "toml") || holds_a_map(path)
}

fn holds_a_map(path: &Path) -> bool {
    let start = File::open(path).ok().and_then(|file| text::read(file.take(SNIFFED_BYTES)).ok());
    start.is_some_and(|source| {
        toml::is_toml(&source) || source.lines().filter(|line| plain::is_map_row(line)).count() >= 3
    })
}
