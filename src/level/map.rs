//! Rows of text to a board, for both formats.

use std::collections::BTreeMap;

use crate::sim::{Board, Flaw, Grid, Pos, Tile};
use crate::text::{Fault, grouped, offset_in, quoted};

/// The most columns, and the most rows.
pub const MAX_SIDE: usize = 1000;

/// The tile that a character stands for.
pub fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '.' => Some(Tile::Floor),
        upper => Tile::ALL.into_iter().find(|tile| tile.symbol() == upper),
    }
}

pub fn too_large(what: &str) -> Fault {
    let side = grouped(MAX_SIDE);
    let remedy = format!("a map has at most {side} columns and {side} rows");
    Fault::new(format!("{what} is past the limit of {side} x {side}"), remedy)
}

/// A map's rows, known to hold only tiles and to be equally wide.
pub struct Rows<'a> {
    source: &'a str,
    /// Slices of `source`, without the blanks around them. Every character is one byte.
    rows: Vec<&'a str>,
    width: usize,
}

impl<'a> Rows<'a> {
    /// Checks `lines`, which are slices of `source` and not blank.
    pub fn read(source: &'a str, lines: impl Iterator<Item = &'a str>) -> Result<Self, Fault> {
        let lines: Vec<_> = lines.take(MAX_SIDE + 1).collect();
        let rows: Vec<_> = lines.iter().map(|line| line.trim()).collect();
        if let Some(extra) = rows.get(MAX_SIDE) {
            return Err(too_large("this row of the map").at(offset_in(source, extra)));
        }
        for row in &rows {
            check_tiles(row).map_err(|fault| fault.moved(|at| offset_in(source, row) + at))?;
        }
        let Some(width) = intended_width(&rows) else {
            return Err(Fault::new("the map is empty", "draw it with a border of `#`").at(0));
        };
        let map = Self { source, rows, width };
        match map.rows.iter().position(|row| row.len() != width) {
            Some(y) => Err(map.uneven_row(y)),
            None => Ok(map),
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.rows.len())
    }

    pub fn to_board(&self) -> Result<Board, Fault> {
        // Both sides are within `MAX_SIDE`.
        let mut grid = Grid::new(self.width as u16, self.rows.len() as u16);
        for (y, row) in (0..).zip(&self.rows) {
            for (x, tile) in (0..).zip(row.chars().filter_map(tile)) {
                grid.set(Pos::new(x, y), tile);
            }
        }
        Board::try_from(grid).map_err(|flaw| self.explain(&flaw))
    }

    fn offset(&self, pos: Pos) -> usize {
        offset_in(self.source, self.rows[usize::from(pos.y)]) + usize::from(pos.x)
    }

    fn explain(&self, flaw: &Flaw) -> Fault {
        const LISTED: usize = 4;
        match flaw {
            Flaw::BorderGap(pos) => border_gap(*pos).at(self.offset(*pos)),
            Flaw::NoPlayer => {
                let remedy = "put the letter `O` on one cell inside the border";
                Fault::new("the map has no player", remedy).at(self.offset(Pos::default()))
            }
            Flaw::SeveralPlayers(players) => {
                let places: Vec<_> = players.iter().take(LISTED).map(|&pos| cell(pos)).collect();
                let more = if players.len() > LISTED { "; and more" } else { "" };
                let what = format!(
                    "the map has {} players, at {}{more}",
                    players.len(),
                    places.join("; ")
                );
                let second = players.get(1).copied().unwrap_or_default();
                Fault::new(what, "keep exactly one `O`").at(self.offset(second))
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
            return Fault::new(what, "make every row the same width").at(start + width);
        }
        // Floor at either end of a row was trimmed with the blanks, so it may be a gap instead.
        let gap = |x: usize| Pos::new(x as u16, y as u16);
        let collapsed = "a map is a rectangle, and web pages collapse runs of spaces: put them \
            back, or write `.` for floor";
        let (gap, offset) = match (row.starts_with('#'), row.ends_with('#')) {
            (true, true) => return Fault::new(what, collapsed).at(last),
            (false, _) => (gap(0), start),
            (true, false) => (gap(width - 1), last + 1),
        };
        let what = format!("{what}, which leaves a gap in the border at {}", cell(gap));
        Fault::new(what, format!("{ALL_WALL}. Also, {collapsed}")).at(offset)
    }
}

const ALL_WALL: &str =
    "the border must be all wall, so put a `#` there or add the side that is missing";

fn border_gap(pos: Pos) -> Fault {
    Fault::new(format!("the border has a gap at {}", cell(pos)), ALL_WALL)
}

fn cell(pos: Pos) -> String {
    format!("column {} of row {}", pos.x + 1, pos.y + 1)
}

/// The width of the top and bottom rows, which have no spaces to lose, if they agree. Otherwise
/// the commonest width.
fn intended_width(rows: &[&str]) -> Option<usize> {
    let (top, bottom) = (rows.first()?.len(), rows.last()?.len());
    if top == bottom {
        return Some(top);
    }
    let mut tally = BTreeMap::<usize, usize>::new();
    for row in rows {
        *tally.entry(row.len()).or_default() += 1;
    }
    tally.into_iter().max_by_key(|&(_, times)| times).map(|(width, _)| width)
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
        return Fault::new(
            "a tab is inside this row",
            "tabs have no fixed width: use spaces, or `.` for floor",
        );
    }
    let pieces = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Floor);
    let pieces: Vec<_> =
        pieces.map(|tile| format!("`{}` {}", tile.symbol(), tile.name())).collect();
    let legal = format!("the tiles are {}, and space or `.` for floor", pieces.join(", "));
    let remedy = match symbol {
        '0' => format!("the player is the letter `O`, not the digit zero; {legal}"),
        _ => legal,
    };
    Fault::new(format!("unknown tile {}", quoted(symbol)), remedy)
}
