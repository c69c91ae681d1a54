//! Draws the editor.

use ratatui::prelude::*;

use super::Editor;
use crate::sim::Tile;
use crate::text::count;
use crate::tui::keys::{Editing, Global};
use crate::tui::theme::Role;
use crate::tui::widgets::USUAL_SIZE;
use crate::tui::widgets::{BoardView, Placement, Stage, Ui, elide_end};

impl Editor {
    pub(super) fn draw_all(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let stage = Stage::arrange(frame.area(), ui, self.grid());
        let bar_rows = u16::from(stage.panel.is_none() && stage.field.height > 3);
        let [field, bar] = Layout::vertical([Constraint::Fill(1), Constraint::Length(bar_rows)])
            .areas(stage.field);
        let drawing = &self.timeline.present().map;
        self.placement =
            Placement::new(drawing.grid(), self.focus, field, stage.scale, &mut self.camera);
        let mut map = BoardView::new(drawing.grid(), ui.theme, self.placement);
        self.mark(&mut map);
        frame.render_widget(&map, field);
        if let Some(cursor) = self.placement.locate(self.cursor) {
            frame.set_cursor_position(cursor);
        }
        self.swatches.clear();
        match stage.panel {
            Some(panel) => self.draw_panel(frame, ui, panel),
            None => self.draw_bar(frame, ui, bar),
        }
        self.draw_status(frame, ui, stage.status, stage.panel.is_some());
        let searching = self.search.as_ref().map(|_| "Searching for the shortest win…");
        if let Some(notice) = self.notice.as_deref().or(searching) {
            stage.draw_notice(frame, ui, field, notice);
        }
        if let Some(popup) = &self.popup {
            popup.draw(frame, ui);
        }
    }

    fn mark(&self, map: &mut BoardView<'_>) {
        let (theme, drawing) = (map.theme(), &self.sketch().map);
        let fault = theme.style(Role::Bad).reversed();
        let dot = if theme.is_ascii() { ". " } else { "· " };

        for pos in map.placement().visible_cells() {
            match map.tile(pos) {
                _ if drawing.is_hole(pos) => map.label(pos, "??", fault),
                Tile::Floor => map.label(pos, dot, theme.style(Role::Faint)),
                _ => {}
            }
        }
        for pos in self.review.problems.iter().filter_map(|problem| problem.at) {
            if !drawing.is_hole(pos) {
                map.label(pos, "!!", fault);
            }
        }
        if let Some(stroke) = &self.stroke {
            let takes = |&pos: &_| stroke.tile == Tile::Wall || !drawing.grid().is_border(pos);
            stroke.cells().into_iter().filter(takes).for_each(|pos| map.put(pos, stroke.tile));
        }
        // A solid tile would hide the cursor, so there it is spelt out.
        let lit = theme.style(Role::Strong).reversed();
        match map.tile(self.cursor) {
            _ if drawing.is_hole(self.cursor) => map.label(self.cursor, "??", lit),
            Tile::Wall => map.label(self.cursor, "##", lit),
            Tile::Block => map.label(self.cursor, "~~", lit),
            Tile::Floor => map.label(self.cursor, "[]", lit),
            _ => map.tint(self.cursor, lit),
        }
    }

    fn draw_status(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect, has_panel: bool) {
        let (theme, keys, grid) = (ui.theme, ui.keys, self.grid());
        let problems = &self.review.problems;
        let (role, words) = match problems
            .iter()
            .find(|problem| problem.at == Some(self.cursor))
            .or(problems.first())
        {
            _ if self.stroke.is_some() && !self.is_dragging => (
                Role::Strong,
                format!("Move to the other end, then {}.", keys.editing.label(Editing::Paint)),
            ),
            Some(problem) if problem.at == Some(self.cursor) && problems.len() > 1 => (
                Role::Bad,
                format!(
                    "{} {} goes to the next.",
                    problem.words,
                    keys.editing.label(Editing::ToProblem)
                ),
            ),
            Some(problem) if problem.at.is_some_and(|pos| pos != self.cursor) => (
                Role::Bad,
                format!("{} {} goes there.", problem.words, keys.editing.label(Editing::ToProblem)),
            ),
            Some(problem) => {
                (if problem.is_fatal { Role::Bad } else { Role::Heading }, problem.words.clone())
            }
            None => (Role::Good, self.facts()),
        };
        let state = if self.review.is_modified { "unsaved  " } else { "" };
        let place = format!(
            "{state}{},{} of {}×{}  ",
            self.cursor.x + 1,
            self.cursor.y + 1,
            grid.width(),
            grid.height()
        );
        let mut hints =
            [Editing::Test, Editing::Save].map(|action| keys.editing.hint(action)).to_vec();
        hints.retain(|_| !has_panel && problems.is_empty() && area.width >= USUAL_SIZE.width);
        hints.push(keys.global.hint(Global::Help));
        let mut right = ui.hints(&hints, area.width);
        if words.chars().count() + place.len() + right.width() < area.width.into() {
            right.spans.insert(0, theme.span(Role::Faint, place));
        }
        let words = elide_end(&words, usize::from(area.width).saturating_sub(right.width() + 1));
        frame.render_widget(Line::from(theme.span(role, words)), area);
        frame.render_widget(right.right_aligned(), area);
    }

    fn facts(&self) -> String {
        let opening = self.sketch().moves.len();
        let facts = [
            Some("Playable".to_owned()),
            Some(
                self.review.par.map_or_else(|| "no par yet".to_owned(), |par| format!("par {par}")),
            ),
            (opening > 0).then(|| format!("opens with {}", count(opening, "move"))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
