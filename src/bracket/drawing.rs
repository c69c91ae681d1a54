//! The drawing, a row at a time, so that a screen pays only for the rows that it shows.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Bracket, Slot};

/// The underscores before and after a name.
const TRIM: usize = 2;

pub struct Drawing<'a> {
    bracket: &'a Bracket,
    rounds: Vec<Band>,
}

/// The columns that a round's names take, underscores included.
#[derive(Clone, Copy)]
struct Band {
    left: usize,
    width: usize,
}

/// A name, or one cell of the diagonal that leads on from it.
pub struct Piece {
    pub column: usize,
    pub width: usize,
    pub text: String,
    pub slot: Slot,
    pub is_name: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(bracket: &'a Bracket) -> Self {
        let mut left = 0;
        let band = |round| {
            let labels =
                (0..bracket.slots_in(round)).map(|index| bracket.label(Slot { round, index }));
            let band = Band { left, width: labels.map(str::width).max().unwrap_or(0) + TRIM };
            left += band.width + (1 << round);
            band
        };
        Self { bracket, rounds: (0..=bracket.summit().round).map(band).collect() }
    }

    pub fn height(&self) -> usize {
        2 * self.bracket.slots_in(0) - 1
    }

    pub fn width(&self) -> usize {
        self.columns(self.bracket.summit()).end
    }

    /// The width if the widest name went all the way. Room for that keeps a view from shifting.
    pub fn width_at_most(&self) -> usize {
        let widest = self.rounds[0].width;
        self.width() + self.rounds.iter().map(|band| widest - band.width).sum::<usize>()
    }

    pub fn row_of(slot: Slot) -> usize {
        ((2 * slot.index + 1) << slot.round) - 1
    }

    pub fn columns(&self, slot: Slot) -> std::ops::Range<usize> {
        let Band { left, width } = self.rounds[slot.round];
        left..left + width
    }

    /// What a row holds, from the left.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Piece> {
        (0..self.rounds.len()).flat_map(move |round| {
            // Each slot of a round has an equal share of the rows, and its name is in the middle.
            let slot = Slot { round, index: row >> (round + 1) };
            let name = (row == Self::row_of(slot)).then(|| self.name(slot));
            name.into_iter().chain(self.diagonal(slot, row))
        })
    }

    fn name(&self, slot: Slot) -> Piece {
        let (label, columns) = (self.bracket.label(slot), self.columns(slot));
        let text = format!("_{label}{}", "_".repeat(columns.len() - label.width() - 1));
        Piece { column: columns.start, width: columns.len(), text, slot, is_name: true }
    }

    /// The upper slot's line starts on the row below its name, and the lower one's on its own row.
    fn diagonal(&self, slot: Slot, row: usize) -> Option<Piece> {
        let (stroke, along) = match slot.index % 2 {
            _ if slot == self.bracket.summit() => return None,
            0 => ("\\", row.checked_sub(Self::row_of(slot) + 1)?),
            _ => ("/", Self::row_of(slot).checked_sub(row)?),
        };
        Some(Piece {
            column: self.columns(slot).end + along,
            width: 1,
            text: stroke.to_owned(),
            slot,
            is_name: false,
        })
    }
}

impl fmt::Display for Bracket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawing = Drawing::new(self);
        let blanks = " ".repeat(drawing.width());
        for row in 0..drawing.height() {
            let mut column = 0;
            for piece in drawing.row(row) {
                write!(f, "{}{}", &blanks[column..piece.column], piece.text)?;
                column = piece.column + piece.width;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
