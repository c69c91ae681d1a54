//! How beasts choose their steps in real time.

use super::safety::distance;
use super::scent::Scent;
use crate::chance::Chance;
use crate::sim::{Board, Direction, Event, Pos};

/// One step in this many goes anywhere, so that no beast paces behind a block for ever.
const STRAYING: u32 = 4;
const SMART_STRAYING: u32 = 8;

/// Moves each creature once toward the nearest of `prey`. One that is beside a player strikes.
pub fn hunt(board: &mut Board, prey: &[Pos], is_smart: bool, chance: &mut Chance) -> Option<Event> {
    let scent = is_smart.then(|| Scent::of(board.grid(), prey));
    let straying = if is_smart { SMART_STRAYING } else { STRAYING };
    board.chase_by(|board, index| {
        let pos = board.creatures()[index].pos;
        if distance(pos, prey) > 1 && chance.below(straying) == 0 {
            let whim = pos.toward(chance.pick(&Direction::ALL)?);
            return board.best_step(index, |to| to.distance_squared(whim));
        }
        board.best_step(index, |to| {
            let straight_line = prey.iter().map(|&player| to.distance_squared(player)).min();
            (scent.as_ref().map(|scent| scent.steps_from(to)), straight_line)
        })
    })
}
