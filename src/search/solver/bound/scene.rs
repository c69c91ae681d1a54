//! A position as the bound sees it.

use super::lines::Lines;
use crate::rules::sim::Kind;
use crate::search::solver::search_board::{Piece, SearchBoard};

/// A position, and the turns that are left to win it.
pub struct Scene<'a> {
    pub board: &'a SearchBoard,
    /// The rows and the columns.
    pub lines: &'a [Lines; 2],
    pub player: (i32, i32),
    pub turns: i32,
    /// The most pushes that the creatures can make between them.
    pub help: i32,
}

impl<'a> Scene<'a> {
    /// It also sets `victims` to the creatures, in their order.
    pub fn new(
        board: &'a SearchBoard,
        lines: &'a [Lines; 2],
        turns: i32,
        victims: &mut Vec<Victim>,
    ) -> Self {
        victims.clear();
        victims.extend(board.pieces().iter().map(|&piece| Victim::new(board, piece, turns)));
        let help = victims.iter().map(|victim| victim.pushes(board.chases_before(turns))).sum();
        Self { board, lines, player: board.xy(board.player()), turns, help }
    }
}

/// A creature, and the most that it can do in the turns that are left.
#[derive(Clone, Copy)]
pub struct Victim {
    pub xy: (i32, i32),
    /// What it is on the last turn. An egg is no easier to crush than what it becomes.
    pub kind: Kind,
    /// How many chases it sits out, as an egg.
    pub asleep_for: i32,
}

impl Victim {
    pub fn new(board: &SearchBoard, piece: Piece, turns: i32) -> Self {
        let (xy, kind) = (board.xy(piece.cell()), piece.kind());
        match (kind.hatches_into(), board.hatches_in()) {
            (Some(kind), Some(hatch)) if hatch < turns as usize => {
                Self { xy, kind, asleep_for: board.chases_before(hatch as i32 + 1) }
            }
            _ => Self { xy, kind, asleep_for: if kind.moves() { 0 } else { i32::MAX } },
        }
    }

    pub fn distance(&self, (x, y): (i32, i32)) -> i32 {
        (self.xy.0 - x).abs() + (self.xy.1 - y).abs()
    }

    pub fn steps(&self, chases: i32) -> i32 {
        (chases - self.asleep_for).max(0)
    }

    /// The most pushes that it can make.
    pub fn pushes(&self, chases: i32) -> i32 {
        if self.kind.pushes() { self.steps(chases) } else { 0 }
    }

    /// Whether it may crush `other`. For that the two must come into one row or column, with a
    /// step of its own left for the push.
    pub fn threatens(&self, other: &Self, chases: i32) -> bool {
        let out_of_line = (self.xy.0 - other.xy.0).abs().min((self.xy.1 - other.xy.1).abs());
        self.xy != other.xy
            && self.pushes(chases) > 0
            && out_of_line < self.steps(chases) + other.steps(chases)
    }
}
