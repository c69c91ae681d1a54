//! A spreadsheet's export: finding its column of names, and refusing to guess at one.

use super::column::{self, Column};
use super::plain;
use super::rows::{self, Row};
use crate::bracket::name::Entries;
use crate::text::{Fault, count, offset_in};

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A header is looked for in this many rows from the top.
const TOP_ROWS: usize = 20;
/// Each cell takes memory, so a longer line is not cut into cells.
const MAX_ROW_BYTES: usize = 256 << 10;
const CHOOSE: &str = "head the column of names with Name, or choose it with --column NAME or \
    --column N";

/// The names in a table, and a note of where they were. Nothing, if `source` is a plain list.
pub fn parse(source: &str, column: Option<&Column>) -> Result<Option<(Entries, String)>, Fault> {
    if let Some(line) = source.lines().find(|line| line.len() > MAX_ROW_BYTES) {
        // One long line with commas is a plain list, which has limits of its own.
        if column.is_none() && line.trim() == source.trim() {
            return Ok(None);
        }
        let what = format!("this row passes the limit of {} KiB", MAX_ROW_BYTES >> 10);
        return Err(
            Fault::new(what, "check that this is the right file").at(offset_in(source, line))
        );
    }
    let table = Table::new(source);
    let wanted = match column {
        Some(&Column::Numbered(number)) => return table.numbered(number).map(Some),
        Some(Column::Headed(heading)) => Some(heading.as_str()),
        None => None,
    };
    match (table.header(wanted), wanted) {
        (Some((row, index)), _) => table.headed(row, index).map(Some),
        (None, Some(heading)) => {
            let remedy = "give --column a heading as it is in the table, or a number from 1";
            Err(Fault::new(format!("no column is headed `{heading}`"), remedy))
        }
        (None, None) => table.refuse_columns(&table.rows).map(|()| None),
    }
}

