//! The tiles, the tools and the keys: in a side panel, or on one row where there is no room.

use ratatui::prelude::*;
use strum::VariantArray;

use super::Editor;
use super::painting::Swatch;
use super::stroke::Tool;
use crate::sim::Tile;
use crate::tui::keys::Editing;
use crate::tui::theme::Role;
use crate::tui::widgets::{KeyHint, Ui, elide_end};

impl Editor {
    pub(super) fn draw_panel(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (theme, keys) = (ui.theme, &ui.keys.editing);
        let pair = |first, second| format!("{} {}", keys.label(first), keys.label(second));
        let hints: [KeyHint; 9] = [
            (pair(Editing::Paint, Editing::Erase), "paint, erase"),
            keys.hint(Editing::NextTool),
            (pair(Editing::Undo, Editing::Redo), "undo, redo"),
            keys.hint(Editing::Test),
            keys.hint(Editing::Solve),
            keys.hint(Editing::Record),
            keys.hint(Editing::Describe),
            keys.hint(Editing::Resize),
            (pair(Editing::Save, Editing::SaveAs), "save, save as"),
        ];
        let height = (Tile::ALL.len() + hints.len() + 5) as u16;
        let mut rows = area.rows().skip(usize::from(area.height.saturating_sub(height) / 2));
        let mut next_row = || rows.next().unwrap_or_default();

        let title = elide_end(&self.title(), usize::from(area.width).saturating_sub(1));
        frame.render_widget(Line::from(theme.span(Role::Heading, title)), next_row());
        let file = self
            .file
            .as_ref()
            .filter(|_| self.sketch().name.is_some())
            .map(|file| elide_end(&file.name(), usize::from(area.width) - 1));
        frame.render_widget(
            Line::from(theme.span(Role::Faint, file.unwrap_or_default())),
            next_row(),
        );
        for tile in Tile::ALL {
            let role = if tile == self.brush { Role::Selected } else { Role::Text };
            let mut line = self.sample(ui, tile);
            line.extend([Span::raw(" "), theme.span(role, format!(" {:<15}", tile.name()))]);
            self.draw_swatch(frame, &mut next_row(), line, Swatch::Brush(tile));
        }
        next_row();
        self.draw_tools(frame, ui, &mut next_row());
        next_row();
        for line in ui.hint_table(&hints) {
            frame.render_widget(line, next_row());
        }
    }

    pub(super) fn draw_bar(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>, mut row: Rect) {
        const WHOLE: u16 = 80;
        let is_whole = row.width >= WHOLE;
        for tile in
            Tile::ALL.into_iter().filter(|&tile| is_whole || tile == self.brush).collect::<Vec<_>>()
        {
            let mut line = self.sample(ui, tile);
            line.push_span(" ");
            self.draw_swatch(frame, &mut row, line, Swatch::Brush(tile));
        }
        let next_tool = Line::from(
            ui.theme.span(Role::Key, format!("  {} ", ui.keys.editing.label(Editing::NextTool))),
        );
        self.draw_swatch(frame, &mut row, next_tool, Swatch::Tool(self.tool));
        self.draw_tools(frame, ui, &mut row);
    }

    /// A tile after its key, which is lit if it is the brush.
    fn sample(&self, ui: Ui<'_>, tile: Tile) -> Line<'static> {
        let role = if tile == self.brush { Role::Selected } else { Role::Key };
        let key = ui.theme.span(role, ui.keys.editing.label(Editing::Brush(tile)));
        Line::from(vec![key, Span::raw(" "), ui.theme.sprite(tile).clone()])
    }

    fn draw_tools(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>, row: &mut Rect) {
        for &tool in Tool::VARIANTS {
            let role = if tool == self.tool { Role::Selected } else { Role::Text };
            let line = ui.theme.span(role, format!(" {tool} ")).into();
            self.draw_swatch(frame, row, line, Swatch::Tool(tool));
        }
    }

    /// Takes its room from the left of `row`.
    fn draw_swatch(
        &mut self,
        frame: &mut Frame<'_>,
        row: &mut Rect,
        line: Line<'_>,
        swatch: Swatch,
    ) {
        let place = Rect { width: row.width.min(line.width() as u16), ..*row };
        frame.render_widget(line, place);
        self.swatches.push((place, swatch));
        (row.x, row.width) = (place.right(), row.width - place.width);
    }
}
