//! A list with a preview: the built-in levels, a pack, the recordings, the brackets, or a folder.

mod preview;
mod shelf;

use std::path::PathBuf;

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Line;

use unicode_width::UnicodeWidthStr;

use super::{BracketScreen, Dialog, EntryForm, GameScreen, Guide};
use crate::bracket::Order;
use crate::chance::fresh_seed;
use crate::level::Script;
use crate::store::Store;
use crate::text::Error;
use crate::tui::keys::{Global, Key, Menu, Play};
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint, elide_end};
use preview::Preview;
pub use shelf::Shelf;
use shelf::{Entry, Target};

const LARGEST: Size = Size::new(118, 36);
const LIST_WIDTH: u16 = 28;
const NARROWEST_PREVIEW: u16 = 24;

/// The stored brackets, or the form for a new one if there are none.
pub fn brackets(context: &Context) -> Box<dyn Screen> {
    match Picker::new(Shelf::Brackets, &context.store) {
        Ok(picker) if picker.entries.len() > 1 => Box::new(Picker { selected: 1, ..picker }),
        _ => new_bracket(),
    }
}

fn new_bracket() -> Box<dyn Screen> {
    Box::new(EntryForm::new(Order::Listed, fresh_seed()))
}

pub struct Picker {
    shelf: Shelf,
    entries: Vec<Entry>,
    selected: usize,
    /// Of the selected entry. It is read on the way to a frame, not for each key of a burst.
    preview: Option<Preview>,
}

impl Picker {
    pub fn new(shelf: Shelf, store: &Store) -> Result<Self, Error> {
        let mut picker = Self { entries: shelf.entries(store)?, shelf, selected: 0, preview: None };
        // A folder opens on its own first entry, not on the way out of it.
        picker.selected = usize::from(picker.parent().is_some() && picker.entries.len() > 1);
        Ok(picker)
    }

    fn target(&self) -> Option<&Target> {
        self.entries.get(self.selected).map(|entry| &entry.target)
    }

    fn select(&mut self, target: &Target) {
        if let Some(index) = self.entries.iter().position(|entry| entry.target == *target) {
            self.selected = index;
        }
    }

    fn choose(&mut self, context: &Context) -> Result<Request, Error> {
        match self.target().cloned() {
            None => Ok(Request::Stay),
            Some(Target::NewBracket) => Ok(Request::Open(new_bracket())),
            Some(Target::Bracket(path)) => BracketScreen::open(&path).map(Request::open),
            Some(Target::Folder(folder)) => self.enter(folder, context),
            Some(Target::Level(origin)) => {
                let following = self.entries[self.selected + 1..].iter().filter_map(|entry| {
                    match &entry.target {
                        Target::Level(origin) if self.shelf.leads_to(origin) => {
                            Some(origin.clone())
                        }
                        _ => None,
                    }
                });
                let game = GameScreen::open(origin, Script::Own, context)?;
                Ok(Request::open(game.followed_by(following)))
            }
        }
    }

    fn enter(&mut self, folder: PathBuf, context: &Context) -> Result<Request, Error> {
        let left = std::mem::replace(self, Self::new(Shelf::Folder(folder), &context.store)?);
        if let Shelf::Folder(left) = left.shelf
            && self.entries.iter().skip(1).any(|entry| entry.target == Target::Folder(left.clone()))
        {
            self.select(&Target::Folder(left));
        }
        Ok(Request::Stay)
    }

