//! Frames to bytes, sending as few as it can.
//!
//! Ratatui's own backend spells every colour in its long form, resets the pen after each frame
//! and always moves the cursor absolutely, which is too much for the budget of a move.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::cursor::travel;
use super::pen::{Colours, Pen, is_blank};

const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";
const CLEAR: &str = "\x1b[m\x1b[2J";
/// The symbol of a cell that the wide glyph to its left covers.
const COVERED: &str = "";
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
    shown: Option<Buffer>,
    cursor: Option<Position>,
    pen: Pen,
}

impl Painter {
    pub fn new(colours: Colours) -> Self {
        Self { colours, shown: None, cursor: None, pen: Pen::default() }
    }

    /// Makes the next frame a full repaint.
    pub fn forget(&mut self) {
        *self = Self::new(self.colours);
    }

    /// What to send so that the terminal shows `frame`: nothing, if it already does.
    pub fn paint(&mut self, mut frame: Buffer) -> String {
        self.settle(&mut frame);
        let mut bytes = String::new();
        let shown =
            self.shown.take().filter(|shown| shown.area == frame.area).unwrap_or_else(|| {
                self.forget();
                bytes.push_str(CLEAR);
                Buffer::empty(frame.area)
            });

        let mut runs = changed_runs(&shown, &frame);
        if runs.len() > MOST_ROUTED_RUNS {
            runs.drain(..).for_each(|run| self.write(&run, &frame, &mut bytes));
        }
        while let Some(nearest) =
            (0..runs.len()).min_by_key(|&index| self.cost(&runs[index], &frame))
        {
            self.write(&runs.remove(nearest), &frame, &mut bytes);
        }
        self.shown = Some(frame);
        if bytes.is_empty() { bytes } else { [BEGIN_UPDATE, &bytes, END_UPDATE].concat() }
    }

    /// Rewrites the frame so that two cells are equal exactly when they look the same.
    fn settle(&self, frame: &mut Buffer) {
        for row in frame.content.chunks_mut(usize::from(frame.area.width).max(1)) {
            let mut covered = 0;
            for cell in row {
                if covered > 0 {
                    *cell = Cell::new(COVERED);
                    covered -= 1;
                    continue;
                }
                covered = cell.symbol().cell_width().saturating_sub(1);
                cell.bg = self.colours.nearest(cell.bg);
                if is_blank(cell) {
                    (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
                } else {
                    cell.fg = self.colours.nearest(cell.fg);
                }
            }
        }
    }

    /// The bytes that it takes to get ready for a run.
    fn cost(&self, run: &Run, frame: &Buffer) -> usize {
        let first_inked =
            run.columns.clone().map(|x| &frame[(x, run.y)]).find(|cell| !is_blank(cell));
        let pen = first_inked.map_or(self.pen, |cell| self.pen.for_cell(cell));
        travel(self.cursor, Position::new(run.columns.start, run.y)).len()
            + self.pen.change_to(pen).len()
    }

    fn write(&mut self, run: &Run, frame: &Buffer, bytes: &mut String) {
        for at in run.columns.clone().map(|x| Position::new(x, run.y)) {
            let cell = &frame[at];
            let symbol = cell.symbol();
            if symbol == COVERED {
                continue;
            }
            if self.cursor != Some(at) {
                bytes.push_str(&travel(self.cursor, at));
            }
            let pen = self.pen.for_cell(cell);
            bytes.push_str(&self.pen.change_to(pen));
            bytes.push_str(symbol);
            self.pen = pen;

            // Terminals disagree on where the cursor is after the last column, and after a
            // glyph made of several characters.
            let next = at.x + symbol.cell_width();
            let is_certain = next < frame.area.width && symbol.chars().nth(1).is_none();
            self.cursor = is_certain.then_some(Position::new(next, at.y));
        }
    }
}

fn changed_runs(shown: &Buffer, frame: &Buffer) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let cells = frame.area.positions().zip(shown.content.iter().zip(&frame.content));
    for (Position { x, y }, _) in cells.filter(|(_, (old, new))| old != new) {
        match runs.last_mut() {
            Some(run) if run.y == y && run.columns.end == x => run.columns.end += 1,
            _ => runs.push(Run { y, columns: x..x + 1 }),
        }
    }
    runs
}
