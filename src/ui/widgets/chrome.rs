//! The frames that screens and pop-ups share, and how to place them.

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Clear};
use unicode_width::UnicodeWidthStr;

use super::{KeyHint, Ui, elide_start};
use crate::ui::theme::Role;

/// A heading above a screen and its keys below, in the middle of the window.
pub struct Page<'a> {
    pub largest: Size,
    pub heading: &'a str,
    /// Shown at the right of the heading, if there is room.
    pub aside: &'a str,
    /// The last, which leads to help, shows even if the others do not fit.
    pub hints: &'a [KeyHint],
}

impl Page<'_> {
    /// A window that is narrower than this, and tall, has several rows of keys.
    const WIDE: u16 = 60;

    /// The row of the heading, the body and the rows of the keys.
    pub fn areas(window: Rect, largest: Size) -> [Rect; 3] {
        let stage = centred(window, largest);
        let trim = u16::from(stage.height >= 4);
        let keys = if stage.width < Self::WIDE && stage.height >= 20 { 3 } else { trim };
        Layout::vertical([Constraint::Length(trim), Constraint::Fill(1), Constraint::Length(keys)])
            .spacing(u16::from(stage.height >= 12))
            .areas(stage)
    }

    /// Returns the body.
    pub fn draw(self, frame: &mut Frame<'_>, ui: Ui<'_>) -> Rect {
        let [top, body, bottom] = Self::areas(frame.area(), self.largest);

        let has_aside = !self.aside.is_empty() && 2 * (self.aside.width() + 3) <= top.width.into();
        let aside = if has_aside { format!(" {} ─", self.aside) } else { String::new() };
        let heading =
            elide_start(self.heading, usize::from(top.width).saturating_sub(aside.width() + 4));
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_style(ui.theme.style(Role::Faint))
            .title(vec!["─".into(), ui.theme.span(Role::Heading, format!(" {heading} "))])
            .title(Line::from(aside).right_aligned());
        frame.render_widget(rule, top);
        ui.outline.say(self.heading);

        let mut bottom = bottom.inner(Margin::new(1, 0));
        if bottom.height > 1 {
            let rows = ui.hint_rows(self.hints, bottom.width);
            let spare = bottom.height.checked_sub(rows.len() as u16);
            let skipped = spare.unwrap_or(bottom.height - 1);
            (bottom.y, bottom.height) = (bottom.y + skipped, bottom.height - skipped);
            if spare.is_some() {
                frame.render_widget(Text::from(rows), bottom);
                return body;
            }
        }
        let (hints, last) = self.hints.split_at(self.hints.len().saturating_sub(1));
        let last = ui.hints(last, bottom.width);
        let room = bottom.width.saturating_sub(last.width() as u16 + 2);
        frame.render_widget(ui.hints(hints, room), bottom);
        frame.render_widget(last.right_aligned(), bottom);
        body
    }
}

/// An empty box over the middle of the window.
pub struct Popup<'a> {
    pub title: &'a str,
    /// The rows wanted inside it. It has as many as fit.
    pub rows: usize,
    pub hints: &'a [KeyHint],
}

impl Popup<'_> {
    const WIDEST: u16 = 76;
    /// The border, and a blank column inside it.
    const INSET: Margin = Margin::new(2, 1);
    /// Fewer columns than this beside a popup would show only slivers of the screen below.
    const NARROWEST_SURROUND: u16 = 16;

    /// The most room inside a popup in this window.
    pub fn room(window: Rect) -> Size {
        let width = Self::WIDEST.min(window.width).saturating_sub(2 * Self::INSET.horizontal);
        Size::new(width, window.height.saturating_sub(2 * Self::INSET.vertical))
    }

    /// Returns its inside.
    pub fn draw(self, frame: &mut Frame<'_>, ui: Ui<'_>) -> Rect {
        let (window, room) = (frame.area(), Self::room(frame.area()));
        let height = self.rows.min(room.height.into()) as u16 + 2 * Self::INSET.vertical;
        let area = centred(window, Size::new(Self::WIDEST, height));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(ui.theme.style(Role::Faint))
            .title(ui.theme.span(Role::Heading, format!(" {} ", self.title)))
            .title_bottom(ui.border_hints(self.hints, room.width).right_aligned());
        let is_wide = window.width - area.width < Self::NARROWEST_SURROUND;
        let erased = if is_wide { Rect { x: 0, width: window.width, ..area } } else { area };
        frame.render_widget(Wipe, erased);
        frame.render_widget(block, area);
        ui.outline.say(self.title);
        frame.set_cursor_position(area.inner(Self::INSET));
        area.inner(Self::INSET)
    }
}

/// A message over the foot of an area.
pub struct Notice<'a>(pub Ui<'a>, pub &'a str);

impl Notice<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.text(width).height() as u16
    }

    pub fn text(&self, width: u16) -> Text<'static> {
        let Self(ui, words) = self;
        let lines = ui.wrapped(Role::Strong, words, width);
        ui.outline.say(words);
        Text::from_iter(lines.iter().map(Line::to_string)).style(ui.theme.notice()).centered()
    }
}

impl Widget for Notice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let text = self.text(area.width);
        let height = area.height.min(text.height() as u16);
        let strip = Rect { y: area.bottom() - height, height, ..area };
        Wipe.render(strip, buf);
        text.render(strip, buf);
    }
}

/// [`Clear`], which also takes any wide glyph that reaches in from the left. That would hide
/// whatever is drawn in the first column.
pub struct Wipe;

impl Widget for Wipe {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        for row in area.rows().filter(|row| row.x > 0 && row.width > 0) {
            let before = &mut buf[(row.x - 1, row.y)];
            if before.cell_width() > 1 {
                before.set_char(' ');
            }
        }
        Clear.render(area, buf);
    }
}

pub const USUAL_SIZE: Size = Size::new(80, 24);

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`. An odd cell to spare
/// goes right or below, where `Rect::centered` would round the other way.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn holds(area: Rect, size: Size) -> bool {
    size.width <= area.width && size.height <= area.height
}

/// A column of `width` at the left of `area`, and what remains after a gap.
pub fn beside(area: Rect, width: u16, gap: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).spacing(gap).areas(area)
}
