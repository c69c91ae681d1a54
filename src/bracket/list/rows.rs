//! Text cut into rows and cells.

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::bracket::name::MAX_ENTRANTS;

/// Twice the limit, so that a list that is too long is still found to be.
const MAX_ROWS: usize = 2 * MAX_ENTRANTS;

pub struct Row<'a> {
    pub cells: StringRecord,
    /// As it is in the source.
    pub text: &'a str,
}

impl Row<'_> {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    pub fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Whether a quote that is never closed has taken in the lines below.
    pub fn has_open_quote(&self) -> bool {
        self.text.contains('\n') && self.text.matches('"').count() % 2 == 1
    }
}

/// The rows of `source`, without those that are blank, a rule of dashes or Excel's `sep=` line.
pub fn split(source: &str, delimiter: u8) -> Vec<Row<'_>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let mut reader = builder.from_reader(source.as_bytes());
    let (mut rows, mut start, mut cells) = (Vec::new(), 0, StringRecord::new());
    // Text in memory cannot fail to be read, and rows may be of any length.
    while rows.len() < MAX_ROWS && reader.read_record(&mut cells).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let text = source[start..end].trim_matches('\n');
        let is_blank = cells.iter().all(|cell| cell.is_empty() || is_rule(cell));
        if !is_blank && !text.trim_start_matches('"').starts_with("sep=") {
            rows.push(Row { cells: std::mem::take(&mut cells), text });
        }
        start = end;
    }
    rows
}

fn is_rule(cell: &str) -> bool {
    cell.contains("--") && cell.chars().all(|c| matches!(c, '-' | ':'))
}
