//! Breadth-first search on the simulation itself, which the solver's proofs are held to.

use std::collections::{HashSet, VecDeque};

use super::{Game, Move, Status};

/// The length of the shortest win, if there is one.
pub fn shortest_win(start: &Game) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(game) = queue.pop_front() {
        if game.status() == Status::Won {
            return Some(game.turns());
        }
        for next in [Move::Up, Move::Down, Move::Left, Move::Right, Move::Wait] {
            let mut after = game.clone();
            if after.play(next) != Status::Dead && seen.insert(after.position()) {
                queue.push_back(after);
            }
        }
    }
    None
}
