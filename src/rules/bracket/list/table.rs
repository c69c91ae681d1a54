//! Names on rows of their own: a plain list, or one column of a table.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::heading::{self, ColumnTop};
use super::inline::{self, heading_or_entrant};
use super::{ColumnChoices, NameSource};
use crate::base::text::{
    Ambiguous, BadName, BadSyntax, Fault, NotFound, count, offset_in, over_limit, prefix,
};
use crate::rules::bracket::name::{Entrants, MAX_ENTRANTS};

/// The header and the first entrant are within this many rows of the top.
const TOP_ROWS: usize = 20;
const MAX_CANDIDATES: usize = 100;
/// In a shorter list, it means nothing that the first line differs from all the others.
const MIN_ALIKE: usize = 4;

pub struct NameTable<'a> {
    source: &'a str,
    rows: Vec<TableRow<'a>>,
}

impl<'a> NameTable<'a> {
    /// Cuts the rows at the delimiter that cuts most of them.
    pub fn new(source: &'a str) -> Result<Self, Fault> {
        if let Some(line) = source.lines().find(|line| line.len() > MAX_ROW_BYTES) {
            let remedy = "check that this is the right file";
            return Err(over_limit("this row", MAX_ROW_BYTES >> 10, "KiB", remedy).on(source, line));
        }
        let sample = prefix(source, MAX_ROW_BYTES);
        let rows_cut =
            |&byte: &u8| cut(sample, byte).iter().filter(|row| row.cells.len() > 1).count();
        let delimiter = DELIMITERS.into_iter().max_by_key(rows_cut).unwrap_or(b',');
        Ok(Self { source, rows: cut(source, delimiter) })
    }

    /// The names, and the heading that they are under.
    pub fn read(&self, choice: &NameSource) -> Result<(Entrants, Option<&str>), Fault> {
        let (header, column) = match *choice {
            NameSource::Rows { first, column } => {
                let rows = self.rows.get(first..).unwrap_or_default();
                return Ok((self.entries(rows, column, &|_, _| Ok(()))?, None));
            }
            NameSource::Usual => self.usual_header().unzip(),
            NameSource::Headed(ref wanted) => Some(self.header_with(wanted)?).unzip(),
            NameSource::Numbered(number) => {
                (self.usual_header().map(|(row, _)| row), Some(self.column_index(number)?))
            }
        };
        let rows = &self.rows[header.map_or(0, |row| row + 1)..];
        let header = header.map(|row| &self.rows[row]);
        let heading = header.zip(column).map(|(header, index)| header.cell(index));
        let column = column.filter(|_| header.is_none_or(|header| header.cells.len() > 1));
        let entries = self.entries(rows, column, &|row, name| {
            if column.is_none() && name == row.whole() {
                inline::check_one_name(name)?;
            }
            // Once the user has named the heading, no other word can be one.
            if !matches!(choice, NameSource::Headed(_)) {
                inline::check_no_heading(name)?;
            }
            header.map_or(Ok(()), |header| check_under(header, row))?;
            check_no_total(name).and(check_no_total(row.cell(0)))
        })?;
        match rows.first().filter(|_| header.is_none() && self.may_have_header(column)) {
            Some(row) => {
                Err(heading_or_entrant(row.cell(column.unwrap_or(0))).on(self.source, row.text))
            }
            None => Ok((entries, heading)),
        }
    }

    /// Each column, and last the whole rows.
    pub fn candidates(&self) -> Vec<ColumnChoices> {
        let is_table = self.rows.iter().any(TableRow::has_several_cells);
        let columns = (0..self.width().min(MAX_CANDIDATES)).filter(|_| is_table).map(Some);
        let candidate = |column: Option<usize>| {
            let cells = self.rows.iter().map(|row| column.map_or(row.whole(), |at| row.cell(at)));
            let cells = cells.enumerate().take(TOP_ROWS).filter(|(_, cell)| !cell.is_empty());
            let choice = |first| NameSource::Rows { first, column };
            cells.map(|(first, cell)| (cell.to_owned(), choice(first))).collect::<ColumnChoices>()
        };
        columns.chain([None]).map(candidate).filter(|cells| !cells.is_empty()).collect()
    }

    /// The row and the column of a usual heading. It is in the first row, unless rows of several
    /// cells begin below a title.
    fn usual_header(&self) -> Option<(usize, usize)> {
        let below_title = (self.rows.iter().take(TOP_ROWS).position(TableRow::has_several_cells))
            .filter(|row| self.rows.get(row + 1).is_some_and(TableRow::has_several_cells));
        below_title.into_iter().chain([0]).find_map(|row| {
            let has_address = self.rows.get(row)?.filled().any(heading::is_address);
            Some((row, heading::find_usual(&self.tops(row)).filter(|_| !has_address)?))
        })
    }

    fn header_with(&self, wanted: &str) -> Result<(usize, usize), Fault> {
        let found = (0..self.rows.len().min(TOP_ROWS))
            .find_map(|row| Some((row, heading::find(&self.tops(row), wanted)?)));
        let what = format!("no single column is headed `{wanted}`");
        let remedy = "choose a heading that the table has once, or a number from 1";
        found.ok_or(NotFound.fault(what, remedy))
    }

    fn column_index(&self, number: usize) -> Result<usize, Fault> {
        let width = self.width();
        let what = format!("there is no column {number}: the table has {}", count(width, "column"));
        let fault = NotFound.fault(what, "choose a heading, or a number from 1");
        number.checked_sub(1).filter(|&index| index < width).ok_or(fault)
    }

