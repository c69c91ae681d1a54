//! Two tests that rule out a win within some number of turns, without playing any.
//!
//! The first counts moves. The player crushes the creatures in some order, at most one a turn. Each
//! way to crush one needs so many moves right, left, down and up before it. One move may serve
//! several crushes, but it goes in only one direction. If no order and no choice of ways keeps the
//! sum of those four within the turns, there is no win.
//!
//! The second test, in [`tour`], asks where and when each crush can come. It is far stronger, but
//! is quick only as part of a depth-first search, and knows nothing of creatures that push.
//!
//! Neither test may ever rule out a win that exists, so each rule comes with its argument.

mod lines;
mod orders;
mod reach;
mod scene;
#[cfg(test)]
mod tests;
mod tour;
mod track;
mod walks;
mod way;

use std::cmp::Reverse;

use super::search_board::{CellIndex, SearchBoard};
use crate::rules::sim::{Firmness, Occupant};
use lines::{Axis, LONGEST, Lines};
use orders::{MAX_VICTIMS, Orders};
use scene::{Scene, Victim};
pub use tour::Prospects;
use tour::Tours;

pub struct Bound {
    /// The rows and the columns, unless the map is too large for them.
    lines: Option<[Lines; 2]>,
    /// Kept between tests only so that they allocate nothing.
    victims: Vec<Victim>,
    orders: Orders,
    tours: Tours,
}

impl Bound {
    pub fn new(board: &SearchBoard) -> Self {
        let lines_along = |axis: Axis| {
            let mut lines = Lines { blocks: [0; LONGEST as usize], walls: [0; LONGEST as usize] };
            for cell in board.cells() {
                let (tile, (place, line)) = (board.tile(cell), axis.place(board.xy(cell)));
                if tile.is_pushable() {
                    lines.blocks[line as usize] |= 1 << place;
                } else if tile.occupant() == Occupant::Nobody && tile.firmness() != Firmness::None {
                    lines.walls[line as usize] |= 1 << place;
                }
            }
            lines
        };
        let lines = (board.longest_side() <= LONGEST).then(|| Axis::BOTH.map(lines_along));
        Self { lines, victims: Vec::new(), orders: Orders::default(), tours: Tours::default() }
    }

    /// Takes note that a block has entered or left each of these cells.
    pub fn flip(&mut self, board: &SearchBoard, cells: &[CellIndex]) {
        let Some([rows, columns]) = &mut self.lines else { return };
        for (x, y) in cells.iter().map(|&cell| board.xy(cell)) {
            rows.blocks[y as usize] ^= 1 << x;
            columns.blocks[x as usize] ^= 1 << y;
        }
    }

    /// No win takes fewer turns than this.
    pub fn fewest_turns(&mut self, board: &SearchBoard) -> usize {
        let least = board.fewest_turns();
        (least..usize::MAX).find(|&turns| self.allows(board, turns)).unwrap_or(least)
    }

    /// If this is false, nothing wins within `turns`. The `prospects` must be those that the
    /// position before handed on, in a depth-first search, or none at its start.
    pub fn has_tour(
        &mut self,
        board: &SearchBoard,
        turns: u8,
        prospects: &mut Option<Prospects>,
    ) -> bool {
        if usize::from(turns) < board.fewest_turns() {
            return false;
        }
        let Some(lines) = &self.lines else { return true };
        let scene = Scene::new(board, lines, turns.into(), &mut self.victims);
        *prospects = prospects.or_else(|| self.tours.begin(&scene, &self.victims));
        prospects.as_mut().is_none_or(|it| self.tours.narrow(&scene, &self.victims, it))
    }

    /// How much [`Self::has_tour`] has done since the last call, in units like a creature's move.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.tours.work)
    }

    /// If this is false, nothing wins within `turns`.
    pub fn allows(&mut self, board: &SearchBoard, turns: usize) -> bool {
        if turns < board.fewest_turns() {
            return false;
        }
        let (Some(lines), Ok(turns)) = (&self.lines, u8::try_from(turns).map(i32::from)) else {
            return true;
        };
        let victims = &mut self.victims;
        let scene = Scene::new(board, lines, turns, victims);
        let (player, help, chases) = (scene.player, scene.help, board.chases_before(turns));
        // Each push, by the player or by a creature, crushes one at most.
        if victims.len() as i32 > turns + help {
            return false;
        }

        // The farthest creatures have the fewest ways, so they are weighed first.
        victims.sort_unstable_by_key(|victim| Reverse(victim.distance(player)));
        let is_left_to_player =
            |victim: &&Victim| help == 0 || !victims.iter().any(|it| it.threatens(victim, chases));
        let (mut chosen, mut count) = ([victims[0]; MAX_VICTIMS], 0);
        for (slot, &victim) in chosen.iter_mut().zip(victims.iter().filter(is_left_to_player)) {
            (*slot, count) = (victim, count + 1);
        }
        if count == 0 {
            // Whatever the creatures do to each other, the last of them is left to the player.
            return victims.iter().rev().any(|&last| self.orders.any_fits(&scene, &[last]));
        }
        self.orders.any_fits(&scene, &chosen[..count])
    }
}