struct Table<'a> {
    source: &'a str,
    delimiter: u8,
    rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// Takes a delimiter that uncovers a usual heading, or else the one that cuts most rows.
    fn new(source: &'a str) -> Self {
        let sample = &source[..source.floor_char_boundary(MAX_ROW_BYTES)];
        let merit = |&delimiter: &u8| {
            let table = Self::cut(sample, delimiter);
            let is_wide = |row: &Row<'_>| row.cells.len() > 1;
            let has_header = table.header(None).is_some_and(|(row, _)| is_wide(&table.rows[row]));
            (has_header, table.rows.iter().filter(|row| is_wide(row)).count())
        };
        let present = DELIMITERS.into_iter().filter(|byte| sample.as_bytes().contains(byte));
        // Of equals the last is taken, and a tab is less likely than a comma to be in a name.
        Self::cut(source, present.rev().max_by_key(merit).unwrap_or(b','))
    }

    fn cut(source: &'a str, delimiter: u8) -> Self {
        Self { source, delimiter, rows: rows::split(source, delimiter) }
    }

    /// The header's row, and the column of names.
    fn header(&self, wanted: Option<&str>) -> Option<(usize, usize)> {
        self.rows.iter().take(TOP_ROWS).enumerate().find_map(|(number, row)| {
            let index = column::find(row.cells.iter(), wanted)?;
            let below = &self.rows[number + 1..];
            let is_header = if wanted.is_some() {
                true
            } else if row.has_several_cells() {
                // A column of roles may hold the word `Player` in every row.
                !row.filled().any(has_address)
                    && below.first().is_none_or(|next| next.cell(index) != row.cell(index))
            } else {
                // Far down a list the word is an entrant, and over a wider header it is a title.
                let is_header = |row: &Row<'_>| column::find(row.cells.iter(), None).is_some();
                number <= self.most_title_rows(row) && !below.iter().take(2).any(is_header)
            };
            is_header.then_some((number, index))
        })
    }

    /// How many rows above a lone heading may be a title: more if a blank line ends them.
    fn most_title_rows(&self, heading: &Row<'_>) -> usize {
        let above = self.source[..offset_in(self.source, heading.text)].lines().next_back();
        if above.is_some_and(|line| !line.contains(char::is_alphanumeric)) { 3 } else { 1 }
    }

    fn headed(&self, number: usize, index: usize) -> Result<(Entries, String), Fault> {
        let (header, below) = (&self.rows[number], &self.rows[number + 1..]);
        let heading = header.cell(index);
        if below.is_empty() {
            let what = format!("there are no names under the heading `{heading}`");
            return Err(self.blame(header, Fault::new(what, "put a name on each row below it")));
        }
        if let Some(last) = below.last().filter(|last| is_total(last.cell(index))) {
            let fault = Fault::new("the last row is a total, not an entrant", "remove it");
            return Err(self.blame(last, fault));
        }
        let entries = if header.cells.len() == 1 {
            // With one column, a comma is part of a name.
            self.refuse_columns(below)?;
            plain::lines(self.source, &self.source[offset_in(self.source, below[0].text)..])?
        } else {
            self.column(Some(header), below, index)?
        };
        let skipped = match number {
            0 => String::new(),
            rows => format!(", under a title of {}", count(rows, "row")),
        };
        Ok((entries, format!("the names are from the column `{heading}`{skipped}")))
    }

    fn numbered(&self, number: usize) -> Result<(Entries, String), Fault> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if !(1..=width).contains(&number) {
            let what =
                format!("there is no column {number}: the table has {}", count(width, "column"));
            return Err(Fault::new(what, "give --column a heading, or a number from 1"));
        }
        match self.header(None).map(|(row, _)| row).or_else(|| self.unusual_header()) {
            Some(row) => self.headed(row, number - 1),
            None => {
                let note = format!("the names are from column {number}, which has no heading");
                Ok((self.column(None, &self.rows, number - 1)?, note))
            }
        }
    }

    /// The first row of several cells, if it has a heading like `Surname`, or words over data.
    fn unusual_header(&self) -> Option<usize> {
        let number = self.rows.iter().take(TOP_ROWS).position(Row::has_several_cells)?;
        let (first, below) = (&self.rows[number], &self.rows[number + 1..]);
        let heads_data = |index| !first.cell(index).is_empty() && holds_data(below, index);
        let is_header = first.filled().any(ends_in_name) || (0..first.cells.len()).any(heads_data);
        (is_header && !first.filled().any(is_data)).then_some(number)
    }

    fn column(
        &self,
        header: Option<&Row<'_>>,
        rows: &[Row<'_>],
        index: usize,
    ) -> Result<Entries, Fault> {
        let width = header.map_or(usize::MAX, |header| header.cells.len());
        let mut entries = Entries::default();
        // Exports that were joined repeat their header.
        for row in rows.iter().filter(|row| header.is_none_or(|header| header.cells != row.cells)) {
            let added = if row.has_open_quote() {
                Err(Fault::new("a quote in this row is not closed", "close it, or remove it"))
            } else if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                let remedy = "put double quotes around a cell that holds the separator";
                Err(Fault::new("this row has more cells than the header", remedy))
            } else {
                entries.add(Some(row.cell(index)))
            };
            added.map_err(|fault| self.blame(row, fault))?;
        }
        Ok(entries)
    }

    /// Fails if `rows` hold more than names, since each whole row would become an entrant.
    fn refuse_columns(&self, rows: &[Row<'_>]) -> Result<(), Fault> {
        let is_address = |cell: &str| has_address(cell) && !cell.contains([' ', ',', ';']);
        let are_addresses = rows.iter().all(|row| row.filled().all(is_address));
        let is_record = |row: &&Row<'_>| {
            row.text.trim().contains('\t') || !are_addresses && has_address(row.text)
        };
        match rows.iter().find(is_record).or(rows.first().filter(|_| self.is_grid(rows))) {
            Some(row) => {
                let what = "this is a table, and no column is headed Name, Player, Team or Entrant";
                Err(self.blame(row, Fault::new(what, CHOOSE)))
            }
            None => Ok(()),
        }
    }

    /// Whether all rows have the same cells, and those are not the parts of a name like `Doe, A.`.
    fn is_grid(&self, rows: &[Row<'_>]) -> bool {
        let title = rows.iter().take(TOP_ROWS).take_while(|row| !row.has_several_cells()).count();
        let [first, below @ ..] = &rows[title..] else { return false };
        let width = first.cells.len();
        let is_like_a_name = match self.delimiter {
            b',' => width == 2 || first.text.contains(", "),
            b'|' => width == 2,
            _ => false,
        };
        let has_data = (0..width).any(|index| holds_data(below, index));
        below.len() > title
            && first.has_several_cells()
            && !first.cell(width - 1).is_empty()
            && below.iter().all(|row| row.cells.len() == width)
            && (!is_like_a_name || has_data || first.filled().any(ends_in_name))
    }

    fn blame(&self, row: &Row<'_>, fault: Fault) -> Fault {
        fault.at(offset_in(self.source, row.text))
    }
}

fn ends_in_name(cell: &str) -> bool {
    cell.to_lowercase().ends_with("name")
}

/// `Total`, perhaps with a number after it.
fn is_total(cell: &str) -> bool {
    let word = cell.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    ["total", "totals", "grand total"].contains(&word.as_str())
}

/// Whether a column has something in it, and nothing but data.
fn holds_data(rows: &[Row<'_>], index: usize) -> bool {
    let mut cells = rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
    cells.next().is_some_and(is_data) && cells.all(is_data)
}

/// A number, a date or an e-mail address.
fn is_data(cell: &str) -> bool {
    has_address(cell) || cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// Whether there is an e-mail address in `text`. A handle such as `@ann.lee` is not one.
fn has_address(text: &str) -> bool {
    text.split([' ', '\t', ',', ';']).filter_map(|word| word.split_once('@')).any(|(user, host)| {
        user.ends_with(char::is_alphanumeric)
            && host.split_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic))
    })
}
