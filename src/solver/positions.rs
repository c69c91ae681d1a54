//! Many stored positions, and the moves between them.

use super::search_board::SearchBoard;
use crate::sim::Move;

/// Positions end to end, so that none has an allocation of its own.
#[derive(Default)]
pub struct Positions {
    words: Vec<u32>,
    ends: Vec<u32>,
}

impl Positions {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.words.len() + self.ends.len())
    }

    pub fn get(&self, index: usize) -> &[u32] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.words[start as usize..self.ends[index] as usize]
    }

    pub fn push(&mut self, board: &SearchBoard) {
        board.store(&mut self.words);
        self.ends.push(self.words.len() as u32);
    }

    pub fn pop(&mut self) {
        self.ends.pop();
        self.words.truncate(self.ends.last().map_or(0, |&end| end as usize));
    }
}

/// A move, and the index of the position that it was played from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(u32);

impl Link {
    pub fn new(parent: usize, played: Move) -> Self {
        Self((parent as u32) << 3 | played as u32)
    }

    pub fn parent(self) -> usize {
        (self.0 >> 3) as usize
    }

    pub fn played(self) -> Move {
        Move::ALL[(self.0 & 7) as usize]
    }
}
