//! The line under the map: a problem or the level's facts, and where the cursor is.

use ratatui::prelude::*;

use crate::edit::{Painter, Work};
use crate::text::count;
use crate::tui::keys::{Editing, Global};
use crate::tui::theme::Role;
use crate::tui::widgets::{USUAL_SIZE, Ui, elide_end};

pub struct StatusLine<'a> {
    pub ui: Ui<'a>,
    pub work: &'a Work,
    pub painter: &'a Painter,
    pub is_dragging: bool,
    pub has_panel: bool,
}

impl StatusLine<'_> {
    fn message(&self) -> (Role, String) {
        let (keys, here) = (&self.ui.keys.editing, Some(self.painter.cursor()));
        let (problems, go) = (&self.work.review().problems, keys.label(Editing::ToProblem));
        if self.painter.stroke.is_some() && !self.is_dragging {
            let paint = keys.label(Editing::Paint);
            return (Role::Strong, format!("Move to the other end, then {paint}."));
        }
        let Some(problem) = problems.iter().find(|problem| problem.at == here).or(problems.first())
        else {
            let (par, opening) = (self.work.review().par, self.work.sketch().moves.len());
            let par = par.map_or_else(|| "no par yet".to_owned(), |par| format!("par {par}"));
            let opens = (opening > 0).then(|| format!(" · opens with {}", count(opening, "move")));
            return (Role::Good, format!("Playable · {par}{}", opens.unwrap_or_default()));
        };
        let words = match problem.at {
            Some(_) if problem.at != here => format!("{} {go} goes there.", problem.words),
            Some(_) if problems.len() > 1 => format!("{} {go} goes to the next.", problem.words),
            _ => problem.words.clone(),
        };
        (if problem.is_fatal { Role::Bad } else { Role::Heading }, words)
    }
}

impl Widget for StatusLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, work, .. } = self;
        let ((role, words), grid, cursor) = (self.message(), work.grid(), self.painter.cursor());
        let state = if work.is_modified() { "unsaved  " } else { "" };
        let (x, y) = (cursor.x + 1, cursor.y + 1);
        let place = format!("{state}{x},{y} of {}×{}  ", grid.width(), grid.height());
        let mut hints = Vec::new();
        if !self.has_panel && work.review().problems.is_empty() && area.width >= USUAL_SIZE.width {
            hints.extend([Editing::Test, Editing::Save].map(|action| ui.keys.editing.hint(action)));
        }
        hints.push(ui.keys.global.hint(Global::Help));
        let mut right = ui.hints(&hints, area.width);
        if words.chars().count() + place.len() + right.width() < area.width.into() {
            right.spans.insert(0, ui.theme.span(Role::Faint, place));
        }
        let words = elide_end(&words, usize::from(area.width).saturating_sub(right.width() + 1));
        ui.theme.span(role, words).render(area, buf);
        right.right_aligned().render(area, buf);
    }
}
