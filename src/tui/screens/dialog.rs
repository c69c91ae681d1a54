//! A framed page of text over another screen, scrolled if it is long.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use crate::text::Error;
use crate::tui::keys::{Global, Key, Menu, Play};
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, centred};

const WIDEST: u16 = 76;
const SLIVERS: u16 = 16;
/// The frame, and a blank column inside it.
const INSET: Margin = Margin::new(2, 1);

pub trait Page {
    fn title(&self) -> &'static str;
    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>>;
}

impl Page for Error {
    fn title(&self) -> &'static str {
        "That did not work"
    }

    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        lines.extend(canvas.problem(self, width));
        lines.push(Line::default());
        lines
    }
}

pub struct Dialog<P> {
    page: P,
    scroll: usize,
    /// How far the page could scroll when it was last drawn.
    last_scroll: usize,
}

impl<P> Dialog<P> {
    pub fn new(page: P) -> Self {
        Self { page, scroll: 0, last_scroll: 0 }
    }
}

impl<P: Page> Screen for Dialog<P> {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        match (context.keys.menu.action(key), context.keys.global.action(key)) {
            // Choose has other keys, but they are also moves, and may still be held down.
            (Some(Menu::Choose), _)
                if context.keys.menu.keys(Menu::Choose).first() == Some(&key) =>
            {
                Request::Back
            }
            (Some(action), _) => {
                self.scroll = action.moved(self.scroll, self.last_scroll);
                Request::Stay
            }
            (None, Some(Global::Help)) => Request::Back,
            // The usual answer to a refusal is to mend the file and reload it again.
            (None, _) if context.keys.play.action(key) == Some(Play::Reload) => {
                Request::BackWithKey
            }
            (None, _) => Request::Pass,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (theme, keys) = (canvas.theme, canvas.keys);
        let width = WIDEST.min(canvas.area().width);
        let lines = self.page.lines(canvas, width.saturating_sub(2 * INSET.horizontal));
        let height =
            u16::try_from(lines.len()).unwrap_or(u16::MAX).saturating_add(2 * INSET.vertical);
        let frame = centred(canvas.area(), Size::new(width, height));
        let body = frame.inner(INSET);
        self.last_scroll = lines.len().saturating_sub(body.height.into());
        self.scroll = self.scroll.min(self.last_scroll);

        let mut hints = vec![(keys.global.label(Global::Back), "close")];
        if self.scroll < self.last_scroll {
            hints.push((keys.menu.label(Menu::Down), "more"));
        } else if self.scroll > 0 {
            hints.push((keys.menu.label(Menu::Up), "back up"));
        }
        let mut footer = canvas.hints(&hints, body.width).style(theme.style(Role::Text));
        footer.spans.insert(0, " ".into());
        footer.push_span(" ");
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.style(Role::Faint))
            .title(theme.span(Role::Heading, format!(" {} ", self.page.title())))
            .title_bottom(footer.right_aligned());

        // Slivers of the screen below, beside a wide frame, would only be noise.
        let window = canvas.area();
        let is_wide = window.width - frame.width < SLIVERS;
        canvas.clear(if is_wide { Rect { x: 0, width: window.width, ..frame } } else { frame });
        canvas.widget(frame, block);
        canvas.lines(body, lines.into_iter().skip(self.scroll));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
