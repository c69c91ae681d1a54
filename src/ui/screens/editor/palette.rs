//! The tiles, the tools and the keys: in a side panel, or on one row where there is no room.

use super::help::{SELECTION_KEYS, USUAL_KEYS, hints};
use crate::model::edit::{Painter, Tool};
use crate::rules::sim::Tile;
use crate::ui::prelude::*;

const TOOLS_A_ROW: usize = 4;

/// What a click on the palette picks.
#[derive(Debug, Clone, Copy)]
pub enum Swatch {
    Brush(Tile),
    Tool(Tool),
}

/// Layout is separate from drawing, so that a click can be looked up in it.
pub struct Palette<'a> {
    ui: Ui<'a>,
    painter: &'a Painter,
    pieces: Vec<(Rect, Line<'static>, Option<Swatch>)>,
}

impl<'a> Palette<'a> {
    pub fn new(ui: Ui<'a>, painter: &'a Painter) -> Self {
        Self { ui, painter, pieces: Vec::new() }
    }

    pub fn swatch_at(&self, at: Position) -> Option<Swatch> {
        self.pieces.iter().find(|(place, ..)| place.contains(at))?.2
    }

    pub fn draw(self, frame: &mut Frame<'_>) {
        self.pieces.into_iter().for_each(|(place, line, _)| frame.render_widget(line, place));
    }

    pub fn fill_panel(&mut self, headings: [String; 2], area: Rect) {
        let (ui, theme) = (self.ui, self.ui.theme);
        let keys = if self.painter.selected().is_some() { SELECTION_KEYS } else { USUAL_KEYS };
        let height = (Tile::ALL.len() + USUAL_KEYS.len() + 6) as u16;
        let mut rows = area.rows().skip(usize::from(area.height.saturating_sub(height) / 2));
        let mut next_row = || rows.next().unwrap_or_default();

        for (role, words) in [Role::Heading, Role::Faint].into_iter().zip(headings) {
            let words = elide_end(&words, usize::from(area.width).saturating_sub(1));
            self.add(&mut next_row(), theme.span(role, words).into(), None);
        }
        for tile in Tile::ALL {
            let role = if tile == self.painter.brush { Role::Selected } else { Role::Text };
            let mut line = self.sample(tile);
            line.extend([Span::raw(" "), theme.span(role, format!(" {:<15}", tile.name()))]);
            self.add(&mut next_row(), line, Some(Swatch::Brush(tile)));
        }
        next_row();
        let mut row = Rect::default();
        for tools in Tool::VARIANTS.chunks(TOOLS_A_ROW) {
            row = next_row();
            self.add_tools(&mut row, tools);
        }
        let next = (format!("  {}", ui.keys.label(InEditor::NextTool)), "next");
        let next = ui.hints(&[next], row.width);
        self.add(&mut row, next, None);
        next_row();
        for line in ui.hint_table(&hints(ui, keys)) {
            self.add(&mut next_row(), line, None);
        }
    }

    pub fn fill_bar(&mut self, mut row: Rect) {
        const WHOLE: u16 = 80;
        /// Every brush and one tool, as on a phone.
        const ALL_BRUSHES: u16 = 49;
        let (ui, brush, is_whole) = (self.ui, self.painter.brush, row.width >= WHOLE);
        let has_all = row.width >= ALL_BRUSHES;
        for tile in Tile::ALL.into_iter().filter(|&tile| has_all || tile == brush) {
            let mut line = self.sample(tile);
            // The space moves from the middle to the end, so that all fit in 80 columns.
            line.spans.swap(1, 2);
            self.add(&mut row, line, Some(Swatch::Brush(tile)));
        }
        let key = format!(" {} ", ui.keys.label(InEditor::NextTool));
        let next_tool = Line::from(ui.theme.span(Role::Key, key));
        self.add(&mut row, next_tool, Some(Swatch::Tool(self.painter.tool)));
        let tools = if is_whole { Tool::VARIANTS } else { &[self.painter.tool] };
        self.add_tools(&mut row, tools);
    }

    /// A tile after its key, which is lit if it is the brush.
    fn sample(&self, tile: Tile) -> Line<'static> {
        let role = if tile == self.painter.brush { Role::Selected } else { Role::Key };
        let key = self.ui.theme.span(role, self.ui.keys.label(InEditor::Brush(tile)));
        Line::from(vec![key, Span::raw(" "), self.ui.theme.sprite(tile).clone()])
    }

    fn add_tools(&mut self, row: &mut Rect, tools: &[Tool]) {
        for &tool in tools {
            let role = if tool == self.painter.tool { Role::Selected } else { Role::Text };
            let line = self.ui.theme.span(role, format!(" {tool} ")).into();
            self.add(row, line, Some(Swatch::Tool(tool)));
        }
    }

    /// Takes its room from the left of `row`.
    fn add(&mut self, row: &mut Rect, line: Line<'static>, swatch: Option<Swatch>) {
        let place = Rect { width: row.width.min(line.width() as u16), ..*row };
        self.pieces.push((place, line, swatch));
        (row.x, row.width) = (place.right(), row.width - place.width);
    }
}
