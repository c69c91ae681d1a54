//! What one character or one line of a level can be.

use memchr::memchr2;
use strum::{Display, EnumString};

use super::par::ParLine;
use crate::base::text::{
    BadSyntax, Fault, TooLarge, grouped, lines_with, offset_in, stated_number,
};
use crate::rules::sim::Tile;

/// The most columns, and the most rows.
pub const MAX_SIDE: usize = 1000;

/// The tile that a character stands for.
#[inline]
pub fn tile(symbol: char) -> Option<Tile> {
    const BY_SYMBOL: [Option<Tile>; 128] = {
        let (mut table, mut index) = ([None; 128], 0);
        while index < Tile::ALL.len() {
            let tile = Tile::ALL[index];
            table[tile.symbol() as usize] = Some(tile);
            table[tile.symbol().to_ascii_lowercase() as usize] = Some(tile);
            index += 1;
        }
        table['.' as usize] = Some(Tile::Floor);
        table['-' as usize] = Some(Tile::Floor);
        table['_' as usize] = Some(Tile::Floor);
        table
    };
    *BY_SYMBOL.get(symbol as usize)?
}

/// What was typed, if a phone or a word processor replaced it with this character.
pub fn typed_as(symbol: char) -> Option<&'static str> {
    match symbol {
        '–' | '—' => Some("--"),
        '…' => Some("..."),
        _ => None,
    }
}

pub fn too_large(what: &str) -> Fault {
    let side = grouped(MAX_SIDE);
    let remedy = format!("a map has at most {side} columns and {side} rows");
    TooLarge.fault(format!("{what} is past the limit of {side} x {side}"), remedy)
}

/// Whether the text has a `map =` line, or the format number that any later format will have.
pub fn is_toml(source: &str) -> bool {
    let mut keys = lines_with(source, b'=').filter_map(|line| Some(line.split_once('=')?.0));
    keys.any(|key| key.trim().trim_matches(['"', '\'']) == "map")
        || stated_number(source, "format").is_some()
}

/// Like [`str::trim`], but quick for a line with nothing to trim, as most are.
#[inline]
pub fn trimmed(line: &str) -> &str {
    let is_kept = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
    let bytes = line.as_bytes();
    if is_kept(bytes.first()) && is_kept(bytes.last()) { line } else { line.trim() }
}

/// Whether a line is a comment, in a plain level or a move list.
#[inline]
pub fn is_comment(line: &str) -> bool {
    trimmed(line).starts_with(';')
}

/// The lines that are neither blank nor comments, trimmed.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(trimmed).filter(|line| !line.is_empty() && !is_comment(line))
}

/// Whether a line is nothing but tiles, two or more of them wall.
pub fn is_map_row(line: &str) -> bool {
    // A phone's long dash still makes a row, so that the refusal can explain it.
    let is_tile = |symbol| tile(symbol).is_some() || typed_as(symbol).is_some();
    trimmed(line).chars().all(is_tile) && line.bytes().filter(|&byte| byte == b'#').nth(1).is_some()
}

/// Each line that [may be a row](is_map_row), trimmed.
pub fn map_rows(source: &str) -> impl Iterator<Item = &str> {
    lines_with(source, b'#').map(trimmed).filter(|line| is_map_row(line))
}

/// Whether a text has enough rows for a map.
pub fn has_map(source: &str) -> bool {
    map_rows(source).nth(2).is_some()
}

pub fn is_all_tiles(line: &str) -> bool {
    line.trim().chars().all(|symbol| tile(symbol).is_some())
}

pub fn is_all_wall(row: &str) -> bool {
    row.bytes().all(|symbol| symbol == b'#')
}

/// Dashes stand for floor, but they also decorate titles.
pub fn has_dashes(line: &str) -> bool {
    line.contains(['-', '_', '–', '—'])
}

pub fn has_player(row: &str) -> bool {
    memchr2(b'O', b'o', row.as_bytes()).is_some()
}

