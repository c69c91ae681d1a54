//! The plain format: titles and a header, both optional, then the map, then the moves.

use std::ops::Range;

use super::document::{Document, Map, caption};
use super::map::{self, MAX_SIDE};
use super::notation::{self, is_comment, spell};
use crate::sim::Board;
use crate::text::{Fault, offset_in};

pub fn parse<M: Map>(source: &str) -> Result<Document<M>, Fault> {
    let Some(span) = find_map(source) else {
        let remedy = "draw it as rows of tiles inside a border of `#`, such as `#O~H#`";
        return Err(Fault::new("this text has no map", remedy));
    };
    let preamble = || lines(&source[..span.start]);
    let headers = || preamble().filter_map(|line| Header::parse(source, line));
    headers().try_for_each(|header| header.check_limit())?;
    let map = M::read(source, lines(&source[span.clone()]), |size| {
        headers().try_for_each(|header| header.check_against(size))
    })?;
    let moves =
        notation::parse(&source[span.end..]).map_err(|fault| fault.moved(|at| span.end + at))?;

    // Moves between the header and the map would otherwise be taken silently for a title.
    let mut under_header = preamble().skip_while(|line| Header::parse(source, line).is_none());
    if let Some(line) = under_header.find(|line| moves.is_empty() && is_upper_case_moves(line)) {
        let fault = Fault::new(
            "these moves are above the map",
            "put them below it, or a title above the header",
        );
        return Err(fault.at(offset_in(source, line)));
    }

    let mut titles = preamble()
        .filter(|line| Header::parse(source, line).is_none())
        .map(undecorated)
        .filter(|title| !title.is_empty());
    Ok(Document {
        name: titles.next().and_then(caption),
        note: M::prose(&titles.flat_map(|title| [title, "\n"]).collect::<String>()),
        moves,
        ..Document::bare(map)
    })
}

/// Always with a header. Besides the map, the format holds only the name, note and moves.
pub fn write(level: &Document<Board>) -> String {
    let grid = level.map.grid();
    let header = format!("{} {}", grid.width(), grid.height());
    let moves = (!level.moves.is_empty()).then(|| spell(level.moves.iter().copied()));
    let above = [level.name.clone(), level.note.clone(), Some(header)].into_iter().flatten();
    above.chain(grid.rows()).chain(moves).map(|line| line + "\n").collect()
}

/// `Level 3` from `# Level 3` or `== Level 3 ==`, and nothing from a line that only underlines.
fn undecorated(title: &str) -> &str {
    let is_mark = |c| "#=-*".contains(c);
    let is_edge = |rest: &str, edge: Option<char>| rest.is_empty() || edge == Some(' ');
    let rest = title.trim_start_matches(is_mark);
    let title = if is_edge(rest, rest.chars().next()) { rest } else { title };
    let rest = title.trim_end_matches(is_mark);
    if is_edge(rest, rest.chars().next_back()) { rest.trim() } else { title.trim() }
}

/// Whether a line is certainly part of a map: nothing but tiles, two or more of them wall.
pub fn is_map_row(line: &str) -> bool {
    line.matches('#').nth(1).is_some() && is_all_tiles(line)
}

fn is_upper_case_moves(line: &str) -> bool {
    !line.contains(char::is_lowercase) && notation::parse(line).is_ok_and(|moves| !moves.is_empty())
}

fn is_all_tiles(line: &str) -> bool {
    line.trim().chars().all(|symbol| map::tile(symbol).is_some())
}

fn is_all_wall(row: &str) -> bool {
    row.bytes().all(|symbol| symbol == b'#')
}

/// The lines that are neither blank nor comments, trimmed.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line))
}

/// The bytes from the map's first row to the end of its last.
fn find_map(source: &str) -> Option<Range<usize>> {
    let first = lines(source).find(|line| is_map_row(line))?;
    let last = lines(source).rfind(|line| is_map_row(line))?;
    let mut start = offset_in(source, first);
    let mut end = offset_in(source, last) + last.len();

    // A map that lacks its top or bottom wall has a mistyped row beyond. Taking that row in
    // gets its fault reported, where it would otherwise pass as a title or as moves.
    let is_mistyped_row = |line: &&str| line.contains('#') || is_all_tiles(line);
    let lone_row = first.as_ptr() == last.as_ptr();
    let below = lines(&source[end..]).take_while(is_mistyped_row);
    if (lone_row || !is_all_wall(last))
        && let Some(row) = below.last()
    {
        end = offset_in(source, row) + row.len();
    }
    // A title can hold a `#` too, but unlike a top row it is not mostly wall.
    let mut above = lines(&source[..start]).rev().take_while(is_mistyped_row);
    if (lone_row || !is_all_wall(first))
        && let Some(row) = above.find(|row| {
            row.starts_with("####") || 2 * row.matches('#').count() > row.chars().count()
        })
    {
        start = offset_in(source, row);
    }
    Some(start..end)
}

/// The line that gives the map's columns and rows.
struct Header {
    columns: usize,
    rows: usize,
    offset: usize,
}

impl Header {
    fn parse(source: &str, line: &str) -> Option<Self> {
        let (columns, rows) = line
            .split_once(['x', 'X', '×', ','])
            .or_else(|| line.split_once(char::is_whitespace))?;
        let number = |digits: &str| {
            let digits = digits.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            // One too long for a number is past the limit as well.
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        Some(Self {
            columns: number(columns)?,
            rows: number(rows)?,
            offset: offset_in(source, line),
        })
    }

    fn check_limit(&self) -> Result<(), Fault> {
        if self.columns.max(self.rows) > MAX_SIDE {
            return Err(map::too_large("the size in this header").at(self.offset));
        }
        Ok(())
    }

    fn check_against(&self, (columns, rows): (usize, usize)) -> Result<(), Fault> {
        let remedy = match (self.columns, self.rows) {
            stated if stated == (columns, rows) => return Ok(()),
            stated if stated == (rows, columns) => {
                format!("columns come first, then rows: write `{columns} {rows}`")
            }
            _ => format!("if the map is whole, write `{columns} {rows}` or leave the header out"),
        };
        let what = format!(
            "the header says {} x {}, but the map is {columns} x {rows}",
            self.columns, self.rows
        );
        Err(Fault::new(what, remedy).at(self.offset))
    }
}
