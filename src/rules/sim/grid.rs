//! A rectangle of tiles.

use std::iter;

use super::{Direction, Pos, Tile};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    width: u16,
    height: u16,
    tiles: Vec<Tile>,
}

impl Grid {
    /// The columns and rows of the field of 1984.
    pub const CLASSIC: (u16, u16) = (40, 23);

    /// A grid of nothing but floor.
    pub fn new(width: u16, height: u16) -> Self {
        let tiles = vec![Tile::Floor; usize::from(width) * usize::from(height)];
        Self { width, height, tiles }
    }

    /// `tiles` are whole rows, in reading order.
    pub fn of_tiles(width: u16, tiles: Vec<Tile>) -> Self {
        Self { width, height: (tiles.len() / usize::from(width.max(1))) as u16, tiles }
    }

    /// An empty room.
    pub fn walled(width: u16, height: u16) -> Self {
        let floor = Self::new(width, height);
        let tile = |(pos, tile)| if floor.is_border(pos) { Tile::Wall } else { tile };
        Self { width, height, tiles: floor.cells().map(tile).collect() }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    /// The tile at `pos`. Everything outside is wall, so no walk can leave the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Tile {
        self.index(pos).map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// In reading order.
    pub(super) fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    /// Does nothing outside the grid.
    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index(pos) {
            self.tiles[index] = tile;
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    /// The cell of the grid that is nearest to `pos`.
    pub fn nearest(&self, Pos { x, y }: Pos) -> Pos {
        Pos::new(x.min(self.width - 1), y.min(self.height - 1))
    }

    pub fn is_border(&self, Pos { x, y }: Pos) -> bool {
        x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
    }

    /// The cells of the border that hold what it may not be made of.
    pub fn border_gaps(&self) -> impl Iterator<Item = Pos> {
        let border = (0..self.height).flat_map(|y| {
            let is_whole = y == 0 || y == self.height - 1 || self.width < 2;
            let stride = if is_whole { 1 } else { usize::from(self.width) - 1 };
            (0..self.width).step_by(stride).map(move |x| Pos::new(x, y))
        });
        border.filter(|&pos| !self.get(pos).can_be_border())
    }

    /// The open cells that are one straight step from `pos`.
    pub fn open_beside(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let straight = Direction::ALL.into_iter().filter(|way| way.is_straight());
        straight.map(move |way| pos.toward(way)).filter(|&to| self.get(to).is_open())
    }

    /// How many cells straight steps reach from `start`, counted up to `limit`.
    pub fn walkable_cells(&self, start: Pos, limit: usize) -> usize {
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&pos) = reached.get(next).filter(|_| reached.len() < limit) {
            for beside in self.open_beside(pos) {
                reached.extend((!reached.contains(&beside)).then_some(beside));
            }
            next += 1;
        }
        reached.len().min(limit)
    }

    /// Every cell with its tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let positions = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Pos::new(x, y)));
        positions.zip(self.tiles.iter().copied())
    }

    pub fn places_of(&self, wanted: Tile) -> impl Iterator<Item = Pos> {
        self.places_where(move |tile| tile == wanted)
    }

    pub fn places_where(&self, test: impl Fn(Tile) -> bool) -> impl Iterator<Item = Pos> {
        let (width, mut start) = (usize::from(self.width), 0);
        iter::from_fn(move || {
            let index = start + self.tiles[start..].iter().position(|&tile| test(tile))?;
            start = index + 1;
            Some(Pos::new((index % width) as u16, (index / width) as u16))
        })
    }

    pub fn holds(&self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }

    /// Each row in the symbols of a level file.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let rows = self.tiles.chunks(self.width.max(1).into());
        // Every symbol is ASCII, and bytes are collected several times quicker than characters.
        let bytes = |row: &[Tile]| row.iter().map(|tile| tile.symbol() as u8).collect();
        rows.map(move |row| String::from_utf8(bytes(row)).unwrap_or_default())
    }

    /// The bytes that the tiles take.
    pub fn footprint(&self) -> usize {
        size_of_val(self.tiles.as_slice())
    }

    #[inline]
    fn index(&self, Pos { x, y }: Pos) -> Option<usize> {
        (x < self.width && y < self.height)
            .then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }
}
