//! Positions, arranged for search.
//!
//! A [`SearchBoard`] is one full map on which moves are made and taken back. A stored position is
//! only what differs from the start, so its size does not grow with the map's.

mod turn;

use std::ops::Range;

use crate::rules::sim::{Creature, Direction, Game, Kind, Pos, Tile};
pub use turn::TurnResult;

/// An index into the tiles, whose rows are a power of two long.
pub type CellIndex = u32;

/// A creature in one word: its cell, then as many bits as the kinds need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece(u32);

impl Piece {
    const KIND_BITS: u32 = Kind::ALL.len().next_power_of_two().ilog2();
    /// Keeps a trampled creature's index in use until the turn ends. Cell 0 is always wall.
    const TRAMPLED: Self = Self(0);

    fn new(cell: CellIndex, kind: Kind) -> Self {
        #[cfg(test)]
        assert!(cell.leading_zeros() >= Self::KIND_BITS);
        Self(cell << Self::KIND_BITS | kind as u32)
    }

    pub fn cell(self) -> CellIndex {
        self.0 >> Self::KIND_BITS
    }

    pub fn kind(self) -> Kind {
        Kind::ALL[(self.0 & ((1 << Self::KIND_BITS) - 1)) as usize]
    }
}

/// What [`SearchBoard::rewind`] needs to return to a position.
#[derive(Default)]
pub struct Mark {
    flips: usize,
    player: CellIndex,
    clock: u32,
    blocks_hash: u64,
    pieces: Vec<Piece>,
}

/// The bit of the clock that is set when the beasts move after the next step. The rest counts
/// the turns until the eggs hatch, and is 0 without eggs.
const BEASTS_MOVE: u32 = 1;

pub struct SearchBoard {
    /// Every tile that is open is held as floor, and every one that can be pushed as a block. The
    /// innermost loops then need one comparison where they would ask the tile.
    tiles: Vec<Tile>,
    row_bits: u32,
    longest_side: i32,
    /// In the order of [`Direction::ALL`].
    offsets: [i32; 8],
    /// The tile under the player is floor, since beasts treat the two alike.
    player: CellIndex,
    pieces: Vec<Piece>,
    clock: u32,
    blocks_hash: u64,
    /// Each cell that a block has entered or left since the start, in order.
    flips: Vec<CellIndex>,
    /// The index of the creature in each cell. It is built at a turn's first trampling, and is
    /// stale after that turn.
    places: Vec<u32>,
}

impl SearchBoard {
    pub fn new(game: &Game) -> Self {
        let (board, grid) = (game.board(), game.board().grid());
        let row_bits = u32::from(grid.width()).next_power_of_two().ilog2();
        let cell = |Pos { x, y }| u32::from(y) << row_bits | u32::from(x);
        let mut tiles = vec![Tile::Wall; usize::from(grid.height()) << row_bits];
        for (pos, tile) in grid.cells() {
            tiles[cell(pos) as usize] = if tile.is_open() || tile.is_player() {
                Tile::Floor
            } else if tile.is_pushable() {
                Tile::Block
            } else {
                tile
            };
        }
        let piece = |&Creature { kind, pos }| Piece::new(cell(pos), kind);
        let hatches_in = game.hatches_in().map_or(0, |turns| turns.min(1 << 30) as u32);
        Self {
            tiles,
            row_bits,
            longest_side: grid.width().max(grid.height()).into(),
            offsets: Direction::ALL
                .map(Direction::offset)
                .map(|(dx, dy)| i32::from(dx) + (i32::from(dy) << row_bits)),
            player: cell(board.player()),
            pieces: board.creatures().iter().map(piece).collect(),
            clock: hatches_in << 1 | u32::from(game.beasts_move_next()),
            blocks_hash: 0,
            flips: Vec::new(),
            places: Vec::new(),
        }
    }

