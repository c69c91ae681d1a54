//! Frames to bytes, sending as few as it can.
//!
//! Ratatui's own backend spells every colour in its long form, resets the pen after each frame
//! and always moves the cursor absolutely, which is too much for the budget of a move.

use std::ops::Range;

use ratatui::layout::Position;

use super::cursor::travel;
use super::pen::{Colours, change_pen};
use super::sink::Length;
use crate::tui::frame::{Cell, Frame, Look};

const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";
const CLEAR: &str = "\x1b[m\x1b[2J";
/// With more runs than this, finding a short route costs more than it saves.
const MOST_ROUTED_RUNS: usize = 48;

/// Changed cells side by side.
struct Run {
    y: u16,
    columns: Range<u16>,
}

pub struct Painter {
    colours: Colours,
    /// What the terminal shows, if we know.
    shown: Option<Frame>,
    cursor: Option<Position>,
    /// What the terminal draws the next character with.
    pen: Look,
}

impl Painter {
    pub fn new(colours: Colours) -> Self {
        Self { colours, shown: None, cursor: None, pen: Look::default() }
    }

    /// Makes the next frame a full repaint.
    pub fn forget(&mut self) {
        *self = Self::new(self.colours);
    }

    /// What to send so that the terminal shows `frame`: nothing, if it already does.
    pub fn paint(&mut self, frame: Frame) -> String {
        let mut bytes = String::with_capacity(256) + BEGIN_UPDATE;
        let shown =
            self.shown.take().filter(|shown| shown.area() == frame.area()).unwrap_or_else(|| {
                self.forget();
                bytes.push_str(CLEAR);
                Frame::filled(frame.area(), Cell::blank(Look::default()))
            });
        let mut runs = self.changed_runs(&shown, &frame);
        if runs.len() > MOST_ROUTED_RUNS {
            runs.drain(..).for_each(|run| self.write(&run, &frame, &mut bytes));
        }
        while let Some(nearest) =
            (0..runs.len()).min_by_key(|&index| self.cost(&runs[index], &frame))
        {
            self.write(&runs.remove(nearest), &frame, &mut bytes);
        }
        self.shown = Some(frame);
        if bytes == BEGIN_UPDATE { String::new() } else { bytes + END_UPDATE }
    }

    fn changed_runs(&self, shown: &Frame, frame: &Frame) -> Vec<Run> {
        let ink = |cell| self.colours.pen_for(cell, Look::default());
        let mut runs: Vec<Run> = Vec::new();
        for (y, (old_row, new_row)) in (0..).zip(shown.rows().zip(frame.rows())) {
            for (x, (old, new)) in (0..).zip(old_row.iter().zip(new_row)) {
                if old == new || (old.symbol() == new.symbol() && ink(old) == ink(new)) {
                    continue;
                }
                match runs.last_mut() {
                    Some(run) if run.y == y && run.columns.end == x => run.columns.end += 1,
                    _ => runs.push(Run { y, columns: x..x + 1 }),
                }
            }
        }
        runs
    }

    /// The bytes that it takes to get ready for a run.
    fn cost(&self, run: &Run, frame: &Frame) -> usize {
        let first_inked = run.cells(frame).map(|(_, cell)| cell).find(|cell| !cell.is_blank());
        let pen = first_inked.map_or(self.pen, |cell| self.colours.pen_for(cell, self.pen));
        Length::of(|length| {
            travel(self.cursor, Position::new(run.columns.start, run.y), length);
            change_pen(self.pen, pen, length);
        })
    }

    fn write(&mut self, run: &Run, frame: &Frame, bytes: &mut String) {
        for (at, cell) in run.cells(frame).filter(|(_, cell)| cell.width() > 0) {
            if self.cursor != Some(at) {
                travel(self.cursor, at, bytes);
            }
            let pen = self.colours.pen_for(cell, self.pen);
            change_pen(self.pen, pen, bytes);
            bytes.push_str(cell.symbol());
            self.pen = pen;

            // Terminals disagree on where the cursor is after the last column, and after a
            // glyph made of several characters.
            let next = at.x + cell.width();
            let is_certain = next < frame.area().width && cell.symbol().chars().nth(1).is_none();
            self.cursor = is_certain.then_some(Position::new(next, at.y));
        }
    }
}

impl Run {
    fn cells<'a>(&self, frame: &'a Frame) -> impl Iterator<Item = (Position, &'a Cell)> {
        let (row, y) = (frame.row(self.y), self.y);
        self.columns.clone().map(move |x| (Position::new(x, y), &row[usize::from(x)]))
    }
}
