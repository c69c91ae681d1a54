//! The rules again, arranged for search. A property test holds them to the simulation.

use super::{BEASTS_MOVE, CellIndex, Piece, SearchBoard, scramble, toggle};
use crate::rules::sim::{Direction, Move, Occupant, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnResult {
    Playing,
    Won,
    Dead,
    /// The step is blocked, so it would be a wait. Nothing was played.
    Blocked,
}

impl SearchBoard {
    /// Plays a turn. After a death the board must be rewound or loaded.
    pub fn play(&mut self, next: Move) -> TurnResult {
        let aim = self.player;
        if let Some(direction) = next.direction() {
            let offset = self.offsets[direction as usize];
            let to = aim.wrapping_add_signed(offset);
            let ahead = self.tile(to);
            if ahead.is_pushable() {
                if !self.can_push(to, offset) {
                    return TurnResult::Blocked;
                }
                self.push(to, offset);
            } else if !ahead.is_open() {
                return if ahead.is_deadly() { TurnResult::Dead } else { TurnResult::Blocked };
            }
            self.player = to;
            if self.pieces.is_empty() {
                return TurnResult::Won;
            }
        }
        if self.clock & BEASTS_MOVE != 0 && !self.chase(aim) {
            return TurnResult::Dead;
        }
        self.clock ^= BEASTS_MOVE;
        if self.clock > BEASTS_MOVE {
            self.count_down_eggs();
        }
        TurnResult::Playing
    }

    /// Returns whether the player lives.
    fn chase(&mut self, aim: CellIndex) -> bool {
        let (aim_x, aim_y) = self.xy(aim);
        let (mut lives, mut has_trampled) = (true, false);
        for index in 0..self.pieces.len() {
            let piece = self.pieces[index];
            let (from, kind) = (piece.cell(), piece.kind());
            let (x, y) = self.xy(from);
            let Some(offset) = self.nearest_option(piece, aim_x - x, aim_y - y) else { continue };
            let to = from.wrapping_add_signed(offset);
            let front = self.end_of_train(to, offset);
            if front == self.player {
                lives = false;
                break;
            }
            if front != to {
                if self.tile(front).creature().is_some() {
                    if !std::mem::replace(&mut has_trampled, true) {
                        self.index_places();
                    }
                    self.pieces[self.places[front as usize] as usize] = Piece::TRAMPLED;
                }
                self.move_train(to, front);
            }
            self.tiles[from as usize] = Tile::Floor;
            self.tiles[to as usize] = Tile::Creature(kind);
            self.pieces[index] = Piece::new(to, kind);
            if has_trampled {
                self.places[to as usize] = index as u32;
            }
        }
        if has_trampled {
            self.pieces.retain(|&piece| piece != Piece::TRAMPLED);
        }
        lives
    }

    /// Without this index, each trampling would search the whole list of pieces.
    fn index_places(&mut self) {
        self.places.resize(self.tiles.len(), 0);
        for (index, piece) in (0..).zip(&self.pieces) {
            self.places[piece.cell() as usize] = index;
        }
    }

    /// The offset of the step toward an aim that is `dx` and `dy` away.
    fn nearest_option(&self, piece: Piece, dx: i32, dy: i32) -> Option<i32> {
        let from = piece.cell();
        if piece == Piece::TRAMPLED || !piece.kind().moves() {
            return None;
        }
        // A key is what a step adds to the squared distance. Its low three bits break ties.
        let key = |direction: Direction| {
            let (across, down) = direction.offset();
            let (across, down) = (i32::from(across), i32::from(down));
            (across * (across - 2 * dx) + down * (down - 2 * dy)) << 3 | direction as i32
        };
        let mut best = i32::MAX;
        // Without the pushes, this loop is small enough for the compiler to unroll.
        for &direction in &Direction::ALL {
            let is_open = self.is_open(from.wrapping_add_signed(self.offsets[direction as usize]));
            best = best.min(std::hint::select_unpredictable(is_open, key(direction), i32::MAX));
        }
        if piece.kind().pushes() {
            for &direction in &Direction::ALL {
                let offset = self.offsets[direction as usize];
                let to = from.wrapping_add_signed(offset);
                if direction.is_straight() && self.has_block(to) && self.can_push(to, offset) {
                    best = best.min(key(direction));
                }
            }
        }
        (best != i32::MAX).then(|| self.offsets[(best & 7) as usize])
    }

    fn can_push(&self, rear: CellIndex, offset: i32) -> bool {
        let seen = |cell| if cell == self.player { Tile::Player } else { self.tile(cell) };
        let front = self.end_of_train(rear, offset);
        let ahead = seen(front);
        match ahead.occupant() {
            Occupant::Nobody => ahead.is_open() || ahead.destroys_blocks(),
            Occupant::Player | Occupant::Creature(_) => {
                ahead.is_pinned_by(seen(front.wrapping_add_signed(offset)))
            }
        }
    }

    /// The player's push of a train that can move.
    fn push(&mut self, rear: CellIndex, offset: i32) {
        let front = self.end_of_train(rear, offset);
        if self.tile(front).creature().is_some() {
            self.pieces.retain(|piece| piece.cell() != front);
        }
        self.move_train(rear, front);
    }

    /// Leaves the rear cell as floor, and covers whatever was in front.
    fn move_train(&mut self, rear: CellIndex, front: CellIndex) {
        if !self.tile(front).destroys_blocks() {
            self.flip(front);
        }
        self.flip(rear);
    }

    fn flip(&mut self, cell: CellIndex) {
        toggle(&mut self.tiles[cell as usize]);
        self.flips.push(cell);
        self.blocks_hash ^= scramble(cell.into());
    }

    /// Counts a turn off the eggs' time, and hatches them when it runs out.
    fn count_down_eggs(&mut self) {
        self.clock -= 2;
        if !self.pieces.iter().any(|piece| piece.kind().hatches()) {
            self.clock &= BEASTS_MOVE;
        } else if self.clock <= BEASTS_MOVE {
            for piece in &mut self.pieces {
                if let Some(kind) = piece.kind().hatches_into() {
                    *piece = Piece::new(piece.cell(), kind);
                }
            }
            self.place_pieces();
        }
    }
}
