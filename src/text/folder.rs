//! Listing a folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Cause, Error, Fault, shown};

/// What a folder holds, in natural name order. Hidden entries, pipes and devices are left out.
#[derive(Debug, Default)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

pub fn list(folder: &Path) -> Result<Listing, Error> {
    let entries = fs::read_dir(folder).map_err(|error| {
        let fault = Fault::new(format!("cannot read the folder: {error}"), "check its permissions");
        Error::from(fault.because(Cause::Inaccessible)).in_file(shown(folder))
    })?;
    let mut named: Vec<_> = entries
        .flatten()
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, _)| !name.starts_with('.'))
        .collect();
    named.sort_by(|(a, _), (b, _)| natord::compare_ignore_case(a, b).then_with(|| a.cmp(b)));

    let mut listing = Listing::default();
    for (_, path) in named {
        match fs::metadata(&path) {
            Ok(found) if found.is_dir() => listing.folders.push(path),
            Ok(found) if !found.is_file() => {}
            // A broken link stays, so that opening it says what is wrong.
            _ => listing.files.push(path),
        }
    }
    Ok(listing)
}

/// A path as it would be typed to a shell, or dropped on the window.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let under_home = typed.strip_prefix("~/").zip(env::home_dir());
    under_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}
