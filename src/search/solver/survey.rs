//! Facts about all the ways to play a small map.
//!
//! Each fact is defined by the rules alone, so no change to how it is found may change it. A
//! blocked step is the same as a wait, and is never counted as a move of its own.

use super::positions::PositionSet;
use super::search_board::{Mark, SearchBoard, TurnResult};
use crate::rules::sim::{Game, Move};

/// Where a move leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MoveResult {
    Nowhere,
    Win,
    Position(u32),
}

/// The positions within some number of moves of the start, and the moves between them.
pub struct Survey {
    board: SearchBoard,
    /// The nearest to the start come first.
    positions: PositionSet,
    /// For each position of fewer than `moves` moves, in the order of [`Move::ALL`].
    exits: Vec<[MoveResult; Move::ALL.len()]>,
    moves: usize,
    par: Option<usize>,
}

impl Survey {
    /// The game must not be over.
    pub fn new(game: &Game) -> Self {
        let (board, mut positions) = (SearchBoard::new(game), PositionSet::new(1));
        positions.insert(&board);
        Self { board, positions, exits: Vec::new(), moves: 0, par: None }
    }

    /// How many positions can be reached in the moves surveyed so far.
    pub fn positions(&self) -> usize {
        self.positions.list().len()
    }

    /// The length of the shortest win, unless that is over `most_moves`, or over `most_positions`
    /// can be reached in fewer moves.
    pub fn par(&mut self, most_moves: usize, most_positions: usize) -> Option<usize> {
        while self.par.is_none() && self.moves < most_moves && self.positions() <= most_positions {
            self.extend();
        }
        self.par.filter(|&par| par <= most_moves)
    }

    /// How many lists of exactly `moves` moves win on their last.
    pub fn wins_of(&mut self, moves: usize) -> u64 {
        self.count_wins(moves).last().map_or(0, |wins| wins[0])
    }

    /// Of the wins of exactly `moves` moves, the first in the order of [`Move::ALL`].
    pub fn first_win_of(&mut self, moves: usize) -> Option<Vec<Move>> {
        let (wins, mut here) = (self.count_wins(moves), 0);
        let step = |left: usize| {
            let mut options = Move::ALL.into_iter().zip(self.exits[here]);
            options.find_map(|(next, exit)| match exit {
                MoveResult::Win if left == 0 => Some(next),
                MoveResult::Position(to) if left > 0 && wins[left - 1][to as usize] > 0 => {
                    here = to as usize;
                    Some(next)
                }
                _ => None,
            })
        };
        (0..moves).rev().map(step).collect()
    }

    /// The wins of exactly `moves` moves. Count them first, since they can be very many.
    pub fn every_win_of(&mut self, moves: usize) -> Vec<Vec<Move>> {
        let wins = self.count_wins(moves);
        let mut lines = vec![(Vec::new(), 0)];
        for left in (0..moves).rev() {
            for (line, here) in std::mem::take(&mut lines) {
                for (next, exit) in Move::ALL.into_iter().zip(self.exits[here]) {
                    let to = match exit {
                        MoveResult::Win if left == 0 => here,
                        MoveResult::Position(to) if left > 0 && wins[left - 1][to as usize] > 0 => {
                            to as usize
                        }
                        _ => continue,
                    };
                    lines.push(([&line[..], &[next]].concat(), to));
                }
            }
        }
        lines.into_iter().map(|(line, _)| line).collect()
    }

    /// Whether every position has been looked at.
    pub fn is_complete(&self) -> bool {
        self.exits.len() == self.positions()
    }

    /// One game in how many is won within `moves`, by a player who picks evenly among the moves
    /// that are not fatal, and wins at once if that is possible. The sums are in whole numbers, so
    /// they come out the same on every machine.
    pub fn odds_against_luck(&mut self, moves: usize) -> u64 {
        const CERTAIN: u64 = 1 << 63;
        self.extend_to(moves);
        let (mut shares, mut won) = (vec![0; self.positions()], 0);
        shares[0] = CERTAIN;
        for _ in 0..moves {
            let mut after = vec![0; shares.len()];
            for (exits, &share) in self.exits.iter().zip(&shares).filter(|&(_, &share)| share > 0) {
                if exits.contains(&MoveResult::Win) {
                    won += share;
                    continue;
                }
                let options =
                    exits.iter().filter(|&&exit| exit != MoveResult::Nowhere).count() as u64;
                for exit in exits {
                    if let MoveResult::Position(to) = *exit {
                        after[to as usize] += share / options;
                    }
                }
            }
            shares = after;
        }
        CERTAIN.checked_div(won).unwrap_or(u64::MAX)
    }

    /// For each length from 1 to `moves`, the wins of that length from each position.
    fn count_wins(&mut self, moves: usize) -> Vec<Vec<u64>> {
        self.extend_to(moves);
        let mut table: Vec<Vec<u64>> = Vec::new();
        for _ in 0..moves {
            let through = |exit: &MoveResult| match (*exit, table.last()) {
                (MoveResult::Win, None) => 1,
                (MoveResult::Position(to), Some(shorter)) => shorter[to as usize],
                _ => 0,
            };
            let from =
                |exits: &[MoveResult; 5]| exits.iter().map(through).fold(0, u64::saturating_add);
            let mut wins: Vec<_> = self.exits.iter().map(from).collect();
            wins.resize(self.positions(), 0);
            table.push(wins);
        }
        table
    }

    fn extend_to(&mut self, moves: usize) {
        while self.moves < moves {
            self.extend();
        }
    }

    /// Goes one move further.
    fn extend(&mut self) {
        self.moves += 1;
        let mut here = Mark::default();
        for index in self.exits.len()..self.positions() {
            self.board.load(self.positions.list().get(index));
            self.board.mark(&mut here);
            let exits = Move::ALL.map(|next| {
                let exit = match self.board.play(next) {
                    TurnResult::Blocked => return MoveResult::Nowhere,
                    TurnResult::Dead => MoveResult::Nowhere,
                    TurnResult::Won => MoveResult::Win,
                    TurnResult::Playing => {
                        MoveResult::Position(self.positions.insert(&self.board) as u32)
                    }
                };
                self.board.rewind(&here);
                exit
            });
            if exits.contains(&MoveResult::Win) {
                self.par.get_or_insert(self.moves);
            }
            self.exits.push(exits);
        }
    }
}