    fn parent(&self) -> Option<PathBuf> {
        match &self.shelf {
            Shelf::Folder(folder) => folder.parent().map(PathBuf::from),
            _ => None,
        }
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, rows) = (canvas.theme, usize::from(area.height));
        let first =
            self.selected.saturating_sub(rows / 2).min(self.entries.len().saturating_sub(rows));
        let lines = self.entries.iter().enumerate().skip(first).map(|(index, entry)| {
            let room = usize::from(area.width).saturating_sub(entry.mark.width() + 2);
            let label = elide_end(&entry.label, room);
            let label = format!(" {label}{}", " ".repeat(room.saturating_sub(label.width())));
            let (label_role, mark_role) = match entry.target {
                _ if index == self.selected => (Role::Selected, Role::Selected),
                Target::Folder(_) | Target::NewBracket => (Role::Key, Role::Good),
                Target::Level(_) | Target::Bracket(_) => (Role::Text, Role::Good),
            };
            Line::from(vec![
                theme.span(label_role, label),
                theme.span(mark_role, format!("{} ", entry.mark)),
            ])
        });
        canvas.lines(area, lines);
    }

    fn hints(&self, canvas: &Canvas<'_>) -> Vec<Hint> {
        let keys = canvas.keys;
        let choose = self.target().map(|target| match target {
            _ if matches!(self.preview, Some(Preview::Problem(_))) => "details",
            Target::Level(_) => "play",
            Target::Folder(_) | Target::Bracket(_) | Target::NewBracket => "open",
        });
        let hints = [
            choose.map(|purpose| (keys.menu.label(Menu::Choose), purpose)),
            Some((keys.global.label(Global::Back), "back")),
            choose.map(|_| (keys.menu.label(Menu::Up) + &keys.menu.label(Menu::Down), "move")),
            self.parent().map(|_| (keys.menu.label(Menu::Parent), "parent folder")),
            Some((keys.global.label(Global::Help), "help")),
        ];
        hints.into_iter().flatten().collect()
    }
}

impl Screen for Picker {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        if matches!(self.shelf, Shelf::Brackets)
            && context.keys.global.action(key) == Some(Global::Help)
        {
            return Request::open(Dialog::new(Guide {
                about: super::bracket::ABOUT,
                keys: context.keys.menu.described().collect(),
            }));
        }
        let Some(action) = context.keys.menu.action(key) else { return Request::Pass };
        let outcome = match (action, self.parent()) {
            (Menu::Choose, _) => self.choose(context),
            (Menu::Parent, Some(parent)) => self.enter(parent, context),
            _ => {
                self.selected = action.moved(self.selected, self.entries.len().saturating_sub(1));
                self.preview = None;
                Ok(Request::Stay)
            }
        };
        outcome.unwrap_or_else(|error| Request::open(Dialog::new(error)))
    }

    fn tick(&mut self, context: &Context) {
        if self.preview.is_none() {
            self.preview = self.target().map(|target| Preview::of(target, &context.store));
        }
    }

    /// A game may have saved a recording, set a best, or gone on to later levels.
    fn on_return(&mut self, context: &Context) {
        let selected = self.target().cloned();
        if let Ok(fresh) = Self::new(self.shelf.clone(), &context.store) {
            *self = fresh;
        }
        let played = context.last_game.as_ref().map(|last| Target::Level(last.origin.clone()));
        for target in selected.iter().chain(&played) {
            self.select(target);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let position = if self.entries.len() > 1 {
            format!("{} of {}", self.selected + 1, self.entries.len())
        } else {
            String::new()
        };
        let body = canvas.page(LARGEST, &self.shelf.heading(), &position, &self.hints(canvas));

        if self.entries.is_empty() {
            let save = canvas.keys.play.label(Play::Save);
            let words = match self.shelf {
                Shelf::Recordings => {
                    format!("No recordings yet. Press {save} during a game to save one.")
                }
                _ => "This folder is empty.".to_owned(),
            };
            let area = body.inner(Margin::new(1, 0));
            canvas.lines(area, canvas.wrapped(Role::Text, &words, area.width));
        } else if let Some(preview) =
            self.preview.as_ref().filter(|_| body.width >= LIST_WIDTH + NARROWEST_PREVIEW)
        {
            let [list, side] =
                Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
                    .spacing(1)
                    .areas(body);
            self.draw_list(canvas, list);
            preview.draw(canvas, side.inner(Margin::new(1, 0)));
        } else {
            self.draw_list(canvas, body);
        }
    }
}
