//! Rows of text to a board, for both formats.

use super::document::Map;
use super::line::{
    Header, MAX_SIDE, has_player, is_all_tiles, is_all_wall, tile, too_large, trimmed, typed_as,
};
use crate::base::text::{BadMap, Fault, count, grouped, offset_in, quoted};
use crate::rules::sim::{Board, Flaw, Grid, Pos, Tile};

impl Map for Board {
    fn read<'a>(
        source: &'a str,
        lines: impl Iterator<Item = &'a str>,
        headers: &[Header],
    ) -> Result<Self, Fault> {
        let rows = Rows::read(source, lines)?;
        let size = (rows.width, rows.rows.len());
        headers.iter().try_for_each(|header| header.check_against(size))?;
        Board::for_players(rows.to_grid(), 1).map_err(|flaw| rows.explain(&flaw, 1))
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        self.grid().rows()
    }

    fn cells(&self) -> usize {
        usize::from(self.grid().width()) * usize::from(self.grid().height())
    }

    fn board(&self) -> Option<&Board> {
        Some(self)
    }
}

/// A map that is to have this many players.
pub fn read_field(source: &str, players: usize) -> Result<Board, Fault> {
    let rows = Rows::read(source, non_blank_lines(source))?;
    Board::for_players(rows.to_grid(), players).map_err(|flaw| rows.explain(&flaw, players))
}

pub fn non_blank_lines(map: &str) -> impl Iterator<Item = &str> + Clone {
    map.lines().filter(|line| !trimmed(line).is_empty())
}

/// `lines` without the blanks around them, unless they are too many.
pub fn trimmed_rows<'a>(
    source: &str,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Vec<&'a str>, Fault> {
    let rows: Vec<_> = lines.take(MAX_SIDE + 1).map(trimmed).collect();
    match rows.get(MAX_SIDE) {
        Some(extra) => Err(too_large("this row of the map").on(source, extra)),
        None => Ok(rows),
    }
}

/// A map's rows, known to hold only tiles and to be equally wide.
struct Rows<'a> {
    source: &'a str,
    /// Slices of `source`, without the blanks around them. Every character is one byte.
    rows: Vec<&'a str>,
    width: usize,
}

impl<'a> Rows<'a> {
    /// Checks `lines`, which are slices of `source` and not blank.
    fn read(source: &'a str, lines: impl Iterator<Item = &'a str>) -> Result<Self, Fault> {
        let rows = trimmed_rows(source, lines)?;
        for row in &rows {
            check_tiles(row).map_err(|fault| fault.moved(|at| offset_in(source, row) + at))?;
        }
        let width = intended_width(&rows)?;
        let map = Self { source, rows, width };
        match map.rows.iter().position(|row| row.len() != width) {
            Some(y) => Err(map.uneven_row(y)),
            None => Ok(map),
        }
    }

    fn to_grid(&self) -> Grid {
        let mut tiles = Vec::with_capacity(self.width * self.rows.len());
        for row in &self.rows {
            tiles.extend(row.bytes().map(|symbol| tile(symbol.into()).unwrap_or(Tile::Wall)));
        }
        // Both sides are within `MAX_SIDE`.
        Grid::of_tiles(self.width as u16, tiles)
    }

    fn offset(&self, pos: Pos) -> usize {
        offset_in(self.source, self.rows[usize::from(pos.y)]) + usize::from(pos.x)
    }

    fn explain(&self, flaw: &Flaw, wanted: usize) -> Fault {
        const LISTED: usize = 4;
        match flaw {
            &Flaw::BorderGap(pos) => BadMap
                .fault(format!("the border has a gap at {}", cell(pos)), ALL_WALL)
                .at(self.offset(pos)),
            Flaw::Players(players) if players.is_empty() => {
                let remedy = "put the letter `O` on one cell inside the border";
                BadMap.fault("the map has no player", remedy).at(self.offset(Pos::default()))
            }
            Flaw::Players(players) => {
                let places: Vec<_> = players.iter().take(LISTED).map(|&pos| cell(pos)).collect();
                let more = if players.len() > LISTED { "; and more" } else { "" };
                let (number, places) = (count(players.len(), "player"), places.join("; "));
                let what = format!("the map has {number}, at {places}{more}");
                let second = players.get(1).copied().unwrap_or_default();
                let remedy = if wanted == 1 { "keep exactly one `O`" } else { "give it two `O`s" };
                BadMap.fault(what, remedy).at(self.offset(second))
            }
        }
    }

