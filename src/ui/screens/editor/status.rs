//! The line under the map: a problem or the level's facts, and where the cursor is.

use super::help::{SELECTION_KEYS, hints};
use crate::model::edit::{EditedPack, Painter, Task, Tool};
use crate::rules::sim::Tile;
use crate::search::solver::Answer;
use crate::ui::prelude::*;

pub struct StatusLine<'a> {
    pub ui: Ui<'a>,
    pub edited: &'a EditedPack,
    pub is_modified: bool,
    pub painter: &'a Painter,
    /// What the solver last said of this map.
    pub answer: Option<&'a Answer>,
    pub has_panel: bool,
}

impl StatusLine<'_> {
    /// The most urgent thing to say.
    fn message(&self) -> (Role, String) {
        let problem = self.problem();
        let fatal = problem.clone().filter(|&(role, _)| role == Role::Bad);
        let instruction = self.instruction().map(|words| (Role::Strong, words));
        instruction.or(fatal).or(self.finding()).or(problem).unwrap_or_else(|| self.facts())
    }

    fn instruction(&self) -> Option<String> {
        let paint = self.ui.keys.label(InEditor::Paint);
        Some(match self.painter.task() {
            _ if self.painter.is_dragging() => return None,
            Task::Stroke(stroke) if stroke.tool == Tool::Select => {
                format!("Move to the other corner, then {paint}.")
            }
            Task::Stroke(_) => format!("Move to the other end, then {paint}."),
            Task::Resizing(1..) => format!("An arrow grows that side. {paint} ends."),
            Task::Resizing(_) => format!("An arrow shrinks that side. {paint} ends."),
            Task::Selection(_) | Task::None => return None,
        })
    }

    fn problem(&self) -> Option<(Role, String)> {
        let (problems, here) = (&self.edited.review().problems, Some(self.painter.cursor()));
        let problem = problems.iter().find(|problem| problem.at == here).or(problems.first())?;
        let go = self.ui.keys.label(InEditor::ToProblem);
        let words = match problem.at {
            Some(_) if problem.at != here => format!("{} {go} goes there.", problem.words),
            Some(_) if problems.len() > 1 => format!("{} {go} goes to the next.", problem.words),
            _ => problem.words.clone(),
        };
        Some((if problem.is_fatal { Role::Bad } else { Role::Heading }, words))
    }

    /// What the solver knows that par does not show. A map with no block has a plainer warning.
    fn finding(&self) -> Option<(Role, String)> {
        if self.answer? == &Answer::Unwinnable && self.edited.grid().holds(Tile::Block) {
            return Some((Role::Bad, "This level cannot be won.".to_owned()));
        }
        let (win, solve) = (self.answer?.moves()?.len(), self.ui.keys.label(InEditor::Solve));
        let words = match self.edited.review().par {
            Some(par) if par < win && matches!(self.answer?, Answer::Optimal(_)) => {
                format!("Par {par} cannot be reached. {solve} takes a win in {win}.")
            }
            Some(par) if par <= win => return None,
            Some(par) => format!("A win in {win} beats par {par}. {solve} takes it."),
            None if self.edited.sketch().solution.is_some() => {
                format!("Par is lost. {solve} takes a new win in {win}.")
            }
            None => format!("Winnable in {win}. {solve} makes that par."),
        };
        Some((Role::Heading, words))
    }

    fn facts(&self) -> (Role, String) {
        let (par, opening) = (self.edited.review().par, self.edited.sketch().moves.len());
        let par = par.map_or_else(|| "no par yet".to_owned(), |par| format!("par {par}"));
        let opens = (opening > 0).then(|| format!(" · opens with {}", count(opening, "move")));
        (Role::Good, format!("Playable · {par}{}", opens.unwrap_or_default()))
    }
}

impl Widget for StatusLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, edited, .. } = self;
        if !self.has_panel && matches!(self.painter.task(), Task::Selection(_)) {
            return ui.hints(&hints(ui, SELECTION_KEYS), area.width).render(area, buf);
        }
        let ((role, words), grid, cursor) = (self.message(), edited.grid(), self.painter.cursor());
        let state = if self.is_modified { "unsaved  " } else { "" };
        let (x, y) = (cursor.x + 1, cursor.y + 1);
        let level = format!("level {}/{}  ", edited.index() + 1, edited.pack().levels.len());
        let level = if self.has_panel || edited.pack().is_one_level() { "" } else { &level };
        let place = format!("{level}{state}{x},{y} of {}×{}  ", grid.width(), grid.height());
        let mut hints = Vec::new();
        if !self.has_panel && role == Role::Good && area.width >= USUAL_SIZE.width {
            hints.extend([InEditor::Test, InEditor::Save].map(|action| ui.keys.hint(action)));
        }
        hints.push(ui.keys.hint(Anywhere::Help));
        let mut right = ui.hints(&hints, area.width);
        if words.chars().count() + place.len() + right.width() < area.width.into() {
            right.spans.insert(0, ui.theme.span(Role::Faint, place));
        }
        let words = elide_end(&words, usize::from(area.width).saturating_sub(right.width() + 1));
        ui.theme.span(role, words).render(area, buf);
        right.right_aligned().render(area, buf);
    }
}
