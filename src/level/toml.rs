//! The TOML format, which is also that of recordings.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml_parser::lexer::TokenKind;

use super::document::{DEFAULT_HATCH, Document, Map, caption};
use super::notation::{self, spell};
use crate::sim::Move;
use crate::text::{self, Bounded, Error, Fault, Placed, Positive, stated_number};

const FORMAT: u32 = 1;

/// A level as TOML has it: a whole file, or a table in a saved game or a draft.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelTable {
    /// Older saved games and drafts repeat their format number in this table.
    #[serde(rename = "format", skip_serializing)]
    _format: Option<IgnoredAny>,
    name: Option<String>,
    author: Option<String>,
    note: Option<String>,
    nudge: Option<String>,
    map: Option<Placed<String>>,
    moves: Option<Placed<String>>,
    solution: Option<Placed<String>>,
    hatch: Option<Positive>,
}

/// Whether the text has a `map =` line, or the format number that any later format will have.
pub fn is_toml(source: &str) -> bool {
    let mut keys = source.lines().filter_map(|line| Some(line.split_once('=')?.0));
    keys.any(|key| key.trim().trim_matches(['"', '\'']) == "map")
        || stated_number(source, "format").is_some()
}

/// Whether the text has the quotes that TOML puts around several lines.
pub fn has_long_text(source: &str) -> bool {
    source.contains("'''") || source.contains("\"\"\"")
}

pub fn has_comments(source: &str) -> bool {
    toml_parser::Source::new(source).lex().any(|token| token.kind() == TokenKind::Comment)
}

pub fn parse<M: Map>(source: &str) -> Result<Document<M>, Error> {
    text::from_toml(source, FORMAT, |table: LevelTable| table.validate(source))
}

impl LevelTable {
    /// `source` is the text of the whole file.
    pub fn validate<M: Map>(self, source: &str) -> Result<Document<M>, Fault> {
        let map = self.map.ok_or_else(|| {
            Fault::new("this level has no `map` key", "put the rows between `map = '''` and `'''`")
        })?;
        let read_map = |map: &str| {
            M::read(map, map.lines().filter(|line| !line.trim().is_empty()), |_| Ok(()))
        };
        let read_moves = |list: Placed<String>| list.parse(source, notation::parse);
        Ok(Document {
            name: self.name.as_deref().and_then(caption),
            author: self.author.as_deref().and_then(caption),
            note: self.note.as_deref().and_then(M::prose),
            nudge: self.nudge.as_deref().and_then(M::prose),
            map: map.parse(source, read_map)?,
            moves: self.moves.map(read_moves).transpose()?.unwrap_or_default(),
            solution: self.solution.map(read_moves).transpose()?,
            hatch: self.hatch.map_or(DEFAULT_HATCH, |turn| turn.0),
        })
    }
}

impl<M: Map> From<&Document<M>> for LevelTable {
    fn from(level: &Document<M>) -> Self {
        let list = |moves: &[Move]| spell(moves.iter().copied()).into();
        Self {
            _format: None,
            name: level.name.clone(),
            author: level.author.clone(),
            note: level.note.clone(),
            nudge: level.nudge.clone(),
            map: Some(level.map.rows().map(|row| row + "\n").collect::<String>().into()),
            moves: (!level.moves.is_empty()).then(|| list(&level.moves)),
            solution: level.solution.as_deref().map(list),
            hatch: (level.hatch != DEFAULT_HATCH).then_some(Bounded(level.hatch)),
        }
    }
}

impl<M: Map> Document<M> {
    pub fn to_toml(&self) -> String {
        text::to_toml(FORMAT, &LevelTable::from(self))
    }
}
