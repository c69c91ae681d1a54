//! A frame being drawn. Whatever falls outside it is clipped, at any size down to nothing.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::keys::Keymap;
use crate::tui::settings::Settings;
use crate::tui::theme::Theme;

pub struct Canvas<'a> {
    buffer: Buffer,
    pub theme: &'a Theme,
    pub keys: &'a Keymap,
    pub settings: &'a Settings,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, theme: &'a Theme, settings: &'a Settings) -> Self {
        Self { buffer: Buffer::empty(area), theme, keys: &settings.keys, settings }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn finish(mut self) -> Buffer {
        self.theme.finish(&mut self.buffer);
        self.buffer
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, &mut self.buffer);
        }
    }

    /// Draws lines from the top of `area`, as many as fit.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.widget(row, line);
        }
    }

    /// Replaces the cells from `at` with `text`.
    pub fn put(&mut self, at: Position, text: &str, style: Style) {
        if self.area().contains(at) {
            self.buffer.set_string(at.x, at.y, text, Style::reset().patch(style));
        }
    }

    pub fn restyle(&mut self, at: Position, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_style(style);
        }
    }

    /// Blanks `area`, and any wide glyph that would reach into it.
    pub fn clear(&mut self, area: Rect) {
        for at in area.intersection(self.area()).positions() {
            self.buffer[at].reset();
            if let Some(left) = at.x.checked_sub(1).map(|x| &mut self.buffer[(x, at.y)])
                && left.symbol().cell_width() > 1
            {
                left.reset();
            }
        }
    }
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
