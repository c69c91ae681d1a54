//! The title menu.

mod art;
mod entries;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Menu};
use crate::tui::screen::{Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, centred, elide_end};
pub use entries::resume;
use entries::{ENTRIES, Entry};

const TAGLINE: &str = "Push the blocks. Crush the beasts.";
const MENU_WIDTH: u16 = 19;
/// The columns around the menu that the scenery keeps out of.
const CLEARING: u16 = 48;

pub struct Title {
    selected: usize,
    /// The game that Continue would open.
    unfinished: Option<String>,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        Self { selected: 0, unfinished: entries::unfinished(context) }
    }

    fn entries(&self) -> &'static [Entry] {
        &ENTRIES[usize::from(self.unfinished.is_none())..]
    }

    fn purpose(&self) -> &str {
        self.unfinished
            .as_deref()
            .filter(|_| self.selected == 0)
            .unwrap_or(self.entries()[self.selected].purpose)
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let first = (self.selected + 1).saturating_sub(area.height.into());
        let rows = self.entries().iter().enumerate().skip(first).map(|(index, entry)| {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            Line::from(theme.span(role, format!("    {:<1$}", entry.label, area.width.into())))
        });
        canvas.lines(area, rows);
    }
}

impl Screen for Title {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let last = self.entries().len() - 1;
        self.selected = match context.keys().menu.action(key) {
            None => return Request::Pass,
            Some(Menu::Choose) => return (self.entries()[self.selected].choose)(context),
            Some(Menu::Up) if self.selected == 0 => last,
            Some(Menu::Down) if self.selected == last => 0,
            Some(action) => action.moved(self.selected, last),
        };
        Request::Stay
    }

    /// The selection stays on its entry as Continue comes and goes.
    fn on_return(&mut self, context: &Context) {
        let from_end = self.entries().len() - self.selected;
        self.unfinished = entries::unfinished(context);
        self.selected = self.entries().len().saturating_sub(from_end);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (area, theme, keys) = (canvas.area(), canvas.theme, canvas.keys);
        // In a low window the menu scrolls, to leave the name and the keys a row each.
        let rows = (self.entries().len() as u16).min(area.height.saturating_sub(2).max(3));
        let has_logo = area.width >= art::LOGO.width && area.height >= rows + art::LOGO.height + 4;
        let logo_rows = if has_logo { art::LOGO.height } else { 1 };
        // As the window grows taller, the parts and the gaps come in by their rank.
        let spare = area.height.saturating_sub(rows + logo_rows - 1);
        let row = |rank| u16::from(spare >= rank);
        let heights =
            [row(1) * logo_rows, row(8), row(7), row(4), rows, row(5), row(3), row(9), row(2)];
        let [logo, _, tagline, _, menu, _, purpose, _, hints] =
            Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);

        if has_logo {
            let logo = centred(logo, art::LOGO);
            art::draw_field(
                canvas,
                &[logo, centred(tagline.union(hints), Size::new(CLEARING, u16::MAX))],
            );
            art::draw_logo(canvas, logo);
        } else {
            canvas.line(logo, art::small_logo(theme).centered());
        }
        canvas.line(tagline, Line::from(theme.span(Role::Strong, TAGLINE)).centered());
        self.draw_menu(canvas, centred(menu, Size::new(MENU_WIDTH, rows)));
        let words = elide_end(self.purpose(), CLEARING.min(area.width).into());
        canvas.line(purpose, Line::from(theme.span(Role::Faint, words)).centered());
        let keys = [
            keys.menu.hint(Menu::Choose),
            (keys.menu.label(Menu::Up) + &keys.menu.label(Menu::Down), "move"),
            (keys.global.label(Global::Theme), "theme"),
            keys.global.hint(Global::Quit),
        ];
        canvas.line(hints, canvas.hints(&keys, hints.width).centered());
    }
}
