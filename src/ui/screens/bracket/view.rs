//! The part of a bracket that is in view, which follows the cursor.

use std::ops::Range;

use super::{cursor, status};
use crate::rules::bracket::{Bracket, Diagram, DiagramStyle, Slot, Tournament};
use crate::ui::prelude::*;

/// The rows of a page that are not the diagram: heading, status, due matches, keys and spaces.
const TRIM_ROWS: u16 = 9;

pub struct TreeView {
    cursor: Slot,
    scroll: Scroll,
    /// False after scrolling with the keys for that, until the cursor moves again.
    follows_cursor: bool,
    /// Without one, the style follows the window's size.
    chosen_style: Option<DiagramStyle>,
    /// The style of the latest frame, and how many rows of the diagram it showed.
    style: DiagramStyle,
    rows: usize,
}

impl TreeView {
    pub fn new(bracket: &Bracket) -> Self {
        Self {
            cursor: cursor::start(bracket),
            scroll: Scroll::default(),
            follows_cursor: true,
            chosen_style: None,
            style: DiagramStyle::Printed,
            rows: 0,
        }
    }

    pub fn cursor(&self) -> Slot {
        self.cursor
    }

    pub fn jump(&mut self, to: Slot) {
        (self.cursor, self.follows_cursor) = (to, true);
    }

    pub fn go(&mut self, way: Arrow, bracket: &Bracket) {
        let page = (self.rows / self.style.rows_per_slot(self.cursor.round)).max(1);
        self.jump(cursor::moved(self.cursor, way, page, bracket));
    }

    /// For a bracket that may have shrunk.
    pub fn clamp_to(&mut self, bracket: &Bracket) {
        if self.cursor.index >= bracket.slots_in(self.cursor.round) {
            self.jump(cursor::start(bracket));
        }
    }

    pub fn scroll(&mut self, right: isize, down: isize) {
        self.scroll.column = self.scroll.column.saturating_add_signed(right);
        self.scroll.row = self.scroll.row.saturating_add_signed(down);
        self.follows_cursor = false;
    }

    pub fn switch_style(&mut self) {
        let is_printed = self.style == DiagramStyle::Printed;
        self.style = if is_printed { DiagramStyle::Compact } else { DiagramStyle::Printed };
        (self.chosen_style, self.follows_cursor) = (Some(self.style), true);
    }

    /// Brings the cursor into view if it is being followed, and keeps the view on the diagram.
    pub fn scroll_to_cursor(&mut self, window: Rect, bracket: &Bracket) {
        let rows = window.height.saturating_sub(TRIM_ROWS);
        self.style = self.chosen_style.unwrap_or(DiagramStyle::fitting(bracket, rows.into()));
        let diagram = Diagram::new(bracket, self.style);
        let [_, body, _] = Page::areas(window, page_size(&diagram));
        let [area, ..] = areas(body, &diagram);
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        if self.follows_cursor {
            let row = diagram.row_of(self.cursor);
            self.scroll.column = reveal(self.scroll.column, columns, diagram.columns(self.cursor));
            self.scroll.row = reveal(self.scroll.row, rows, row..row + 1);
        }
        self.scroll.column = self.scroll.column.min(diagram.width().saturating_sub(columns));
        self.scroll.row = self.scroll.row.min(diagram.height() - rows);
        self.rows = rows;
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, shown: &Tournament, notice: &str) {
        let (theme, bracket) = (ui.theme, &shown.bracket);
        let diagram = Diagram::new(bracket, self.style);
        let page = Page {
            largest: page_size(&diagram),
            heading: &elide_end(&shown.name, usize::from(frame.area().width / 2)),
            aside: &bracket.progress(),
            hints: &status::hints(ui.keys, bracket),
        };
        let body = page.draw(frame, ui);
        let [area, room, commentary, due] = areas(body, &diagram);
        let (scroll, cursor) = (self.scroll, Some(self.cursor));
        frame.render_widget(BracketTree { theme, diagram: &diagram, scroll, cursor }, area);
        ui.put_cursor_on_selection(frame, area);
        // Arrows in the margins, on each side where the diagram goes on.
        let (Scroll { column, row }, right) = (self.scroll, room.right().saturating_sub(1));
        let (middle, bottom) = (area.y + area.height / 2, area.bottom().saturating_sub(1));
        for (goes_on, x, y, arrow) in [
            (row > 0, right, area.y, "↑"),
            (row + self.rows < diagram.height(), right, bottom, "↓"),
            (column > 0, room.x, middle, "←"),
            (column + usize::from(area.width) < diagram.width(), right, middle, "→"),
        ] {
            if goes_on && !area.is_empty() {
                frame.render_widget(theme.span(Role::Key, arrow), Rect::new(x, y, 1, 1));
            }
        }
        let words = status::commentary(ui, bracket, self.cursor, commentary.width);
        ui.outline.say(&words.to_string());
        frame.render_widget(words.centered(), commentary);
        frame.render_widget(Text::from(status::due(theme, bracket, due.as_size())).centered(), due);
        if !notice.is_empty() {
            frame.render_widget(Notice(ui, notice), body);
        }
    }
}

fn whole_size(diagram: &Diagram<'_>) -> Size {
    let saturated = |length: usize| length.try_into().unwrap_or(u16::MAX);
    Size::new(saturated(diagram.width_at_most()), saturated(diagram.height()))
}

fn page_size(diagram: &Diagram<'_>) -> Size {
    let Size { width, height } = whole_size(diagram);
    Size::new(width.saturating_add(4).max(80), height.saturating_add(TRIM_ROWS).max(24))
}

/// The diagram, the room that it is centred in, the commentary, and the matches that are due.
fn areas(body: Rect, diagram: &Diagram<'_>) -> [Rect; 4] {
    let rows_from = |height| Constraint::Length((body.height >= height).into());
    let due_rows = Constraint::Length((body.height / 10).min(2));
    let parts = [Constraint::Fill(1), rows_from(12), rows_from(3), due_rows];
    let [room, _, commentary, due] = Layout::vertical(parts).areas(body);
    let margin = Margin::new(1, 0);
    [centred(room.inner(margin), whole_size(diagram)), room, commentary, due.inner(margin)]
}

/// The start of a view of `length` that shows `wanted` with a margin, moving as little as it can.
fn reveal(start: usize, length: usize, wanted: Range<usize>) -> usize {
    let margin = length.saturating_sub(wanted.len()) / 3;
    start.max((wanted.end + margin).saturating_sub(length)).min(wanted.start.saturating_sub(margin))
}
