//! The built-in levels: every file in `levels/`, embedded at build time.

use include_dir::{Dir, include_dir};

use super::Level;
use crate::text::Error;

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Builtin {
    /// The file's name without its number and extension, so that renumbering renames nothing.
    pub name: &'static str,
    source: &'static str,
}

impl Builtin {
    /// All of them, in the order of play.
    pub fn all() -> Vec<Self> {
        let mut files: Vec<_> = LEVELS
            .files()
            .filter_map(|file| {
                Some((file.path().to_str()?.strip_suffix(".toml")?, file.contents_utf8()?))
            })
            .collect();
        files.sort_by(|(a, _), (b, _)| natord::compare(a, b));
        let builtin = |(stem, source): (&'static str, _)| Self {
            name: stem.split_once('-').map_or(stem, |(_number, name)| name),
            source,
        };
        files.into_iter().map(builtin).collect()
    }

    /// Finds `first-push` by that name, and by `First Push` too.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace([' ', '_'], "-");
        Self::all().into_iter().find(|builtin| builtin.name == name)
    }

    pub fn load(self) -> Result<Level, Error> {
        self.source.parse().map_err(|error: Error| error.in_file(self.name))
    }
}
