//! Draws a picker.

use ratatui::prelude::*;

use super::preview::Preview;
use super::shelf::{Mark, Target};
use super::{Picker, Shelf};
use crate::store::Progress;
use crate::tui::keys::{Global, Listing, Menu, Play};
use crate::tui::theme::Role;
use crate::tui::widgets::{KeyHint, Page, Row, RowList, Ui};

pub const LARGEST: Size = Size::new(122, 40);
const LIST_WIDTH: u16 = 33;
const NARROWEST_PREVIEW: u16 = 24;

impl Picker {
    pub(super) fn draw_all(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let body = Page {
            largest: LARGEST,
            heading: &self.shelf.heading(),
            aside: &self.summary(),
            hints: &self.hints(ui),
        }
        .draw(frame, ui);
        if self.entries.is_empty() {
            let save = ui.keys.play.label(Play::Save);
            let words = match self.shelf {
                Shelf::Recordings => {
                    format!("No recordings yet. Press {save} during a game to save one.")
                }
                _ => "This folder is empty.".to_owned(),
            };
            let area = body.inner(Margin::new(1, 0));
            return frame
                .render_widget(Text::from_iter(ui.wrapped(Role::Text, &words, area.width)), area);
        }
        let preview =
            self.preview.as_ref().filter(|_| body.width >= LIST_WIDTH + NARROWEST_PREVIEW);
        let width = if preview.is_some() { LIST_WIDTH } else { body.width };
        let [list, side] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(body);
        RowList {
            theme: ui.theme,
            length: self.entries.len(),
            selection: Some(self.selected),
            row: |index| self.row(index),
        }
        .draw(frame, list);
        if let Some(preview) = preview {
            preview.draw(frame, ui, side.inner(Margin::new(1, 0)));
        }
    }

    fn row(&self, index: usize) -> Row<'_> {
        let entry = &self.entries[index];
        let is_first =
            index.checked_sub(1).is_none_or(|above| self.entries[above].section != entry.section);
        let role = match entry.target {
            Target::Folder(_) | Target::NewBracket | Target::NewLevel => Role::Key,
            Target::Level(_) | Target::Bracket(_) | Target::Draft(_) => Role::Text,
        };
        Row {
            heading: entry.section.as_deref().filter(|_| is_first),
            label: (role, &entry.label),
            mark: words_of(entry.mark.unwrap_or(Mark::Word(""))),
        }
    }

    fn summary(&self) -> String {
        let marks: Option<Vec<_>> = self.entries.iter().map(|entry| entry.mark).collect();
        match marks.filter(|_| self.shelf.is_campaign()) {
            Some(marks) => {
                let tally =
                    |holds: fn(Mark) -> bool| marks.iter().filter(|&&mark| holds(mark)).count();
                format!(
                    "{} of {} won · {} ★ at par",
                    tally(Mark::is_won),
                    marks.len(),
                    tally(Mark::is_at_par)
                )
            }
            None if self.entries.len() > 1 => {
                format!("{} of {}", self.selected + 1, self.entries.len())
            }
            None => String::new(),
        }
    }

    fn hints(&self, ui: Ui<'_>) -> Vec<KeyHint> {
        let (keys, entry) = (ui.keys, self.entries.get(self.selected));
        let is_workshop = matches!(self.shelf, Shelf::Workshop);
        let choose = entry.map(|entry| match (&entry.target, entry.mark) {
            _ if is_workshop => "open",
            _ if self.shows_arcade() => "watch",
            _ if matches!(self.preview, Some(Preview::Problem(_))) => "details",
            (Target::Level(_), Some(Mark::Level { is_begun: true, .. })) => "go on",
            (Target::Level(_), _) if matches!(self.shelf, Shelf::Recordings) => "watch",
            (Target::Level(_), _) => "play",
            _ => "open",
        });
        let has_best = entry.and_then(|entry| entry.mark).is_some_and(Mark::has_best);
        let hints = [
            choose.map(|purpose| (keys.menu.label(Menu::Choose), purpose)),
            choose.map(|_| (keys.menu.label(Menu::Up) + &keys.menu.label(Menu::Down), "move")),
            has_best.then(|| keys.listing.hint(Listing::WatchBest)),
            self.origin()
                .filter(|_| !is_workshop && !self.shows_arcade())
                .map(|_| keys.listing.hint(Listing::Edit)),
            self.parent().map(|_| (keys.menu.label(Menu::Parent), "parent folder")),
            Some(keys.global.hint(Global::Back)),
            Some(keys.global.hint(Global::Help)),
        ];
        hints.into_iter().flatten().collect()
    }
}

/// A level's mark is the player's best, then par, then a sign.
fn words_of(mark: Mark) -> (Role, String) {
    let (progress, par, is_begun) = match mark {
        Mark::Word(word) => return (Role::Good, word.to_owned()),
        Mark::Level { progress, par, is_begun } => (progress, par, is_begun),
    };
    let (role, best) = match progress {
        Progress::Best(best) if mark.is_at_par() => (Role::Good, best.to_string()),
        Progress::Best(best) => (Role::Strong, best.to_string()),
        Progress::Helped => (Role::Text, "helped".to_owned()),
        Progress::NotWon => (Role::Faint, par.map_or("", |_| "–").to_owned()),
    };
    let sign = match (mark.is_at_par(), is_begun) {
        (true, _) => '★',
        (_, true) => '►',
        _ => ' ',
    };
    (role, format!("{best}{} {sign}", par.map(|par| format!("/{par:<2}")).unwrap_or_default()))
}
