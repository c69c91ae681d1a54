//! A line of moves that is typed and mended before any of it is played.

use crate::rules::sim::Move;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineEdit {
    Add(Move),
    /// Takes out the move before the cursor.
    Erase,
    EraseAll,
    /// Puts back the move that was erased last.
    Restore,
    /// Takes the cursor this many moves to the right.
    Go(isize),
}

#[derive(Debug, Clone)]
pub struct SealedLine {
    moves: Vec<Move>,
    /// How many moves are before it.
    cursor: usize,
    erased: Vec<Move>,
    limit: usize,
}

impl SealedLine {
    pub fn new(mut moves: Vec<Move>, limit: usize) -> Self {
        moves.truncate(limit);
        Self { cursor: moves.len(), moves, erased: Vec::new(), limit }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() >= self.limit
    }

    pub fn edit(&mut self, edit: LineEdit) {
        match edit {
            LineEdit::Add(_) | LineEdit::Restore if self.is_full() => {}
            LineEdit::Add(next) => self.insert(next),
            LineEdit::Restore => {
                if let Some(next) = self.erased.pop() {
                    self.insert(next);
                }
            }
            LineEdit::Erase if self.cursor == 0 => {}
            LineEdit::Erase => {
                self.cursor -= 1;
                self.erased.push(self.moves.remove(self.cursor));
            }
            LineEdit::EraseAll => {
                self.erased.extend(self.moves.drain(..).rev());
                self.cursor = 0;
            }
            LineEdit::Go(distance) => {
                self.cursor = self.cursor.saturating_add_signed(distance).min(self.moves.len())
            }
        }
    }

    fn insert(&mut self, next: Move) {
        self.moves.insert(self.cursor, next);
        self.cursor += 1;
    }
}
