//! Draws a picker.

use std::iter;
use std::ops::Range;

use super::collection::{Tag, Target};
use super::preview::Preview;
use super::versus::Versus;
use super::{Collection, Picker};
use crate::model::play::LevelCounts;
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(200, 56);
const RECORDINGS_WIDTH: u16 = 48;
/// A list spreads over more columns only if that leaves this much for the preview.
const ROOMY_PREVIEW: u16 = 50;
const MAX_SPREAD: usize = 200;
const LIST_WIDTH: u16 = 33;
const NARROWEST_PREVIEW: u16 = 24;

impl Picker {
    pub(super) fn draw_page(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (heading, aside, hints) = (&self.heading, &self.summary(), &self.hints(ui));
        let body = Page { largest: LARGEST, heading, aside, hints }.draw(frame, ui);
        if self.entries.is_empty() {
            let save = ui.keys.label(InPlay::Save);
            let words = match self.collection {
                Collection::Recordings => {
                    format!("No recordings yet. Press {save} during a game to save one.")
                }
                Collection::Kept => format!(
                    "None yet. Paste a level, a code or a pack here, then press {} to keep it.",
                    ui.keys.label(InPlay::Share)
                ),
                _ => "This folder is empty.".to_owned(),
            };
            ui.outline.say(&words);
            let area = body.inner(Margin::new(1, 0));
            return frame
                .render_widget(Text::from(ui.wrapped(Role::Text, &words, area.width)), area);
        }
        let is_recordings = matches!(self.collection, Collection::Recordings);
        let width = if is_recordings { RECORDINGS_WIDTH } else { LIST_WIDTH };
        let has_preview = body.width >= width + NARROWEST_PREVIEW;
        let width = if has_preview { width } else { body.width };
        let mut side = body;
        ui.outline.set_selection(self.selected, self.entries.len());
        for entries in self.spread(body) {
            let selection = entries.contains(&self.selected).then(|| self.selected - entries.start);
            let row = |index: usize| self.row(entries.start + index, index == 0);
            RowList { ui, length: entries.len(), selection, row: &row }.draw_part(
                frame,
                Rect { width, ..side },
                &|index| Some(entries.start + index),
            );
            (side.x, side.width) = (side.x + width, side.width - width);
        }

        if let Some(preview) = self.preview.as_ref().filter(|_| has_preview) {
            let margin = Margin::new(1 + u16::from(side.width > ROOMY_PREVIEW), 0);
            preview.draw(frame, ui, side.inner(margin));
        }
    }

    /// The entries of each column that is in view. A campaign uses a wide window.
    fn spread(&self, body: Rect) -> Vec<Range<usize>> {
        let room = usize::from(body.width.saturating_sub(ROOMY_PREVIEW) / LIST_WIDTH);
        if room < 2 || !self.collection.is_campaign() || self.entries.len() > MAX_SPREAD {
            return iter::once(0..self.entries.len()).collect();
        }
        let sections: Vec<_> = self.entries.iter().map(|entry| &entry.section).collect();
        let columns = columns(&sections, body.height.into());
        let place = columns.iter().position(|column| column.contains(&self.selected)).unwrap_or(0);
        columns.into_iter().skip((place + 1).saturating_sub(room)).take(room).collect()
    }

    fn row(&self, index: usize, is_top: bool) -> Row {
        let entry = &self.entries[index];
        let is_first = is_top || self.entries[index - 1].section != entry.section;
        let role = match entry.target {
            Target::Folder(_) | Target::NewBracket | Target::NewLevel => Role::Key,
            Target::Level(_) | Target::Bracket(_) | Target::Draft(_) => Role::Text,
        };
        let tag = match entry.tag.clone().unwrap_or(Tag::NONE) {
            Tag::Words(role, words) => (role, words),
            Tag::Level { versus: Some(versus), .. } => versus.tag(),
            Tag::Level { progress, seal, par, is_begun, .. } => {
                progress_tag(progress, seal, par, is_begun)
            }
        };
        Row::new(role, &entry.label, tag).under(entry.section.as_ref().filter(|_| is_first))
    }

