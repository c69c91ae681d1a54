//! A rectangle of tiles.

use super::{Pos, Tile};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
    pub fn get(&self, pos: Pos) -> Tile {
        self.index(pos).map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index(pos) {
            self.tiles[index] = tile;
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    /// `pos` itself if it is in the grid.
    pub fn nearest(&self, Pos { x, y }: Pos) -> Pos {
        Pos::new(x.min(self.width - 1), y.min(self.height - 1))
    }

    pub fn is_border(&self, Pos { x, y }: Pos) -> bool {
        x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
    }

    /// Every cell with its tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let positions = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Pos::new(x, y)));
        positions.zip(self.tiles.iter().copied())
    }

    pub fn places_of(&self, wanted: Tile) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |&(_, tile)| tile == wanted).map(|(pos, _)| pos)
    }

    pub fn holds(&self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }

    /// Each row in the symbols of a level file.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.height)
            .map(|y| (0..self.width).map(|x| self.get(Pos::new(x, y)).symbol()).collect())
    }

    /// The bytes that the tiles take.
    pub fn footprint(&self) -> usize {
        size_of_val(self.tiles.as_slice())
    }

    fn index(&self, Pos { x, y }: Pos) -> Option<usize> {
        (x < self.width && y < self.height)
            .then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }
}
