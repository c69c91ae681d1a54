//! The tiles, the tools and the keys: in a side panel, or on one row where there is no room.

use ratatui::prelude::*;
use strum::VariantArray;

use crate::edit::{Painter, Tool, Work};
use crate::sim::Tile;
use crate::tui::keys::Editing;
use crate::tui::theme::Role;
use crate::tui::widgets::{KeyHint, Ui, elide_end};

/// What a click on the palette picks.
#[derive(Debug, Clone, Copy)]
pub enum Swatch {
    Brush(Tile),
    Tool(Tool),
}

pub struct Palette<'a> {
    pub ui: Ui<'a>,
    pub painter: &'a Painter,
    /// Gains the place of each swatch that is drawn.
    pub swatches: &'a mut Vec<(Rect, Swatch)>,
}

impl Palette<'_> {
    pub fn draw_panel(&mut self, buf: &mut Buffer, work: &Work, area: Rect) {
        let (ui, theme, keys) = (self.ui, self.ui.theme, &self.ui.keys.editing);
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

        let file = work.file().filter(|_| work.sketch().name.is_some()).map(|file| file.name());
        for (role, words) in
            [(Role::Heading, work.title()), (Role::Faint, file.unwrap_or_default())]
        {
            let words = elide_end(&words, usize::from(area.width).saturating_sub(1));
            theme.span(role, words).render(next_row(), buf);
        }
        for tile in Tile::ALL {
            let role = if tile == self.painter.brush { Role::Selected } else { Role::Text };
            let mut line = self.sample(tile);
            line.extend([Span::raw(" "), theme.span(role, format!(" {:<15}", tile.name()))]);
            self.draw_swatch(buf, &mut next_row(), line, Swatch::Brush(tile));
        }
        next_row();
        self.draw_tools(buf, &mut next_row());
        next_row();
        for line in ui.hint_table(&hints) {
            line.render(next_row(), buf);
        }
    }

    pub fn draw_bar(&mut self, buf: &mut Buffer, mut row: Rect) {
        const WHOLE: u16 = 80;
        let (ui, brush, is_whole) = (self.ui, self.painter.brush, row.width >= WHOLE);
        for tile in Tile::ALL.into_iter().filter(|&tile| is_whole || tile == brush) {
            let mut line = self.sample(tile);
            line.push_span(" ");
            self.draw_swatch(buf, &mut row, line, Swatch::Brush(tile));
        }
        let key = format!("  {} ", ui.keys.editing.label(Editing::NextTool));
        let next_tool = Line::from(ui.theme.span(Role::Key, key));
        self.draw_swatch(buf, &mut row, next_tool, Swatch::Tool(self.painter.tool));
        self.draw_tools(buf, &mut row);
    }

    /// A tile after its key, which is lit if it is the brush.
    fn sample(&self, tile: Tile) -> Line<'static> {
        let role = if tile == self.painter.brush { Role::Selected } else { Role::Key };
        let key = self.ui.theme.span(role, self.ui.keys.editing.label(Editing::Brush(tile)));
        Line::from(vec![key, Span::raw(" "), self.ui.theme.sprite(tile).clone()])
    }

    fn draw_tools(&mut self, buf: &mut Buffer, row: &mut Rect) {
        for &tool in Tool::VARIANTS {
            let role = if tool == self.painter.tool { Role::Selected } else { Role::Text };
            let line = self.ui.theme.span(role, format!(" {tool} ")).into();
            self.draw_swatch(buf, row, line, Swatch::Tool(tool));
        }
    }

    /// Takes its room from the left of `row`.
    fn draw_swatch(&mut self, buf: &mut Buffer, row: &mut Rect, line: Line<'_>, swatch: Swatch) {
        let place = Rect { width: row.width.min(line.width() as u16), ..*row };
        line.render(place, buf);
        self.swatches.push((place, swatch));
        (row.x, row.width) = (place.right(), row.width - place.width);
    }
}
