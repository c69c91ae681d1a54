//! Positions, arranged for search.
//!
//! An [`Arena`] is one full map on which moves are made and taken back. A stored position is
//! only what differs from the start, so its size does not grow with the map's.

mod turn;

use crate::sim::{Creature, Direction, Game, Kind, Pos, Tile};
pub use turn::Outcome;

/// An index into the arena, whose rows are a power of two long.
pub type Cell = u32;

/// A creature in one word: its cell, then two bits of kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece(u32);

impl Piece {
    /// Holds a place in the order until the turn ends. As an egg it does not move.
    const TRAMPLED: Self = Self::new(0, Kind::Egg);

    const fn new(cell: Cell, kind: Kind) -> Self {
        Self(cell << 2 | kind as u32)
    }

    pub fn cell(self) -> Cell {
        self.0 >> 2
    }

    pub fn kind(self) -> Kind {
        match self.0 & 3 {
            0 => Kind::Beast,
            1 => Kind::Super,
            2 => Kind::Egg,
            _ => Kind::Hatched,
        }
    }
}

/// What [`Arena::rewind`] needs to return to a position.
#[derive(Default)]
pub struct Mark {
    flips: usize,
    player: Cell,
    clock: u32,
    blocks_hash: u64,
    pieces: Vec<Piece>,
}

/// The bit of the clock that is set when the beasts move after the next step. The rest counts
/// the turns until the eggs hatch, and is 0 without eggs.
const BEASTS_MOVE: u32 = 1;

pub struct Arena {
    tiles: Vec<Tile>,
    row_bits: u32,
    longest_side: i32,
    /// In the order of [`Direction::ALL`].
    offsets: [i32; 8],
    /// The tile under the player is floor, since beasts treat the two alike.
    player: Cell,
    pieces: Vec<Piece>,
    clock: u32,
    blocks_hash: u64,

    /// Each cell that a block has entered or left since the start, in order.
    flips: Vec<Cell>,
    /// The index of the creature in each cell. It holds only for the rest of a turn with a
    /// trampling.
    places: Vec<u32>,
}

impl Arena {
    pub fn new(game: &Game) -> Self {
        let (board, grid) = (game.board(), game.board().grid());
        let row_bits = u32::from(grid.width()).next_power_of_two().ilog2();
        let cell = |Pos { x, y }| u32::from(y) << row_bits | u32::from(x);
        let mut tiles = vec![Tile::Wall; usize::from(grid.height()) << row_bits];
        for (pos, tile) in grid.cells() {
            tiles[cell(pos) as usize] = if tile == Tile::Player { Tile::Floor } else { tile };
        }
        let hatches_in = game.hatches_in().map_or(0, |turns| turns.min(1 << 30) as u32);
        Self {
            tiles,
            row_bits,
            longest_side: grid.width().max(grid.height()).into(),
            offsets: Direction::ALL
                .map(Direction::offset)
                .map(|(dx, dy)| i32::from(dx) + (i32::from(dy) << row_bits)),
            player: cell(board.player()),
            pieces: board
                .creatures()
                .iter()
                .map(|&Creature { kind, pos }| Piece::new(cell(pos), kind))
                .collect(),
            clock: hatches_in << 1 | u32::from(game.beasts_move_next()),
            blocks_hash: 0,

            flips: Vec::new(),
            places: Vec::new(),
        }
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell as usize]
    }

    pub fn xy(&self, cell: Cell) -> (i32, i32) {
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
    pub fn end_of_train(&self, mut cell: Cell, offset: i32) -> Cell {
        while self.tile(cell) == Tile::Block {
            cell = cell.wrapping_add_signed(offset);
        }
        cell
    }

    /// No win takes fewer turns than this. The player crushes at most one creature a turn; but
    /// where a hatched beast may do some of the work, all that is sure is one more turn.
    pub fn fewest_turns(&self) -> usize {
        let may_trample =
            self.pieces.iter().any(|piece| matches!(piece.kind(), Kind::Egg | Kind::Hatched));
        if may_trample { 1 } else { self.pieces.len() }
    }

    /// A hash of the player, the creatures and the clock, and one of the whole position.
    pub fn hashes(&self) -> (u64, u64) {
        let start = u64::from(self.player) << 32 | u64::from(self.clock);
        let fold = |hash: u64, piece: &Piece| {
            (hash.rotate_left(23) ^ u64::from(piece.0)).wrapping_mul(GOLDEN)
        };
        let pieces = scramble(self.pieces.iter().fold(scramble(start), fold));
        (pieces, pieces ^ self.blocks_hash)
    }

    /// Appends the position to `words`. Two positions are equal exactly when their words are.
    pub fn store(&self, words: &mut Vec<u32>) {
        words.extend([self.player, self.clock, self.pieces.len() as u32]);
        words.extend(self.pieces.iter().map(|piece| piece.0));
        let first = words.len();
        for &cell in &self.flips {
            match words[first..].last() {
                // Those that were loaded are in order already.
                Some(&last) if last >= cell => match words[first..].binary_search(&cell) {
                    Ok(place) => _ = words.remove(first + place),
                    Err(place) => words.insert(first + place, cell),
                },
                _ => words.push(cell),
            }
        }
    }

    /// Takes on a position that an arena of the same game stored.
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

    pub fn rewind(&mut self, mark: &Mark) {
        let have_pieces_changed = self.pieces != mark.pieces;
        if have_pieces_changed {
            self.lift_pieces();
        }
        for cell in self.flips.drain(mark.flips..) {
            toggle(&mut self.tiles[cell as usize]);
        }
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
