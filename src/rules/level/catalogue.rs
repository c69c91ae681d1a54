//! The built-in levels: every file in the chapters of `levels/`, embedded at build time.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::checked::Level;
use crate::base::text::{self, Error};

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Builtin {
    /// The file's name without its number and extension, so that renumbering renames nothing.
    pub name: &'static str,
    /// Its place in the campaign, from 1.
    pub number: usize,
    path: &'static Path,
    pub source: &'static str,
}

impl Level {
    /// The built-in level of this name, as `beast levels` lists it.
    pub fn builtin(name: &str) -> Option<Self> {
        Builtin::find(name)?.load().ok()
    }
}

impl Builtin {
    /// All of them, in the order of play.
    pub fn all() -> Vec<Self> {
        let mut files: Vec<_> = LEVELS.dirs().flat_map(Dir::files).collect();
        files.retain(|file| file.path().extension().is_some_and(|end| end == "toml"));
        files.sort_by(|a, b| {
            natord::compare(&a.path().to_string_lossy(), &b.path().to_string_lossy())
        });
        let builtin = |(number, file): (usize, &'static File<'_>)| {
            let name = without_number(file.path().file_stem()?.to_str()?);
            Some(Self { name, number, path: file.path(), source: file.contents_utf8()? })
        };
        (1..).zip(files).filter_map(builtin).collect()
    }

    /// Finds `first-push` by that name, and by `First Push` too.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace([' ', '_'], "-");
        Self::all().into_iter().find(|builtin| builtin.name == name)
    }

    /// The levels that come after this one.
    pub fn following(self) -> impl Iterator<Item = Self> {
        Self::all().into_iter().skip_while(move |other| *other != self).skip(1)
    }

    pub fn chapter(self) -> String {
        self.path.parent().map(file_title).unwrap_or_default()
    }

    pub fn load(self) -> Result<Level, Error> {
        self.source.parse().map_err(|error: Error| error.in_file(self.name))
    }
}

#[cfg(any(test, feature = "browser"))]
impl serde::Serialize for Builtin {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(to)
    }
}

#[cfg(any(test, feature = "browser"))]
impl<'de> serde::Deserialize<'de> for Builtin {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let found = Self::find(&String::deserialize(from)?);
        found.ok_or_else(|| serde::de::Error::custom("there is no such level"))
    }
}

/// A file's or folder's name as words: `First steps` for `1-first-steps`.
pub fn file_title(path: &Path) -> String {
    let name = text::shown(path.file_name().unwrap_or_default());
    text::capitalised(&without_number(&name).replace(['-', '_'], " "))
}

/// A file's or folder's name, without the number that only gives its place.
fn without_number(name: &str) -> &str {
    match name.split_once('-') {
        Some((number, rest)) if number.bytes().all(|byte| byte.is_ascii_digit()) => rest,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::Builtin;

    const TUTORIAL: [&str; 2] = ["First steps", "How beasts think"];
    const FIRST_WITH_A_TILE: [&str; 4] = ["live-wire", "thick-skin", "nest-egg", "tug-of-war"];
    const LONGEST_NUDGE: usize = 120;

    /// The limits are those of `docs/campaign.md`.
    fn longest_note(builtin: Builtin) -> usize {
        if FIRST_WITH_A_TILE.contains(&builtin.name) {
            150
        } else if TUTORIAL.contains(&builtin.chapter().as_str()) {
            110
        } else {
            78
        }
    }

    #[test]
    fn every_level_has_a_short_note_and_a_short_nudge() {
        let length = |words: Option<&str>| words.map_or(0, |words| words.chars().count());
        for builtin in Builtin::all() {
            let (name, level) = (builtin.name, builtin.load().unwrap());
            let (note, nudge) = (length(level.note()), length(level.nudge()));
            assert!((1..=longest_note(builtin)).contains(&note), "{name} has a note of {note}");
            assert!((1..=LONGEST_NUDGE).contains(&nudge), "{name} has a nudge of {nudge}");
        }
    }
}