/// `Level 3` from `# Level 3` or `== Level 3 ==`, and nothing from a line that only underlines.
pub fn undecorated(title: &str) -> &str {
    let is_mark = |c| matches!(c, '#' | '=' | '-' | '*');
    let is_edge = |rest: &str, edge: Option<char>| rest.is_empty() || edge == Some(' ');
    let rest = title.trim_start_matches(is_mark);
    let title = if is_edge(rest, rest.chars().next()) { rest } else { title };
    let rest = title.trim_end_matches(is_mark);
    if is_edge(rest, rest.chars().next_back()) { trimmed(rest) } else { trimmed(title) }
}

/// The word before the colon in a line such as `Title: Ambush`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Label {
    Pack,
    Title,
    Author,
    Moves,
    #[strum(to_string = "Solution", serialize = "Answer")]
    Solution,
    Hatch,
    /// Only on a line whose par can be read.
    Par,
    Note,
    Nudge,
    /// A fact about the level that the game has no use for. It joins the note.
    #[strum(serialize = "Date", serialize = "Comment", serialize = "Description")]
    #[strum(serialize = "Comments", serialize = "Difficulty", serialize = "Source")]
    Detail,
    /// Any other words before a colon. Above a map they may be its title, as in `Cellar: west`.
    Unknown,
}

impl Label {
    /// The label and the text after it. It may be a heading, a bullet, bold or in backticks, and it
    /// may have an aside, as in `**Solution (3 moves):** WRD`.
    pub fn split(line: &str) -> Option<(Self, &str)> {
        const MARKS: [char; 3] = ['*', '_', '`'];
        memchr2(b':', b'=', line.as_bytes())?;
        if ParLine::parse(line).is_some_and(|par| par.is_labelled) {
            return Some((Self::Par, line));
        }
        let (before, value) = line.split_once(':')?;
        let before = before.trim_start_matches(['#', '-', '•', ' ']);
        let word = before.trim_start_matches(MARKS);
        let marks = &before[..before.len() - word.len()];
        let name = word.split('(').next()?.trim_end().trim_end_matches(MARKS);
        let is_words = !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == ' ');
        let label = name.parse().ok().filter(|&label| label != Self::Par);
        let label = label.or(is_words.then_some(Self::Unknown))?;
        let value = match word.trim_end().ends_with(marks) {
            true => value,
            false => value.strip_prefix(marks).or(value.strip_suffix(marks)).unwrap_or(value),
        };
        Some((label, value.trim()))
    }

    pub fn of(line: &str) -> Option<Self> {
        Self::split(line).map(|(label, _)| label)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Moves | Self::Solution)
    }

    pub fn changes_play(self) -> bool {
        self.is_list() || self == Self::Hatch
    }
}

/// Whether a line has no label that the game knows.
pub fn is_title(line: &str) -> bool {
    matches!(Label::of(line), None | Some(Label::Unknown))
}

/// Whether a line is written as a name is, like `Dull` or `Full Run`, and so is not a move list.
pub fn is_word(line: &str) -> bool {
    let mut letters = line.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase)
}

/// The line that gives the map's columns and rows.
pub struct Header {
    columns: usize,
    rows: usize,
    offset: usize,
}

impl Header {
    pub fn parse(source: &str, line: &str) -> Option<Self> {
        if !trimmed(line).starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let sides = line.split_once(['x', 'X', '×', ',']);
        let (columns, rows) = sides.or_else(|| line.split_once(char::is_whitespace))?;
        let number = |digits: &str| {
            let digits = digits.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            // A number too large to parse is past the limit as well.
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        let offset = offset_in(source, line);
        Some(Self { columns: number(columns)?, rows: number(rows)?, offset })
    }

    pub fn within_limit(self) -> Result<Self, Fault> {
        if self.columns.max(self.rows) > MAX_SIDE {
            return Err(too_large("the size in this header").at(self.offset));
        }
        Ok(self)
    }

    pub fn check_against(&self, (columns, rows): (usize, usize)) -> Result<(), Fault> {
        let remedy = match (self.columns, self.rows) {
            stated if stated == (columns, rows) => return Ok(()),
            stated if stated == (rows, columns) => {
                format!("columns come first, then rows: write `{columns} {rows}`")
            }
            _ => format!("if the map is whole, write `{columns} {rows}` or leave the header out"),
        };
        let stated = format!("{} x {}", self.columns, self.rows);
        let what = format!("the header says {stated}, but the map is {columns} x {rows}");
        Err(BadSyntax.fault(what, remedy).at(self.offset))
    }
}
