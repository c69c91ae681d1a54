//! How beasts choose their steps in real time.

use std::collections::VecDeque;

use super::field::distance;
use crate::chance::Chance;
use crate::sim::{Board, Direction, Event, Grid, Pos, Tile};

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

/// For each cell, the steps to the nearest player by the way round every obstacle.
struct Scent {
    width: usize,
    steps: Vec<u16>,
}

impl Scent {
    const NO_WAY: u16 = u16::MAX;

    fn of(grid: &Grid, prey: &[Pos]) -> Self {
        let width = usize::from(grid.width());
        let mut scent =
            Self { width, steps: vec![Self::NO_WAY; width * usize::from(grid.height())] };
        let mut frontier: VecDeque<_> = prey.iter().map(|&pos| (pos, 0)).collect();
        prey.iter().for_each(|&pos| scent.mark(pos, 0));
        while let Some((pos, steps)) = frontier.pop_front() {
            for beside in Direction::ALL.map(|way| pos.toward(way)) {
                // A beast in the way will have moved on. An egg will not.
                let is_passable = match grid.get(beside) {
                    Tile::Creature(kind) => kind.moves(),
                    tile => tile == Tile::Floor,
                };
                if is_passable && scent.steps_from(beside) == Self::NO_WAY {
                    scent.mark(beside, steps + 1);
                    frontier.push_back((beside, steps + 1));
                }
            }
        }
        scent
    }

    fn steps_from(&self, pos: Pos) -> u16 {
        self.steps[self.index(pos)]
    }

    fn mark(&mut self, pos: Pos, steps: u16) {
        let index = self.index(pos);
        self.steps[index] = steps;
    }

    fn index(&self, Pos { x, y }: Pos) -> usize {
        usize::from(y) * self.width + usize::from(x)
    }
}
