//! Telling the two formats apart.

use std::path::Path;

use super::document::{Document, Map};
use super::notation::is_comment;
use super::paste::normalise;
use super::{plain, toml};
use crate::text::{Cause, Error, Fault};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Toml,
    Plain,
}

impl Format {
    pub fn of_text(source: &str) -> Self {
        if toml::is_toml(source) { Self::Toml } else { Self::Plain }
    }

    /// The format for a new file.
    pub fn for_path(path: &Path) -> Self {
        let is_text = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
        if is_text { Self::Plain } else { Self::Toml }
    }

    pub fn has_comments(self, source: &str) -> bool {
        match self {
            Self::Toml => toml::has_comments(source),
            Self::Plain => source.lines().any(is_comment),
        }
    }
}

impl<M: Map> Document<M> {
    pub fn parse(source: &str) -> Result<Self, Error> {
        Self::parse_verbatim(&normalise(source))
    }

    /// Parses text that needs no clean-up: the game wrote it, or it has had one.
    pub fn parse_verbatim(source: &str) -> Result<Self, Error> {
        if source.trim().is_empty() {
            let remedy =
                "a level needs a map; the smallest is the rows `#####`, `#O~H#` and `#####`";
            return Err(Fault::new("the input is empty", remedy).because(Cause::Empty).into());
        }
        match Format::of_text(source) {
            Format::Toml => toml::parse(source),
            Format::Plain => match plain::parse(source) {
                // This is probably TOML with `map` misspelt, which the TOML parser will point out.
                Err(_) if toml::has_long_text(source) => toml::parse(source),
                parsed => parsed.map_err(|fault| fault.within(source)),
            },
        }
    }
}