    fn summary(&self) -> String {
        let tags: Option<Vec<_>> = self.entries.iter().map(|entry| entry.tag.as_ref()).collect();
        match tags.filter(|_| self.collection.is_campaign()) {
            Some(tags) => {
                Versus::tally(tags.iter().filter_map(|it| it.versus())).unwrap_or_else(|| {
                    let tally =
                        |holds: fn(&Tag) -> bool| tags.iter().filter(|&&tag| holds(tag)).count();
                    let (won, at_par) = (tally(Tag::is_won), tally(Tag::is_at_par));
                    LevelCounts { levels: tags.len(), won, at_par }.to_string()
                })
            }
            None if self.entries.len() > 1 => {
                format!("{} of {}", self.selected + 1, self.entries.len())
            }
            None => String::new(),
        }
    }

    fn hints(&self, ui: Ui<'_>) -> Vec<KeyHint> {
        let (keys, entry) = (ui.keys, self.entries.get(self.selected));
        let is_for_editor = matches!(self.collection, Collection::Editable);
        let choose = entry.map(|entry| match (&entry.target, &entry.tag) {
            _ if is_for_editor => "open",
            _ if self.shows_arcade() => "watch",
            _ if matches!(self.preview, Some(Preview::Problem(_))) => "details",
            (Target::Level(_), Some(Tag::Level { is_begun: true, .. })) => "go on",
            (Target::Level(_), _) if matches!(self.collection, Collection::Recordings) => "watch",
            (Target::Level(_), _) => "play",
            _ => "open",
        });
        let has_best = entry.and_then(|entry| entry.tag.as_ref()).is_some_and(Tag::has_best);
        let (has_chapters, can_edit) = (self.collection.is_campaign(), self.origin().is_some());
        let hints = [
            choose.map(|purpose| (keys.label(InMenu::Choose), purpose)),
            choose.map(|_| keys.move_hint()),
            has_chapters.then(|| (keys.labels(&InValues::HORIZONTAL), "chapter")),
            has_best.then(|| keys.hint(InList::WatchBest)),
            (can_edit && !is_for_editor && !self.shows_arcade()).then(|| keys.hint(InList::Edit)),
            match self.collection {
                Collection::Pack(_) => Some(keys.hint(InPlay::Share)),
                Collection::Unfiled(_) => Some((keys.label(InPlay::Share), "keep, share")),
                _ => None,
            },
            self.parent().map(|_| (keys.label(InMenu::Parent), "parent folder")),
            Some(keys.hint(Anywhere::Back)),
            Some(keys.hint(Anywhere::Help)),
        ];
        hints.into_iter().flatten().collect()
    }
}

/// The entries of each column of `height` rows, given each entry's section. A section takes a
/// row for its heading and one for a gap, and is split only if it is longer than a column.
fn columns<S: PartialEq>(sections: &[S], height: usize) -> Vec<Range<usize>> {
    let (mut columns, mut rows) = (Vec::<Range<usize>>::new(), 0);
    let runs = sections
        .chunk_by(PartialEq::eq)
        .flat_map(|run| run.chunks(height.saturating_sub(1).max(1)));
    for run in runs {
        let start = columns.last().map_or(0, |column| column.end);
        match columns.last_mut() {
            Some(column) if rows + run.len() + 2 <= height => {
                column.end += run.len();
                rows += run.len() + 2;
            }
            _ => {
                columns.push(start..start + run.len());
                rows = run.len() + 1;
            }
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_stays_whole_if_it_can() {
        assert_eq!(columns(b"aaabbcccc", 8), [0..5, 5..9]);
        assert_eq!(columns(b"aaaaab", 4), [0..3, 3..5, 5..6]);
    }
}
