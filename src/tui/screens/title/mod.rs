//! The title menu.

mod art;

use std::env;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use super::{CreaseScreen, Dialog, Help, Picker, RandomLevel, Shelf, brackets};
use crate::chance::fresh_seed;
use crate::tui::keys::{Global, Key, Menu};
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, centred};

const TAGLINE: &str = "Push the blocks. Crush the beasts.";
const MENU_WIDTH: u16 = 19;

struct Entry {
    label: &'static str,
    purpose: &'static str,
    choose: fn(&Context) -> Request,
}

const ENTRIES: [Entry; 8] = [
    Entry {
        label: "Play",
        purpose: "The built-in levels",
        choose: |context| browse(Shelf::Builtins, context),
    },
    Entry {
        label: "Random level",
        purpose: "A new one that can always be won",
        choose: |_| Request::open(RandomLevel::new(fresh_seed())),
    },
    Entry {
        label: "Open a file",
        purpose: "Your own levels and packs",
        choose: |context| {
            browse(Shelf::Folder(env::current_dir().unwrap_or_else(|_| "/".into())), context)
        },
    },
    Entry {
        label: "Recordings",
        purpose: "The games that you saved",
        choose: |context| browse(Shelf::Recordings, context),
    },
    Entry {
        label: "Bracket",
        purpose: "Run a knockout tournament",
        choose: |context| Request::Open(brackets(context)),
    },
    Entry {
        label: "Crease",
        purpose: "Fold a strip of numbers",
        choose: |context| Request::open(CreaseScreen::dealt(fresh_seed(), context)),
    },
    Entry {
        label: "Help",
        purpose: "The keys and the rules",
        choose: |_| Request::open(Dialog::new(Help::default())),
    },
    Entry { label: "Quit", purpose: "Back to the shell", choose: |_| Request::Quit },
];

fn browse(shelf: Shelf, context: &Context) -> Request {
    match Picker::new(shelf, &context.store) {
        Ok(picker) => Request::open(picker),
        Err(error) => Request::open(Dialog::new(error)),
    }
}

#[derive(Default)]
pub struct Title {
    selected: usize,
}

impl Screen for Title {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let last = ENTRIES.len() - 1;
        self.selected = match context.keys.menu.action(key) {
            None => return Request::Pass,
            Some(Menu::Choose) => return (ENTRIES[self.selected].choose)(context),
            Some(Menu::Up) if self.selected == 0 => last,
            Some(Menu::Down) if self.selected == last => 0,
            Some(action) => action.moved(self.selected, last),
        };
        Request::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (area, theme, keys) = (canvas.area(), canvas.theme, canvas.keys);
        let rows = ENTRIES.len() as u16;
        let roomy = [art::LOGO.height, 1, rows, 1, 1];
        let has_room =
            area.width >= art::LOGO.width && area.height >= roomy.iter().sum::<u16>() + 4;
        let [logo, tagline, menu, purpose, hints] = if has_room {
            Layout::vertical(roomy).spacing(1).flex(Flex::Center).areas(area)
        } else {
            let spare = |needed| Constraint::Length((area.height >= rows + needed).into());
            let parts = [spare(1), spare(3), Constraint::Length(rows), spare(4), spare(2)];
            Layout::vertical(parts)
                .spacing(u16::from(area.height >= rows + 8))
                .flex(Flex::Center)
                .areas(area)
        };

        if has_room {
            let logo = centred(logo, art::LOGO);
            art::draw_field(
                canvas,
                &[logo, centred(tagline.union(hints), Size::new(46, u16::MAX))],
            );
            art::draw_logo(canvas, logo);
        } else {
            canvas.widget(logo, art::small_logo(theme).centered());
        }
        canvas.widget(tagline, Line::from(theme.span(Role::Strong, TAGLINE)).centered());
        self.draw_menu(canvas, centred(menu, Size::new(MENU_WIDTH, rows)));
        canvas.widget(
            purpose,
            Line::from(theme.span(Role::Faint, ENTRIES[self.selected].purpose)).centered(),
        );
        let keys = [
            (keys.menu.label(Menu::Choose), "choose"),
            (keys.menu.label(Menu::Up) + &keys.menu.label(Menu::Down), "move"),
            (keys.global.label(Global::Theme), "theme"),
            (keys.global.label(Global::Quit), "quit"),
        ];
        canvas.widget(hints, canvas.hints(&keys, hints.width).centered());
    }
}

impl Title {
    fn draw_menu(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let first = (self.selected + 1).saturating_sub(area.height.into());
        let rows = ENTRIES.iter().enumerate().skip(first).map(|(index, entry)| {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            Line::from(theme.span(role, format!("    {:<1$}", entry.label, area.width.into())))
        });
        canvas.lines(area, rows);
    }
}
