//! A tournament on screen: what its keys do.

mod entry;
mod names;
mod view;

use std::collections::VecDeque;
use std::path::Path;

use ratatui::prelude::*;

use super::{Dialog, Guide};
use crate::bracket::{Bracket, Slot, Tournament};
use crate::chance::fresh_seed;
use crate::store::{BracketFile, News};
use crate::text::{self, Error};
use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Knockout};
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::Ui;
pub use entry::EntryForm;
use view::View;

const MOST_UNDOS: usize = 1000;
pub const ABOUT: &str = "Each pair of names plays for the place to their right. Let a fair coin \
    decide, or follow a real event by picking the winners. Changing a result clears those that \
    depended on it. Every change is stored, and the bracket is under Bracket in the menu when \
    you come back.";

pub struct BracketScreen {
    tournament: Tournament,
    file: BracketFile,
    /// The bracket before each change, the latest last.
    earlier: VecDeque<Bracket>,
    view: View,
    notice: Option<String>,
    /// Whether the last key asked for a new draw, and was asked back.
    is_asking: bool,
}

impl BracketScreen {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (file, tournament) = BracketFile::open(path)?;
        Ok(Self::with(tournament, file))
    }

    /// Stores a new tournament and shows it.
    fn create(tournament: Tournament, context: &Context) -> Self {
        let mut screen = Self::with(tournament, BracketFile::default());
        screen.notice = screen.tournament.bracket.shared_names_warning();
        screen.change(context, |_| {});
        screen
    }

    fn with(tournament: Tournament, file: BracketFile) -> Self {
        Self {
            view: View::new(&tournament.bracket),
            tournament,
            file,
            earlier: VecDeque::new(),
            notice: None,
            is_asking: false,
        }
    }

    fn act(&mut self, action: Knockout, was_asking: bool, context: &Context) -> Result<(), Error> {
        match action {
            Knockout::Go(way) => self.view.go(way, &self.tournament.bracket),
            Knockout::Scroll { right, down } => self.view.scroll(right, down),
            Knockout::Pick => self.change(context, Self::pick),
            Knockout::Clear => self.change(context, |screen| {
                let cursor = screen.view.cursor();
                screen.edit(|bracket| bracket.clear(cursor));
            }),
            Knockout::Reveal => self.change(context, Self::reveal),
            Knockout::RevealAll => self.change(context, |screen| {
                screen.edit(Bracket::decide_all);
                screen.view.jump(screen.tournament.bracket.summit());
            }),
            Knockout::Redraw if !was_asking && self.tournament.bracket.matches_played() > 0 => {
                let again = context.keys().knockout.label(action);
                self.notice =
                    Some(format!("A new draw clears every result. Press {again} again for one."));
                self.is_asking = true;
            }
            Knockout::Redraw => self.change(context, |screen| {
                screen.edit(|bracket| *bracket = bracket.redrawn(fresh_seed()));
                screen.view = View::new(&screen.tournament.bracket);
                let undo = context.keys().knockout.label(Knockout::Undo);
                screen.notice = Some(format!("A new draw. {undo} brings the old one back."));
            }),
            Knockout::Undo => self.change(context, |screen| match screen.earlier.pop_back() {
                Some(bracket) => screen.tournament.bracket = bracket,
                None => screen.notice = Some("There is nothing to undo.".to_owned()),
            }),
            Knockout::Export => {
                let path = context
                    .store
                    .export(&self.tournament.name, &self.tournament.bracket.to_string())?;
                self.notice = Some(format!("Saved {}", text::shown(path)));
            }
        }
        Ok(())
    }

    fn pick(&mut self) {
        let Slot { round, index } = self.view.cursor();
        if !self.edit(|bracket| bracket.pick(round, index)) {
            self.notice = Some("Pick a name that has an opponent.".to_owned());
        }
    }

    fn reveal(&mut self) {
        let cursor = self.view.cursor();
        let winner = self.edit(|bracket| bracket.decide_next(cursor));
        let bracket = &self.tournament.bracket;
        self.view.jump(winner.filter(|_| bracket.champion().is_none()).unwrap_or(bracket.summit()));
    }

    /// Changes the bracket so that undo can take it back.
    fn edit<T>(&mut self, edit: impl FnOnce(&mut Bracket) -> T) -> T {
        let before = self.tournament.bracket.clone();
        let outcome = edit(&mut self.tournament.bracket);
        if self.tournament.bracket != before {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(before);
        }
        outcome
    }

    /// Makes a change to what is stored now, and stores the result. If it cannot be stored, it is
    /// still made on screen.
    fn change(&mut self, context: &Context, change: impl FnOnce(&mut Self)) {
        let mut claim = self.file.claim(&context.store);
        if self.catch_up(claim.as_mut().ok().and_then(|claim| claim.news.take())) {
            change(self);
        }
        if let Err(error) =
            claim.and_then(|claim| self.file.save(claim, &context.store, &self.tournament))
        {
            self.notice = Some(format!("This bracket is not stored: {}", error.in_brief()));
        }
    }

    /// Returns whether the name under the cursor is still the one that the player saw.
    fn catch_up(&mut self, news: Option<News>) -> bool {
        match news {
            None => true,
            Some(News::Damaged { set_aside }) => {
                self.notice = Some(format!(
                    "The stored bracket was damaged, and is now {}",
                    text::shown(set_aside)
                ));
                true
            }
            Some(News::Changed(stored)) => {
                let (seen, cursor) =
                    (std::mem::replace(&mut self.tournament, stored).bracket, self.view.cursor());
                let bracket = &self.tournament.bracket;
                let is_same = seen.entrants() == bracket.entrants()
                    && seen.occupant(cursor) == bracket.occupant(cursor);
                // Undo would take back the other window's results too.
                self.earlier.clear();
                if !is_same {
                    self.view = View::new(bracket);
                    self.notice = Some(
                        "This bracket was changed elsewhere. Here it is now; try again.".to_owned(),
                    );
                }
                is_same
            }
        }
    }
}

impl Screen for BracketScreen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        self.notice = None;
        let was_asking = std::mem::take(&mut self.is_asking);
        match context.keys().knockout.action(key) {
            Some(action) => self
                .act(action, was_asking, context)
                .map_or_else(|error| Request::open(Dialog::new(error)), |()| Request::Stay),
            None if context.keys().global.action(key) == Some(Global::Help) => {
                Request::open(Dialog::new(Guide {
                    about: ABOUT,
                    keys: context.keys().knockout.described().collect(),
                }))
            }
            None => Request::Pass,
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.view.draw(frame, ui, &self.tournament, self.notice.as_deref());
    }
}
