//! The TOML format, which is also that of recordings.

use toml_parser::lexer::TokenKind;

use super::document::{DEFAULT_HATCH, Document, Map};
use super::{caption, notation, spell};
use crate::sim::Move;
use crate::text::{Fault, Table, stated_number, toml_text};

const FORMAT: u32 = 1;
const KEYS: [&str; 8] = ["format", "name", "author", "note", "map", "moves", "solution", "hatch"];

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

pub fn parse<M: Map>(source: &str) -> Result<Document<M>, Fault> {
    read(&Table::parse(source, FORMAT, &KEYS)?)
}

fn read<M: Map>(table: &Table<'_>) -> Result<Document<M>, Fault> {
    let no_map =
        || Fault::new("this level has no `map` key", "put the rows between `map = '''` and `'''`");
    let parse_map =
        |map: &str| M::read(map, map.lines().filter(|line| !line.trim().is_empty()), |_| Ok(()));
    Ok(Document {
        name: table.text("name")?.and_then(caption),
        author: table.text("author")?.and_then(caption),
        note: table.text("note")?.and_then(caption),
        map: table.parsed("map", parse_map)?.ok_or_else(no_map)?,
        moves: table.parsed("moves", notation::parse)?.unwrap_or_default(),
        solution: table.parsed("solution", notation::parse)?,
        hatch: table.number("hatch")?.unwrap_or(DEFAULT_HATCH),
    })
}

impl<M: Map> Document<M> {
    /// Reads a level that another file holds as the table under `key`.
    pub fn from_table(file: &Table<'_>, key: &str) -> Result<Self, Fault> {
        read(&file.table(key, &KEYS)?)
    }

    /// Laid out by hand so that the map reads as it does in a file that a person wrote.
    pub fn to_toml(&self) -> String {
        let list = |moves: &[Move]| toml_text(&spell(moves.iter().copied()));
        let rows: String = self.map.rows().map(|row| row + "\n").collect();
        let values = [
            Some(FORMAT.to_string()),
            self.name.as_deref().map(toml_text),
            self.author.as_deref().map(toml_text),
            self.note.as_deref().map(toml_text),
            Some(format!("'''\n{rows}'''")),
            (!self.moves.is_empty()).then(|| list(&self.moves)),
            self.solution.as_deref().map(list),
            (self.hatch != DEFAULT_HATCH).then(|| self.hatch.to_string()),
        ];
        let entry = |(key, value): (_, Option<String>)| Some(format!("{key} = {}\n", value?));
        KEYS.iter().zip(values).filter_map(entry).collect()
    }
}
