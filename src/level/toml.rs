//! The TOML format, which is also that of recordings.

use toml::Value;

use super::map::Rows;
use super::{DEFAULT_HATCH, Level, caption, notation, spell};
use crate::sim::{Board, Move};
use crate::text::{Fault, Table};

const FORMAT: u32 = 1;
const KEYS: [&str; 8] = ["format", "name", "author", "note", "map", "moves", "solution", "hatch"];

/// Whether the text has a `map =` line, or the format number that any later format will have.
pub fn is_toml(source: &str) -> bool {
    source.lines().filter_map(|line| line.split_once('=')).any(|(key, value)| {
        match key.trim().trim_matches(['"', '\'']) {
            "map" => true,
            "format" => value.trim_start().starts_with(|c: char| c.is_ascii_digit()),
            _ => false,
        }
    })
}

/// Whether the text has the quotes that TOML puts around several lines.
pub fn has_long_text(source: &str) -> bool {
    source.contains("'''") || source.contains("\"\"\"")
}

pub fn parse(source: &str) -> Result<Level, Fault> {
    let table = Table::parse(source, FORMAT, &KEYS)?;
    let no_map =
        || Fault::new("this level has no `map` key", "put the rows between `map = '''` and `'''`");
    Ok(Level {
        name: table.text("name")?.and_then(caption),
        author: table.text("author")?.and_then(caption),
        note: table.text("note")?.and_then(caption),
        board: table.parsed("map", parse_map)?.ok_or_else(no_map)?,
        moves: table.parsed("moves", notation::parse)?.unwrap_or_default(),
        solution: table.parsed("solution", notation::parse)?,
        hatch: table.number("hatch")?.unwrap_or(DEFAULT_HATCH),
    })
}

fn parse_map(map: &str) -> Result<Board, Fault> {
    Rows::read(map, map.lines().filter(|line| !line.trim().is_empty()))?.to_board()
}

/// Laid out by hand so that the map reads as it does in a file that a person wrote.
pub fn write(level: &Level) -> String {
    let quote = |words: &str| Value::from(words).to_string();
    let list = |moves: &[Move]| quote(&spell(moves.iter().copied()));
    let rows: String = level.board.grid().rows().map(|row| row + "\n").collect();
    let values = [
        Some(FORMAT.to_string()),
        level.name().map(quote),
        level.author().map(quote),
        level.note().map(quote),
        Some(format!("'''\n{rows}'''")),
        (!level.moves.is_empty()).then(|| list(&level.moves)),
        level.solution().map(list),
        (level.hatch != DEFAULT_HATCH).then(|| level.hatch.to_string()),
    ];
    let entries =
        KEYS.iter().zip(values).filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    entries.collect()
}
