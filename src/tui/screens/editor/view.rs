//! Draws the editor, and remembers where its parts are for the mouse.

use ratatui::prelude::*;

use super::palette::{Palette, Swatch};
use super::status::StatusLine;
use crate::edit::{Painter, Work};
use crate::sim::{Pos, Tile};
use crate::tui::theme::Role;
use crate::tui::widgets::{BoardView, Camera, Placement, Stage, Ui};

#[derive(Default)]
pub struct View {
    /// What the view follows. The mouse leaves it alone, so that the map does not slide under it.
    pub focus: Pos,
    pub is_dragging: bool,
    /// A message that stays until the next key.
    pub notice: Option<String>,
    pub placement: Placement,
    camera: Camera,
    swatches: Vec<(Rect, Swatch)>,
}

impl View {
    pub fn swatch_at(&self, at: Position) -> Option<Swatch> {
        self.swatches.iter().find(|(place, _)| place.contains(at)).map(|&(_, swatch)| swatch)
    }

    /// `activity` shows where a notice would, while there is none.
    pub fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        ui: Ui<'_>,
        work: &Work,
        painter: &Painter,
        activity: Option<&str>,
    ) {
        let (grid, stage) = (work.grid(), Stage::arrange(frame.area(), ui, work.grid()));
        let has_panel = stage.panel.is_some();
        let bar_rows = Constraint::Length((!has_panel && stage.field.height > 3).into());
        let [field, bar] = Layout::vertical([Constraint::Fill(1), bar_rows]).areas(stage.field);
        self.placement = Placement::new(grid, self.focus, field, stage.scale, &mut self.camera);
        let mut map = BoardView::new(grid, ui.theme, self.placement);
        mark(&mut map, work, painter);
        frame.render_widget(&map, field);
        self.placement.locate(painter.cursor()).inspect(|&cell| frame.set_cursor_position(cell));
        self.swatches.clear();
        let mut palette = Palette { ui, painter, swatches: &mut self.swatches };
        match stage.panel {
            Some(panel) => palette.draw_panel(frame.buffer_mut(), work, panel),
            None => palette.draw_bar(frame.buffer_mut(), bar),
        }
        let status = StatusLine { ui, work, painter, is_dragging: self.is_dragging, has_panel };
        frame.render_widget(status, stage.status);
        if let Some(notice) = self.notice.as_deref().or(activity) {
            stage.draw_notice(frame, ui, field, notice);
        }
    }
}

fn mark(map: &mut BoardView<'_>, work: &Work, painter: &Painter) {
    let (theme, drawing, cursor) = (map.theme(), &work.sketch().map, painter.cursor());
    let fault = theme.style(Role::Bad).reversed();
    let dot = if theme.is_ascii() { ". " } else { "· " };
    for pos in map.placement().visible_cells() {
        match map.tile(pos) {
            _ if drawing.is_hole(pos) => map.label(pos, "??", fault),
            Tile::Floor => map.label(pos, dot, theme.style(Role::Faint)),
            _ => {}
        }
    }
    for pos in work.review().places().filter(|&pos| !drawing.is_hole(pos)) {
        map.label(pos, "!!", fault);
    }
    if let Some(stroke) = &painter.stroke {
        let takes = |&pos: &_| stroke.tile == Tile::Wall || !drawing.grid().is_border(pos);
        stroke.cells().into_iter().filter(takes).for_each(|pos| map.put(pos, stroke.tile));
    }
    // A solid tile would hide the cursor, so there it is spelt out.
    let lit = theme.style(Role::Strong).reversed();
    match map.tile(cursor) {
        _ if drawing.is_hole(cursor) => map.label(cursor, "??", lit),
        Tile::Wall => map.label(cursor, "##", lit),
        Tile::Block => map.label(cursor, "~~", lit),
        Tile::Floor => map.label(cursor, "[]", lit),
        _ => map.tint(cursor, lit),
    }
}