    fn uneven_row(&self, y: usize) -> Fault {
        let (row, width) = (self.rows[y], self.width);
        let start = offset_in(self.source, row);
        let what =
            format!("row {} is {} tiles wide, but the map is {width} wide", y + 1, row.len());
        let last = start + row.len() - 1;
        if row.len() > width {
            return BadMap.fault(what, "make every row the same width").at(start + width);
        }
        // Floor at either end of a row was trimmed with the blanks, so it may be a gap instead.
        let gap = |x: usize| Pos::new(x as u16, y as u16);
        let collapsed = "a map is a rectangle, and web pages collapse runs of spaces: put them \
            back, or write `.` for floor";
        let (gap, offset) = match (row.starts_with('#'), row.ends_with('#')) {
            (true, true) => return BadMap.fault(what, collapsed).at(last),
            (false, _) => (gap(0), start),
            (true, false) => (gap(width - 1), last + 1),
        };
        let what = format!("{what}, which leaves a gap in the border at {}", cell(gap));
        BadMap.fault(what, format!("{ALL_WALL}. Also, {collapsed}")).at(offset)
    }
}

const ALL_WALL: &str =
    "the border must be all wall, so put a `#` there or add the side that is missing";

fn cell(pos: Pos) -> String {
    format!("column {} of row {}", pos.x + 1, pos.y + 1)
}

/// The width of the top and bottom rows, which have no spaces to lose, if they agree. Otherwise
/// the commonest width.
pub fn intended_width(rows: &[&str]) -> Result<usize, Fault> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.chars().count()).collect();
    let agreed = widths.first().copied().filter(|top| widths.last() == Some(top));
    widths.sort_unstable();
    let commonest = widths.chunk_by(PartialEq::eq).max_by_key(|same| same.len());
    let empty = || BadMap.fault("the map is empty", "draw it with a border of `#`").at(0);
    agreed.or(commonest.map(|same| same[0])).ok_or_else(empty)
}

fn check_tiles(row: &str) -> Result<(), Fault> {
    for (offset, symbol) in row.char_indices() {
        if tile(symbol).is_none() {
            return Err(unknown_tile(symbol).at(offset));
        }
        if offset == MAX_SIDE {
            return Err(too_large("this column of the map").at(offset));
        }
    }
    Ok(())
}

fn unknown_tile(symbol: char) -> Fault {
    if symbol == '\t' {
        let remedy = "tabs have no fixed width: use spaces, or `.` for floor";
        return BadMap.fault("a tab is inside this row", remedy);
    }
    if let Some(typed) = typed_as(symbol) {
        let what = format!("{} is not a tile: a phone made it from `{typed}`", quoted(symbol));
        let remedy =
            format!("put `{typed}` back, and write `_` for floor, which phones leave alone");
        return BadMap.fault(what, remedy);
    }
    let pieces = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Floor);
    let pieces: Vec<_> =
        pieces.map(|tile| format!("`{}` {}", tile.symbol(), tile.name())).collect();
    let legal = format!("the tiles are {}, and space or `.` for floor", pieces.join(", "));
    let hint =
        if symbol == '0' { "the player is the letter `O`, not the digit zero; " } else { "" };
    BadMap.fault(format!("unknown tile {}", quoted(symbol)), format!("{hint}{legal}"))
}

/// Columns and rows as a person types them, or else how to type them.
pub fn parse_size(text: &str, shortest_side: u16) -> Result<(u16, u16), String> {
    let side = |digits: &str| {
        digits.trim().parse().ok().filter(|side| (shortest_side..=MAX_SIDE as u16).contains(side))
    };
    let sides = text.split_once(['x', 'X', '×', ',']).or_else(|| text.trim().split_once(' '));
    let size = sides.and_then(|(columns, rows)| side(columns).zip(side(rows)));
    let longest = grouped(MAX_SIDE);
    size.ok_or(format!(
        "give columns and rows, each from {shortest_side} to {longest}, as in 40x23"
    ))
}

