//! A framed page of text over another screen, scrolled if it is long.

use ratatui::text::Line;

use crate::text::Error;
use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Menu, Play};
use crate::tui::screen::{Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::Canvas;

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

/// A fault in the player's settings or theme, which the game starts without.
pub struct OwnFile(pub Error);

impl Page for OwnFile {
    fn title(&self) -> &'static str {
        "One of your files has a fault"
    }

    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let words = "Until it is mended, the game uses its defaults in place of that file.";
        [
            self.0.lines(canvas, width),
            canvas.wrapped(Role::Strong, words, width),
            vec![Line::default()],
        ]
        .concat()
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
        match (context.keys().menu.action(key), context.keys().global.action(key)) {
            _ if context.keys().confirms(key) => Request::Back,
            (Some(action), _) => {
                self.scroll = action.moved(self.scroll, self.last_scroll);
                Request::Stay
            }
            (None, Some(Global::Help)) => Request::Back,
            // The usual answer to a refusal is to mend the file and reload it again.
            (None, _) if context.keys().play.action(key) == Some(Play::Reload) => {
                Request::BackWithKey
            }
            (None, _) => Request::Pass,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let keys = canvas.keys;
        let lines = self.page.lines(canvas, canvas.popup_width());
        self.last_scroll = lines.len().saturating_sub(canvas.popup_height().into());
        self.scroll = self.scroll.min(self.last_scroll);

        let mut hints = vec![(keys.global.label(Global::Back), "close")];
        if self.scroll < self.last_scroll {
            hints.push((keys.menu.label(Menu::Down), "more"));
        } else if self.scroll > 0 {
            hints.push((keys.menu.label(Menu::Up), "back up"));
        }
        let body = canvas.popup(self.page.title(), lines.len(), &hints);
        canvas.lines(body, lines.into_iter().skip(self.scroll));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