    pub fn player(&self) -> CellIndex {
        self.player
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn tile(&self, cell: CellIndex) -> Tile {
        self.tiles[cell as usize]
    }

    pub fn has_block(&self, cell: CellIndex) -> bool {
        self.tile(cell) == Tile::Block
    }

    pub fn is_open(&self, cell: CellIndex) -> bool {
        self.tile(cell) == Tile::Floor
    }

    /// Every cell, with the wall that pads each row.
    pub fn cells(&self) -> Range<CellIndex> {
        0..self.tiles.len() as CellIndex
    }

    /// The turns until the eggs hatch, if there are any.
    pub fn hatches_in(&self) -> Option<usize> {
        (self.clock > BEASTS_MOVE).then_some(self.clock as usize >> 1)
    }

    /// How often the creatures move before the player's step on `turn`. The next turn is 1.
    pub fn chases_before(&self, turn: i32) -> i32 {
        (turn - 1 + (self.clock & BEASTS_MOVE) as i32) >> 1
    }

    /// The turn on which the creatures move for the time of this `number`. Both count from 1.
    pub fn turn_of_chase(&self, number: i32) -> i32 {
        2 * number - (self.clock & BEASTS_MOVE) as i32
    }

    pub fn xy(&self, cell: CellIndex) -> (i32, i32) {
        ((cell & ((1 << self.row_bits) - 1)) as i32, (cell >> self.row_bits) as i32)
    }

    pub fn longest_side(&self) -> i32 {
        self.longest_side
    }

    /// What to add to a cell to go one row down.
    pub fn row(&self) -> i32 {
        1 << self.row_bits
    }

    /// The first cell from `cell` on that is not a block.
    pub fn end_of_train(&self, mut cell: CellIndex, offset: i32) -> CellIndex {
        while self.has_block(cell) {
            cell = cell.wrapping_add_signed(offset);
        }
        cell
    }

    /// No win takes fewer turns than this. The player crushes at most one creature a turn; but
    /// where a hatched beast may do some of the work, all that is sure is one more turn.
    pub fn fewest_turns(&self) -> usize {
        let will_push = |kind: Kind| kind.pushes() || kind.hatches_into().is_some_and(Kind::pushes);
        let may_trample = self.pieces.iter().any(|piece| will_push(piece.kind()));
        if may_trample { 1 } else { self.pieces.len() }
    }

    /// A hash of the player, the creatures and the clock, and one of the whole position.
    pub fn hashes(&self) -> (u64, u64) {
        let start = u64::from(self.player) << 32 | u64::from(self.clock);
        let fold = |hash: u64, piece: &Piece| {
            // Not the packed word: a new kind would change that, and with it every seeded field.
            let word = 4 * piece.cell() + piece.kind() as u32;
            (hash.rotate_left(23) ^ u64::from(word)).wrapping_mul(GOLDEN)
        };
        let pieces = scramble(self.pieces.iter().fold(scramble(start), fold));
        (pieces, pieces ^ self.blocks_hash)
    }

    /// The player, the clock, and the creatures in their order.
    pub fn words_without_blocks(&self) -> impl Iterator<Item = u32> {
        [self.player, self.clock].into_iter().chain(self.pieces.iter().map(|piece| piece.0))
    }

    /// Appends the position to `words`. Two positions are equal exactly when their words are.
    pub fn store(&self, words: &mut Vec<u32>) {
        words.extend_from_slice(&[self.player, self.clock, self.pieces.len() as u32]);
        for piece in &self.pieces {
            words.push(piece.0);
        }
        let first = words.len();
        for &cell in &self.flips {
            match words[first..].last() {
                // Keep the cells sorted, and drop a cell that has flipped twice.
                Some(&last) if last >= cell => match words[first..].binary_search(&cell) {
                    Ok(place) => _ = words.remove(first + place),
                    Err(place) => words.insert(first + place, cell),
                },
                _ => words.push(cell),
            }
        }
    }

    /// Takes on a position that a board of the same game stored.
    pub fn load(&mut self, words: &[u32]) {
        let (pieces, flips) = words[3..].split_at(words[2] as usize);
        self.lift_pieces();
        for &cell in self.flips.iter().chain(flips) {
            toggle(&mut self.tiles[cell as usize]);
        }
        self.flips.clear();
        self.flips.extend(flips);
        self.blocks_hash = flips.iter().fold(0, |hash, &cell| hash ^ scramble(cell.into()));
        (self.player, self.clock) = (words[0], words[1]);
        self.pieces.clear();
        self.pieces.extend(pieces.iter().copied().map(Piece));
        self.place_pieces();
    }

    pub fn mark(&self, mark: &mut Mark) {
        mark.flips = self.flips.len();
        (mark.player, mark.clock, mark.blocks_hash) = (self.player, self.clock, self.blocks_hash);
        mark.pieces.clone_from(&self.pieces);
    }

    /// Each cell that a block has entered or left since `mark`.
    pub fn flips_since(&self, mark: &Mark) -> &[CellIndex] {
        &self.flips[mark.flips..]
    }

    /// The index at `mark` of a creature that the player has crushed in the one turn since. It is
    /// right only if no creature has pushed.
    pub fn crushed_since(&self, mark: &Mark) -> Option<usize> {
        mark.pieces.iter().position(|piece| self.has_block(piece.cell()))
    }

    pub fn rewind(&mut self, mark: &Mark) {
        let have_pieces_changed = self.pieces != mark.pieces;
        if have_pieces_changed {
            self.lift_pieces();
        }
        for &cell in &self.flips[mark.flips..] {
            toggle(&mut self.tiles[cell as usize]);
        }
        self.flips.truncate(mark.flips);
        if have_pieces_changed {
            self.pieces.clone_from(&mark.pieces);
            self.place_pieces();
        }

        (self.player, self.clock, self.blocks_hash) = (mark.player, mark.clock, mark.blocks_hash);
    }

    fn lift_pieces(&mut self) {
        for piece in &self.pieces {
            self.tiles[piece.cell() as usize] = Tile::Floor;
        }
    }

    fn place_pieces(&mut self) {
        for piece in &self.pieces {
            self.tiles[piece.cell() as usize] = Tile::Creature(piece.kind());
        }
    }
}

/// Takes a block away, or puts one down.
fn toggle(tile: &mut Tile) {
    *tile = if *tile == Tile::Block { Tile::Floor } else { Tile::Block };
}

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Spreads each bit of a number over all of them.
pub fn scramble(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2545_f491_4f6c_dd1d) * u128::from(GOLDEN);
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(GOLDEN)
}
