//! What a level file holds, whether or not its map can be played.

use std::path::Path;

use super::{plain, toml};
use crate::sim::Move;
use crate::text::{Cause, Error, Fault};

/// The turn on which eggs hatch in a level that does not say.
pub const DEFAULT_HATCH: u32 = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document<M> {
    pub name: Option<String>,
    pub author: Option<String>,
    pub note: Option<String>,
    pub map: M,
    pub moves: Vec<Move>,
    pub solution: Option<Vec<Move>>,
    pub hatch: u32,
}

/// A way to take a map: strictly, to play it, or as it is, to mend it.
pub trait Map: Sized {
    /// `lines` are slices of `source`, and not blank. `check_size` holds columns and rows to the
    /// file's header.
    fn read<'a>(
        source: &'a str,
        lines: impl Iterator<Item = &'a str>,
        check_size: impl Fn((usize, usize)) -> Result<(), Fault>,
    ) -> Result<Self, Fault>;

    fn rows(&self) -> impl Iterator<Item = String>;
}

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
            Self::Plain => source.lines().any(super::is_comment),
        }
    }
}

impl<M: Map> Document<M> {
    pub fn bare(map: M) -> Self {
        Self {
            name: None,
            author: None,
            note: None,
            map,
            moves: Vec::new(),
            solution: None,
            hatch: DEFAULT_HATCH,
        }
    }

    /// `source` has been normalised.
    pub fn parse(source: &str) -> Result<Self, Error> {
        let document = if source.trim().is_empty() {
            let remedy =
                "a level needs a map; the smallest is the rows `#####`, `#O~H#` and `#####`";
            Err(Fault::new("the input is empty", remedy).because(Cause::Empty))
        } else if toml::is_toml(source) {
            toml::parse(source)
        } else {
            // With its `map` key misspelt, TOML is best told so by the TOML parser.
            plain::parse(source).or_else(|fault| {
                if toml::has_long_text(source) { toml::parse(source) } else { Err(fault) }
            })
        };
        document.map_err(|fault| fault.within(source))
    }

    /// The same words and moves with another map.
    pub fn with_map<N>(&self, map: N) -> Document<N> {
        Document {
            name: self.name.clone(),
            author: self.author.clone(),
            note: self.note.clone(),
            map,
            moves: self.moves.clone(),
            solution: self.solution.clone(),
            hatch: self.hatch,
        }
    }
}
