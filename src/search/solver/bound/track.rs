//! How soon the player can make one certain crush, by what it takes to gather its blocks.
//!
//! The arguments are for a push to the right, with no creature that pushes. They rest on the two
//! facts in [`super::reach`]. A detour is a move that has to be taken back, and so costs two.

use super::lines::{Axis, Cells, LONGEST, Sense};
use super::scene::Scene;

/// A row or a column, turned so that the push goes to the right.
#[derive(Clone, Copy)]
pub struct Track {
    sense: Sense,
    blocks: Cells,
    walls: Cells,
    /// The free cells whose column has a block between this row and the player's.
    fillable: Cells,
    /// Those of them with two or more.
    doubly: Cells,
    /// The player's column.
    player: i32,
    /// How many rows away the player is.
    aside: i32,
}

/// A walk to a crush with as few moves left as it can have.
struct Walk {
    moves: i32,
    moves_left: i32,
    /// The columns that such a walk can be in, before the push.
    leftmost: i32,
    rightmost: i32,
}

impl Track {
    pub fn new(scene: &Scene<'_>, axis: Axis, sense: Sense, line: i32) -> Self {
        let (lines, (player, own_line)) = (&scene.lines[axis as usize], axis.place(scene.player));
        let (blocks, walls) = (lines.blocks[line as usize], lines.walls[line as usize]);
        let between = line.min(own_line) + 1..line.max(own_line);
        let (one, two) = between
            .map(|line| lines.blocks[line as usize])
            .fold((0, 0), |(one, two), blocks| (one | blocks, two | one & blocks));
        Self {
            sense,
            blocks: sense.turn_cells(blocks),
            walls: sense.turn_cells(walls),
            fillable: sense.turn_cells(one & !blocks & !walls),
            doubly: sense.turn_cells(two & !blocks & !walls),
            player: sense.turn_place(player),
            aside: (line - own_line).abs(),
        }
    }

    pub fn has_wall_behind(&self, place: i32) -> bool {
        has(self.walls, self.sense.turn_place(place) + 1)
    }

    /// The lengths of train that may crush at `place` within `turns`.
    pub fn lengths(&self, place: i32, turns: i32) -> impl Iterator<Item = i32> {
        let crush = self.sense.turn_place(place);
        // The player needs a cell to push from.
        (1..count(self.room(crush) & !past(crush - 1)))
            .map(move |length| (length, self.walk(crush, length)))
            // Once a train takes a move left, each longer one takes a longer walk.
            .take_while(move |(_, walk)| walk.moves <= turns || walk.moves_left == 0)
            .map(|(length, _)| length)
    }

    /// The fewest moves up to and with a crush at `place`, by a train of this `length`.
    pub fn moves(&self, place: i32, length: i32) -> i32 {
        let crush = self.sense.turn_place(place);
        let walk = self.walk(crush, length);

        // The train and its pin are made of blocks in the row, and of blocks that are pushed into
        // it from above or below. No block in or before the leftmost column can move right.
        let needed = length + i32::from(!has(self.walls, crush + 1));
        let room = self.room(crush) & past(walk.leftmost);
        let fillable = self.fillable & !past(walk.rightmost);
        let lacking = |last_column| {
            let cells = room & !past(last_column);
            needed - count(self.blocks & cells) - self.fills(fillable & cells)
        };

        // Without a detour the player stays in the row once there, and leaves only free cells
        // behind. So it is of no use to move left there, and the cell cannot be cleared.
        if !has(self.blocks, crush)
            && has(self.blocks | self.walls | fillable, crush + 1)
            && (self.aside > 0 || walk.moves_left == 0)
            && lacking(crush + 1) <= 0
        {
            return walk.moves;
        }
        // With one, a block can also come from any column that the player gets beyond. Each detour
        // adds one block at most. Sideways it adds one column, whose cell has a block or can be
        // filled. Up or down it adds one move toward the row, which helps to fill only its own
        // column. A player who starts in the row must leave it, and the move back fills nothing.
        let detours = lacking((crush + 1).max(walk.rightmost - 1)) + i32::from(self.aside == 0);
        walk.moves + 2 * detours.max(1)
    }

    /// How many of these fillable `cells` can be filled without a detour.
    ///
    /// Each takes a move toward the row, but not the last, with a train that reaches all the way.
    /// So all of those trains but one have two blocks or more.
    fn fills(&self, cells: Cells) -> i32 {
        if cells == 0 {
            return 0;
        }
        let most = count(cells & self.doubly) + i32::from(cells & !self.doubly != 0);
        most.min(self.aside - 1)
    }

    fn walk(&self, crush: i32, length: i32) -> Walk {
        let &Self { blocks, walls, player, .. } = self;
        let stand = crush - length - 1;
        let is_ready = crush > player && !has(blocks, crush) && has(blocks | walls, crush + 1);
        let (moves_left, leftmost, rightmost) = if is_ready {
            // Only a move left adds to the blocks between the player and the crush, and one at
            // most. A push up or down changes no column but the player's own.
            let ahead = blocks & self.room(crush) & past(player) & !past(crush);
            let left = (length - count(ahead)).max(0);
            (left, player - left, stand + left)
        } else {
            // To clear the cell, or to put a pin behind it and leave it clear, the player must be
            // in its column or past it.
            (player.max(crush) - stand, player.min(stand), player.max(crush))
        };
        let moves = stand + 1 - player + 2 * moves_left + self.aside;
        Walk { moves, moves_left, leftmost, rightmost }
    }

    /// The cells between the walls on either side of `column`. No block passes a wall.
    fn room(&self, column: i32) -> Cells {
        let before = (self.walls & !past(column)).ilog2() as i32;
        let after = (self.walls & past(column)).trailing_zeros() as i32;
        past(before) & !past(after - 1)
    }
}

/// The cells to the right of `column`. Off the line, it counts as the wall at that end.
fn past(column: i32) -> Cells {
    Sense::Forward.past(column.clamp(0, LONGEST - 1))
}

fn has(cells: Cells, column: i32) -> bool {
    cells >> column & 1 != 0
}

fn count(cells: Cells) -> i32 {
    cells.count_ones() as i32
}
