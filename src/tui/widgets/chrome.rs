//! The frames that screens and popups share.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders};
use unicode_width::UnicodeWidthStr;

use super::{Canvas, Hint, centred, elide_start};
use crate::tui::theme::Role;

const WIDEST_POPUP: u16 = 76;
/// A popup's frame, and a blank column inside it.
const INSET: Margin = Margin::new(2, 1);
/// Fewer columns than this beside a popup would show only slivers of the screen below.
const SLIVERS: u16 = 16;

impl Canvas<'_> {
    /// Draws a page's heading and hints in the middle of the window, and returns the room between.
    /// The last hint, which leads to help, shows even if the others do not fit.
    pub fn page(&mut self, largest: Size, heading: &str, aside: &str, hints: &[Hint]) -> Rect {
        let theme = self.theme;
        let stage = centred(self.area(), largest);
        let trim = Constraint::Length((stage.height >= 4).into());
        let [top, body, bottom] = Layout::vertical([trim, Constraint::Fill(1), trim])
            .spacing(u16::from(stage.height >= 12))
            .areas(stage);

        let has_aside = !aside.is_empty() && 2 * (aside.width() + 3) <= top.width.into();
        let aside = if has_aside { format!(" {aside} ─") } else { String::new() };
        let heading =
            elide_start(heading, usize::from(top.width).saturating_sub(aside.width() + 4));
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_style(theme.style(Role::Faint))
            .title(vec!["─".into(), theme.span(Role::Heading, format!(" {heading} "))])
            .title(Line::from(aside).right_aligned());
        self.widget(top, rule);
        let bottom = bottom.inner(Margin::new(1, 0));
        let (hints, last) = hints.split_at(hints.len().saturating_sub(1));
        let last = self.hints(last, bottom.width);
        self.line(bottom, self.hints(hints, bottom.width.saturating_sub(last.width() as u16 + 2)));
        self.line(bottom, last.right_aligned());
        body
    }

    /// The columns inside a popup.
    pub fn popup_width(&self) -> u16 {
        WIDEST_POPUP.min(self.area().width).saturating_sub(2 * INSET.horizontal)
    }

    /// The rows that a popup can have inside it.
    pub fn popup_height(&self) -> u16 {
        self.area().height.saturating_sub(2 * INSET.vertical)
    }

    /// Draws an empty popup for `rows` of text, or as many as fit, and returns its inside.
    pub fn popup(&mut self, title: &str, rows: usize, hints: &[Hint]) -> Rect {
        let (theme, window) = (self.theme, self.area());
        let height = rows.min(self.popup_height().into()) as u16 + 2 * INSET.vertical;
        let frame = centred(window, Size::new(WIDEST_POPUP, height));

        let mut footer = self.hints(hints, self.popup_width()).style(theme.style(Role::Text));
        footer.spans.insert(0, " ".into());
        footer.push_span(" ");
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.style(Role::Faint))
            .title(theme.span(Role::Heading, format!(" {title} ")))
            .title_bottom(footer.right_aligned());

        let is_wide = window.width - frame.width < SLIVERS;
        self.clear(if is_wide { Rect { x: 0, width: window.width, ..frame } } else { frame });
        self.widget(frame, block);
        frame.inner(INSET)
    }

    pub fn notice_height(&self, words: &str, width: u16) -> u16 {
        self.wrapped(Role::Strong, words, width).len() as u16
    }

    /// Draws a message over the foot of `area`.
    pub fn notice(&mut self, area: Rect, words: &str) {
        let lines = self.wrapped(Role::Strong, words, area.width);
        let height = area.height.min(lines.len() as u16);
        let strip = Rect { y: area.bottom() - height, height, ..area };
        let style = self.theme.style(Role::Strong).reversed();
        self.clear(strip);
        self.lines(strip, lines.into_iter().map(|line| line.style(style).centered()));
    }
}
