//! The title menu.

mod art;
mod entries;

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use crate::play::Played;
use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Menu};
use crate::tui::screen::{Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Ui, centred, elide_end};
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

    fn draw_menu(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let rows = self.entries().iter().map(|entry| format!("    {}", entry.label));
        let menu = List::new(rows).highlight_style(ui.theme.style(Role::Selected));
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(menu, area, &mut state);
        frame.set_cursor_position((
            area.x,
            area.y + self.selected.saturating_sub(state.offset()) as u16,
        ));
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
    fn on_return(&mut self, _played: Option<&Played>, context: &Context) {
        let from_end = self.entries().len() - self.selected;
        self.unfinished = entries::unfinished(context);
        self.selected = self.entries().len().saturating_sub(from_end);
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (area, theme, keys) = (frame.area(), ui.theme, ui.keys);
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
                frame,
                ui,
                &[logo, centred(tagline.union(hints), Size::new(CLEARING, u16::MAX))],
            );
            art::draw_logo(frame, ui, logo);
        } else {
            frame.render_widget(art::small_logo(theme).centered(), logo);
        }
        frame.render_widget(Line::from(theme.span(Role::Strong, TAGLINE)).centered(), tagline);
        self.draw_menu(frame, ui, centred(menu, Size::new(MENU_WIDTH, rows)));
        let words = elide_end(self.purpose(), CLEARING.min(area.width).into());
        frame.render_widget(Line::from(theme.span(Role::Faint, words)).centered(), purpose);
        let keys = [
            keys.menu.hint(Menu::Choose),
            (keys.menu.label(Menu::Up) + &keys.menu.label(Menu::Down), "move"),
            (keys.global.label(Global::Theme), "theme"),
            keys.global.hint(Global::Quit),
        ];
        frame.render_widget(ui.hints(&keys, hints.width).centered(), hints);
    }
}
