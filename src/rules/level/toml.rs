//! The TOML format, which is also that of recordings.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml_parser::lexer::TokenKind;

use super::document::{DEFAULT_HATCH, Document, Map, Pack, Reading, tidy_line};
use super::map::{non_blank_lines, read_room};
use super::notation::{self, spell};
use super::par::Par;
use crate::base::text::{self, BadValue, Bounded, Error, Fault, Placed, Positive, count};
use crate::rules::sim::Move;

/// Format 3 added `par`. A file without it says 1, so that every release opens it.
const FORMAT: u32 = 3;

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
    par: Option<Placed<Par>>,
    hatch: Option<Positive>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    #[serde(alias = "name")]
    title: Option<String>,
    author: Option<String>,
    #[serde(alias = "levels")]
    level: Vec<LevelTable>,
}

/// Whether the text has a list of tables, such as `[[level]]`.
fn is_pack(source: &str) -> bool {
    let kinds = || toml_parser::Source::new(source).lex().map(|token| token.kind());
    let is_bracket = |kind| kind == TokenKind::LeftSquareBracket;
    text::lines_with(source, b'[').any(|line| line.trim_start().starts_with("[["))
        && kinds().zip(kinds().skip(1)).any(|(one, next)| is_bracket(one) && is_bracket(next))
}

/// Whether the text has the quotes that TOML puts around several lines.
pub fn has_long_text(source: &str) -> bool {
    source.contains("'''") || source.contains("\"\"\"")
}

pub fn has_comments(source: &str) -> bool {
    toml_parser::Source::new(source).lex().any(|token| token.kind() == TokenKind::Comment)
}

pub fn parse<M: Map>(source: &str) -> Result<Reading<M>, Error> {
    if !is_pack(source) {
        let level = text::from_toml(source, FORMAT, |table: LevelTable| table.read(source))?;
        return Ok(Pack::of_one(Ok(level)));
    }
    text::from_toml(source, FORMAT, |file: PackFile| {
        let [title, author] = [file.title, file.author].map(|words| tidy_line(&words?));
        let levels = file.level.into_iter().map(|table| table.read(source));
        Ok(Pack { title, author, ..Pack::gather(source, levels)? })
    })
}

impl<M: Map> Pack<Document<M>> {
    pub fn to_toml(&self) -> String {
        let level = self.levels.iter().map(LevelTable::from).collect();
        let (title, author) = (self.title.clone(), self.author.clone());
        text::to_toml(format_of(&self.levels), &PackFile { title, author, level })
    }
}

fn format_of<'a, M: 'a>(levels: impl IntoIterator<Item = &'a Document<M>>) -> u32 {
    if levels.into_iter().any(|level| level.stated_par.is_some()) { FORMAT } else { 1 }
}

impl LevelTable {
    /// For a table that the game stored. `source` is the text of the whole file.
    pub fn validate<M: Map>(self, source: &str) -> Result<Document<M>, Fault> {
        self.with_map(source, |map| M::read(map, non_blank_lines(map), &[]))
    }

    /// For a table that a person wrote, whose room may have any shape.
    fn read<M: Map>(self, source: &str) -> Result<Document<M>, Fault> {
        self.with_map(source, |map| read_room(map, non_blank_lines(map)))
    }

    fn with_map<M: Map>(
        self,
        source: &str,
        read_map: impl FnOnce(&str) -> Result<M, Fault>,
    ) -> Result<Document<M>, Fault> {
        let remedy = "put the rows between `map = '''` and `'''`";
        let map = self.map.ok_or_else(|| BadValue.fault("this level has no `map` key", remedy))?;
        let read_moves = |list: Placed<String>| list.parse(source, notation::parse);
        let level = Document {
            name: self.name.as_deref().and_then(tidy_line),
            author: self.author.as_deref().and_then(tidy_line),
            note: self.note.as_deref().and_then(M::prose),
            nudge: self.nudge.as_deref().and_then(M::prose),
            map: map.parse(source, read_map)?,
            moves: self.moves.map(read_moves).transpose()?.unwrap_or_default(),
            solution: self.solution.map(read_moves).transpose()?,
            stated_par: None,
            hatch: self.hatch.map_or(DEFAULT_HATCH, |turn| turn.0),
            challenge: None,
        };
        match (self.par, level.par()) {
            (Some(par), None) => Ok(Document { stated_par: Some(par.0 as usize), ..level }),
            (Some(par), Some(moves)) if par.0 as usize != moves => {
                let what =
                    format!("par is {}, but the solution has {}", par.0, count(moves, "move"));
                Err(par.blame(BadValue.fault(what, "correct one of them, or leave `par` out")))
            }
            _ => Ok(level),
        }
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
            par: level.stated_par.map(|par| Bounded(par as u32).into()),
            hatch: (level.hatch != DEFAULT_HATCH).then_some(Bounded(level.hatch)),
        }
    }
}

impl<M: Map> Document<M> {
    pub fn to_toml(&self) -> String {
        text::to_toml(format_of([self]), &LevelTable::from(self))
    }
}