/// Reads a map that has no header, and so may be a closed room of any shape, whose outside becomes
/// wall. `lines` are slices of `source`, and not blank.
pub fn read_room<'a, M: Map>(
    source: &'a str,
    lines: impl Iterator<Item = &'a str>,
) -> Result<M, Fault> {
    let rows = trimmed_rows(source, lines)?;
    let as_rectangle = || M::read(source, rows.iter().copied(), &[]);
    let Some(room) = RoomOutline::new(source, &rows) else { return as_rectangle() };
    match room.filled() {
        Ok(filled) => M::read(&filled, filled.lines(), &[]).map_err(|fault| {
            fault.moved(|at| room.offset(at % (room.width + 1), at / (room.width + 1)))
        }),
        // If the top and bottom rows are equally long, a rectangle was meant.
        Err(_) if rows.first().map(|top| top.len()) == rows.last().map(|end| end.len()) => {
            as_rectangle()
        }
        Err(gap) => as_rectangle().map_err(|_| gap),
    }
}

/// Whether trimmed rows are equally wide, with wall all round.
pub fn is_rectangle(rows: &[&str]) -> bool {
    let [top, .., bottom] = rows else { return false };
    let fits = |row: &&str| row.len() == top.len() && row.starts_with('#') && row.ends_with('#');
    is_all_wall(top) && is_all_wall(bottom) && rows.iter().all(fits)
}

struct RoomOutline<'a> {
    source: &'a str,
    /// Slices of `source` that keep their indentation, apart from what they all share.
    rows: Vec<&'a str>,
    width: usize,
}

impl<'a> RoomOutline<'a> {
    /// `None` if the rows are a rectangle, or may be one whose spaces a web page has collapsed.
    fn new(source: &'a str, trimmed: &[&'a str]) -> Option<Self> {
        if is_rectangle(trimmed) || !trimmed.iter().any(|row| has_player(row)) {
            return None;
        }
        let indent = |row: &str| {
            let before = &source[..offset_in(source, row)];
            &before[before.trim_end_matches([' ', '\t']).len()..]
        };
        let shared = trimmed.iter().map(|row| indent(row)).min_by_key(|indent| indent.len())?;
        let rows = trimmed.iter().map(|row| {
            let own = indent(row).strip_prefix(shared).filter(|own| !own.contains('\t'))?;
            let start = offset_in(source, row);
            is_all_tiles(row).then(|| &source[start - own.len()..start + row.len()])
        });
        let rows: Vec<_> = rows.collect::<Option<_>>()?;
        let width = rows.iter().map(|row| row.len()).max()?;
        let has_spaces = rows.iter().any(|row| row.contains("  ") || row.contains(['.', '-', '_']));
        (has_spaces && width <= MAX_SIDE).then_some(Self { source, rows, width })
    }

    /// The rows of the rectangle around the room, unless a piece can be reached from outside.
    /// Beasts step diagonally, so a missing corner is a gap too.
    fn filled(&self) -> Result<String, Fault> {
        let (width, height) = (self.width, self.rows.len());
        let pad = |row: &&str| format!("{row:width$}").chars().collect();
        let mut cells: Vec<Vec<char>> = self.rows.iter().map(pad).collect();
        let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        let ends = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut outside: Vec<_> = sides.chain(ends).collect();
        while let Some((x, y)) = outside.pop() {
            match tile(cells[y][x]) {
                Some(Tile::Wall) => continue,
                Some(Tile::Floor) => cells[y][x] = Tile::Wall.symbol(),
                _ => return Err(self.gap(x, y)),
            }
            let around = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
            outside.extend(around(y, height).flat_map(|y| around(x, width).map(move |x| (x, y))));
        }
        Ok(cells.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect())
    }

    fn gap(&self, x: usize, y: usize) -> Fault {
        // Both sides are within `MAX_SIDE`.
        let piece = cell(Pos::new(x as u16, y as u16));
        let what = format!("the room is not closed: a gap in the border leads to {piece}");
        let remedy = "put `#` all round the room, corners included. If a web page has collapsed \
            runs of spaces, put them back, or write `.` for floor";
        BadMap.fault(what, remedy).at(self.offset(x, y))
    }

    fn offset(&self, x: usize, y: usize) -> usize {
        self.rows.get(y).map_or(0, |row| offset_in(self.source, row) + x.min(row.len()))
    }
}
