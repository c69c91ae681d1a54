//! A frame being drawn. Whatever falls outside it is clipped, at any size down to nothing.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::frame::{Cell, Frame, Look};
use crate::tui::keys::Keymap;
use crate::tui::settings::Settings;
use crate::tui::theme::{Role, Theme, stand_in};

pub struct Canvas<'a> {
    frame: Frame,
    /// The theme's own colours, which whatever has none is given.
    base: Look,
    pub theme: &'a Theme,
    pub keys: &'a Keymap,
    pub settings: &'a Settings,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, theme: &'a Theme, settings: &'a Settings) -> Self {
        let Look { fg, bg, .. } = Look::default().patched(theme.style(Role::Text));
        let base = Look { fg, bg, ..Look::default() };
        Self {
            frame: Frame::filled(area, Cell::blank(base)),
            base,
            theme,
            keys: &settings.keys,
            settings,
        }
    }

    pub fn area(&self) -> Rect {
        self.frame.area()
    }

    pub fn finish(self) -> Frame {
        self.frame
    }

    /// Draws one of ratatui's widgets, leaving alone the cells that it does.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let mut buffer = Buffer::empty(area.intersection(self.area()));
        if !buffer.area.is_empty() {
            widget.render(buffer.area, &mut buffer);
        }
        let mut covered_until = Position::ORIGIN;
        for (at, cell) in buffer.area.positions().zip(&buffer.content) {
            if *cell != ratatui::buffer::Cell::EMPTY
                && (at.y, at.x) >= (covered_until.y, covered_until.x)
            {
                let style = Style::new().fg(cell.fg).bg(cell.bg).add_modifier(cell.modifier);
                self.put(at, cell.symbol(), style);
                covered_until = Position { x: at.x + cell.symbol().cell_width(), ..at };
            }
        }
    }

    /// Draws on the top row of `area`. The line's own style fills that row.
    pub fn line(&mut self, area: Rect, line: Line<'_>) {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return;
        }
        if line.style != Style::new() {
            self.fill(Rect { height: 1, ..area }, self.base.patched(line.style));
        }
        let mut cells = Vec::with_capacity(area.width.into());
        for span in &line.spans {
            self.set_type(&span.content, line.style.patch(span.style), &mut cells);
        }
        let spare = area.width.saturating_sub(cells.len().try_into().unwrap_or(u16::MAX));
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        self.frame.put(Position::new(area.x + indent, area.y), &cells, area.width - indent);
    }

    /// Draws lines from the top of `area`, as many as fit.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    /// Replaces the cells from `at` with `text`.
    pub fn put(&mut self, at: Position, text: &str, style: Style) {
        let mut cells = Vec::new();
        self.set_type(text, style, &mut cells);
        self.put_cells(at, &cells);
    }

    pub fn put_cells(&mut self, at: Position, cells: &[Cell]) {
        self.frame.put(at, cells, u16::MAX);
    }

    /// Adds the cells of `text`. All text passes here, so an ASCII theme keeps its promise, and
    /// no control character is drawn.
    pub fn set_type(&self, text: &str, style: Style, cells: &mut Vec<Cell>) {
        let look = self.base.patched(style);
        if text.is_ascii() {
            let shown = text.bytes().filter(|byte| !byte.is_ascii_control());
            return cells.extend(shown.map(|byte| Cell::ascii(byte, look)));
        }
        for glyph in Span::raw(text).styled_graphemes(Style::new()) {
            // Terminals disagree on how wide joined and modified emoji are, but not on their first.
            let symbol = match glyph.symbol.char_indices().nth(1) {
                Some((end, next)) if !is_accent(next) => &glyph.symbol[..end],
                _ => glyph.symbol,
            };
            let width = symbol.cell_width().min(u8::MAX.into()) as u8;
            if self.theme.is_ascii() {
                let bytes = [stand_in(symbol)].into_iter().chain(std::iter::repeat(b' '));
                cells.extend(bytes.take(width.into()).map(|byte| Cell::ascii(byte, look)));
            } else {
                cells.extend(Cell::of_glyph(symbol, width, look));
            }
        }
    }

    pub fn restyle(&mut self, at: Position, style: Style) {
        self.frame.restyle(at, style);
    }

    /// Blanks `area`, and any wide glyph that would reach into it.
    pub fn clear(&mut self, area: Rect) {
        self.fill(area, self.base);
    }

    fn fill(&mut self, area: Rect, look: Look) {
        let area = area.intersection(self.area());
        let blanks = vec![Cell::blank(look); area.width.into()];
        area.rows().for_each(|row| self.put_cells(row.as_position(), &blanks));
    }
}

/// Whether a character that follows another in a glyph leaves it the same glyph on any terminal.
fn is_accent(next: char) -> bool {
    !matches!(next, '\u{200d}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
