//! Telling the formats apart, and reading or writing whichever is meant.

use std::path::Path;

use super::checked::Level;
use super::document::{Document, Map, Pack, Reading};
use super::line::{has_map, is_comment, is_toml};
use super::paste::{CleanText, normalise};
use super::{code, plain, toml};
use crate::base::text::{Empty, Error, MAX_BYTES, TooLarge};
use crate::rules::sim::Board;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Toml,
    Plain,
}

impl Format {
    pub fn of_text(source: &str) -> Self {
        if is_toml(source) { Self::Toml } else { Self::Plain }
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

/// Whether a text is meant as one or more levels or as a recording, valid or not.
pub fn has_level(source: &str) -> bool {
    let source = normalise(source);
    is_toml(&source) || has_map(&source) || code::has_code(&source)
}

/// Whatever levels the text holds. A faulty one does not spoil the others.
pub fn read_levels(source: &str) -> Result<Pack<Result<Level, Error>>, Error> {
    Ok(Reading::read(&CleanText::new(source))?.map(|level| level.map(Level)))
}

impl<M: Map> Reading<M> {
    /// Whatever levels the text holds.
    pub fn read(clean: &CleanText) -> Result<Self, Error> {
        let source = clean.text.as_str();
        if source.trim().is_empty() {
            let remedy =
                "a level needs a map; the smallest is the rows `#####`, `#O~H#` and `#####`";
            return Err(Empty.error("the input is empty", remedy));
        }
        match Format::of_text(source) {
            Format::Toml => toml::parse(source),
            Format::Plain if !has_map(source) && code::has_code(source) => {
                code::read(source).map_err(|fault| fault.within(source))
            }
            Format::Plain => match plain::parse(clean) {
                // This is probably TOML with `map` misspelt, which the TOML parser will point out.
                Err(_) if toml::has_long_text(source) => toml::parse(source),
                parsed => parsed.map_err(|fault| fault.within(source)),
            },
        }
    }
}

impl<M: Map> Pack<Document<M>> {
    /// Refuses the whole pack if one level is faulty. A single level reads as a pack of one.
    pub fn parse(source: &str) -> Result<Self, Error> {
        Reading::read(&CleanText::new(source))?.try_map(|level| level)
    }
}

impl Pack<Level> {
    /// One line with each level's words, par and challenge, but not its moves or its solution.
    pub fn to_challenge(&self) -> Result<String, Error> {
        code::write_challenge(&self.clone().map(|level| level.0))
    }

    /// The text of a file, unless that could not be opened again. One level with no title or
    /// author around it is written as a level.
    pub fn to_text(&self, format: Format) -> Result<String, Error> {
        let pack = self.clone().map(|level| level.0);
        let text = match (format, &pack.levels[..]) {
            (Format::Toml, [level]) if pack.is_one_level() => level.to_toml(),
            (Format::Toml, _) => pack.to_toml(),
            (Format::Plain, _) => pack.to_plain(),
        };
        if text.len() > MAX_BYTES {
            let what = format!("the file would pass the limit of {} MiB", MAX_BYTES >> 20);
            return Err(TooLarge.error(what, "leave out some levels or moves"));
        }
        Pack::<Document<Board>>::parse(&text).map(|_| text)
    }
}

impl<M: Map> Document<M> {
    pub fn parse(source: &str) -> Result<Self, Error> {
        Reading::read(&CleanText::new(source))?.pick(None)?
    }
}