    /// Whether the first row may be a header in words that are not known. In a table it may,
    /// unless it and the next row hold data. In a plain list it may if it reads like a heading, or
    /// is unlike all the other rows.
    fn may_have_header(&self, column: Option<usize>) -> bool {
        let [first, below @ ..] = self.rows.as_slice() else { return false };
        if column.is_some() && self.width() > 1 {
            let is_year = |cell: &str| cell.parse().is_ok_and(|year| (1900..2100).contains(&year));
            let mut pairs = first.cells.iter().zip(below.iter().take(1).flat_map(|row| &row.cells));
            return !pairs.any(|(top, next)| {
                heading::is_data(top) && heading::is_data(next) && !is_year(top)
            });
        }
        let is_one_word = |row: &TableRow<'_>| !row.whole().contains(' ');
        let is_gap = |pair: &[TableRow<'_>]| {
            let end = offset_in(self.source, pair[0].text) + pair[0].text.len();
            self.source[end..offset_in(self.source, pair[1].text)] != *"\n"
        };
        heading::looks_like_heading(first.cell(0))
            || below.len() >= MIN_ALIKE
                && (is_one_word(first) && !below.iter().any(is_one_word)
                    || is_gap(&self.rows[..2]) && !below.windows(2).any(is_gap))
    }

    /// The cell in `column` of each row, or else the whole row. `check` is given both.
    fn entries(
        &self,
        rows: &[TableRow<'_>],
        column: Option<usize>,
        check: &dyn Fn(&TableRow<'_>, &str) -> Result<(), Fault>,
    ) -> Result<Entrants, Fault> {
        let mut entries = Entrants::default();
        for row in rows {
            let unquoted = inline::quoted(row.whole()).filter(|(_, rest)| rest.is_empty());
            let whole = unquoted.as_ref().map_or(row.whole(), |(name, _)| name);
            let name = column.map_or(whole, |index| row.cell(index));
            let added = if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
                Err(BadSyntax.fault("a quote in this row is not closed", "close it, or remove it"))
            } else if name.contains('\n') {
                Err(BadName.fault("this name has a line break in it", "put it on one line"))
            } else {
                // A cell too many or too few would shift any column but the first.
                let aligned = if column > Some(0) { check_width(row, &rows[0]) } else { Ok(()) };
                aligned.and(check(row, name)).and_then(|()| entries.add(Some(name)))
            };
            added.map_err(|fault| fault.on(self.source, row.text))?;
        }
        Ok(entries)
    }

    fn tops(&self, row: usize) -> Vec<ColumnTop<'_>> {
        let below = |index| self.rows.get(row + 1).map_or("", |row| row.cell(index));
        self.rows[row].cells.iter().enumerate().map(|(index, cell)| (cell, below(index))).collect()
    }

    fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }
}

/// Fails unless `row` lines up with `header`. A heading that comes again is refused, since it may
/// be data: a column of roles can hold `Player` in every row.
fn check_under(header: &TableRow<'_>, row: &TableRow<'_>) -> Result<(), Fault> {
    if header.cells.len() > 1 {
        check_width(row, header)?;
    }
    let mut repeated = header.cells.iter().zip(&row.cells).filter(|(above, cell)| above == cell);
    repeated.try_for_each(|(_, cell)| inline::check_no_heading(cell))
}

fn check_width(row: &TableRow<'_>, above: &TableRow<'_>) -> Result<(), Fault> {
    let remedy = "give every row as many separators, and put quotes around a cell that has one";
    let fault = || Ambiguous.fault("this row has more or fewer cells than those above", remedy);
    if row.cells.len() == above.cells.len() { Ok(()) } else { Err(fault()) }
}

fn check_no_total(cell: &str) -> Result<(), Fault> {
    let word = cell.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_total =
        ["total", "totals", "grand total", "subtotal", "sum", "count"].contains(&word.as_str());
    let is_numbering = cell.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u16>().is_ok());
    let fault =
        || Ambiguous.fault("this row may be a total or an empty place", "remove it if it is");
    if is_total || is_numbering { Err(fault()) } else { Ok(()) }
}

/// In a tie the later delimiter wins, because it is less likely to be part of a name.
const DELIMITERS: [u8; 4] = *b",|;\t";
/// Each cell takes memory, so a longer line is not cut into cells.
const MAX_ROW_BYTES: usize = 256 << 10;
/// Twice the limit, so that enough rows are read to refuse a list that is too long.
const MAX_ROWS: usize = 2 * MAX_ENTRANTS;

struct TableRow<'a> {
    cells: StringRecord,
    /// As it is in the source.
    text: &'a str,
}

impl TableRow<'_> {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default()
    }

    /// The row as one name, without the separators that end it.
    fn whole(&self) -> &str {
        self.text.trim().trim_end_matches([',', ';', ' '])
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

/// Leaves out rows that are blank, a rule of dashes or Excel's `sep=` line.
fn cut(source: &str, delimiter: u8) -> Vec<TableRow<'_>> {
    let is_rule = |cell: &str| cell.len() > 1 && cell.chars().all(|c| matches!(c, '-' | '=' | ':'));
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
            rows.push(TableRow { cells: std::mem::take(&mut cells), text });
        }
        start = end;
    }
    rows
}
