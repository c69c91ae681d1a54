//! A framed page of text over another screen, scrolled if it is long.

use ratatui::prelude::*;

use crate::base::text::Error;
use crate::ui::context::{Context, StartupFaults};
use crate::ui::keys::{Anywhere, InMenu, InPlay};
use crate::ui::screen::{Handled, Message, Needs, Request, Screen};
use crate::ui::theme::Role;
use crate::ui::widgets::{KeyHint, Lines, Popup, Ui, side_by_side};

/// Lays the text out for a width, in parts that a blank line separates.
type Parts = Box<dyn Fn(Ui<'_>, u16) -> Vec<Lines>>;

pub struct Dialog {
    title: &'static str,
    parts: Parts,
    scroll: usize,
    /// How far it can scroll in the present window.
    last_scroll: usize,
}

impl Dialog {
    pub fn new(title: &'static str, parts: impl Fn(Ui<'_>, u16) -> Vec<Lines> + 'static) -> Self {
        Self { title, parts: Box::new(parts), scroll: 0, last_scroll: 0 }
    }

    pub fn error(error: Error) -> Self {
        Self::new("That did not work", move |ui, width| {
            vec![Vec::new(), ui.problem(&error, width), Vec::new()]
        })
    }

    /// What is wrong with the player's settings or theme.
    pub fn startup_faults(problem: StartupFaults) -> Self {
        let words = if problem.is_partial {
            "What is named below is not in use. Your other settings apply."
        } else {
            "Until it is mended, the game uses its defaults in place of this file."
        };
        Self::new("One of your files has a fault", move |ui, width| {
            let mut parts = vec![Vec::new(), ui.wrapped(Role::Strong, words, width)];
            parts.extend(problem.faults.iter().map(|fault| ui.problem(fault, width)));
            parts.push(Vec::new());
            parts
        })
    }

    /// Opens the help of a screen: a paragraph, its own keys, and those that work anywhere.
    pub fn guide(about: &'static str, keys: impl IntoIterator<Item = KeyHint>) -> Handled {
        Self::guide_to(about, keys.into_iter().collect())
    }

    fn guide_to(about: &'static str, own: Vec<KeyHint>) -> Handled {
        Ok(Request::open(Self::new("Help", move |ui, width| {
            let keys: Vec<_> = own.iter().cloned().chain(ui.keys.described::<Anywhere>()).collect();
            let columns = keys.chunks(keys.len().div_ceil(2)).map(|half| ui.hint_table(half));
            vec![ui.wrapped(Role::Text, about, width), side_by_side(columns.collect(), width)]
        })))
    }

    /// The text in a window, and how far it can scroll there.
    fn lines(&self, ui: Ui<'_>, window: Rect) -> (Lines, usize) {
        let room = Popup::room(window);
        let lines = (self.parts)(ui, room.width).join(&Line::default());
        let last_scroll = lines.len().saturating_sub(room.height.into());
        (lines, last_scroll)
    }
}

impl Screen for Dialog {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let keys = context.keys();
        match message {
            Message::Key(key) if keys.confirms(key) => return Ok(Request::Back),
            Message::Key(key) => match keys.action::<InMenu>(key) {
                Some(action) => self.scroll = self.scroll.saturating_add_signed(action.distance()),
                None if keys.action(key) == Some(Anywhere::Help) => return Ok(Request::Back),
                // The usual answer to a refusal is to mend the file and reload it again.
                None if keys.action(key) == Some(InPlay::Reload) => {
                    return Ok(Request::BackWithKey);
                }
                None => return Ok(Request::Pass),
            },
            Message::Layout(window) => self.last_scroll = self.lines(Ui::of(context), window).1,
            _ => return Ok(Request::Pass),
        }
        self.scroll = self.scroll.min(self.last_scroll);
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs::popup()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, (lines, last_scroll)) = (ui.keys, self.lines(ui, frame.area()));
        ui.outline.pass_hints_below();
        let mut hints = vec![(keys.label(Anywhere::Back), "close")];
        if self.scroll < last_scroll {
            hints.push((keys.label(InMenu::Down), "more"));
        } else if self.scroll > 0 {
            hints.push((keys.label(InMenu::Up), "back up"));
        }
        let body = Popup { title: self.title, rows: lines.len(), hints: &hints }.draw(frame, ui);
        ui.say_lines(&lines);
        frame.render_widget(Text::from_iter(lines.into_iter().skip(self.scroll)), body);
    }
}
