//! Draws the editor.

use super::Editor;
use super::palette::Palette;
use super::status::StatusLine;
use crate::model::edit::{EditedPack, FileAndDraft, Painter, Task};
use crate::rules::level::Drawing;
use crate::rules::sim::{Pos, Tile};
use crate::ui::prelude::*;
use crate::ui::theme::Scale;

pub fn arrange(editor: &Editor, window: Rect, ui: Ui<'_>) -> MapLayout {
    let grid = editor.edited.grid();
    MapLayout::editor(window, ui, grid, grid.nearest(editor.focus), editor.camera)
}

pub fn palette<'a>(editor: &'a Editor, layout: &MapLayout, ui: Ui<'a>) -> Palette<'a> {
    let mut palette = Palette::new(ui, &editor.painter);
    match layout.panel {
        Some(panel) => palette.fill_panel(headings(&editor.edited, &editor.storage), panel),
        None => palette.fill_bar(layout.footer),
    }
    palette
}

pub fn draw(editor: &Editor, frame: &mut Frame<'_>, ui: Ui<'_>) {
    let Editor { edited, painter, search, .. } = editor;
    let dragged = match painter.task() {
        Task::Selection(selection) if painter.is_dragging() => Some(selection.map()),
        _ => None,
    };
    let drawing = dragged.as_ref().unwrap_or(&edited.sketch().map);
    let layout = arrange(editor, frame.area(), ui);
    let mut map = BoardView::new(drawing.grid(), ui.theme, layout.map);
    mark(&mut map, drawing, edited, painter);
    frame.render_widget(&map, layout.field);
    let cursor = painter.cursor();
    ui.outline.say(&format!("Editor, column {}, row {}", cursor.x + 1, cursor.y + 1));
    layout.map.locate(painter.cursor()).inspect(|&cell| frame.set_cursor_position(cell));
    palette(editor, &layout, ui).draw(frame);
    let (is_modified, has_panel) = (editor.is_modified(), layout.panel.is_some());
    let status =
        StatusLine { ui, edited, is_modified, painter, answer: search.answer(), has_panel };
    frame.render_widget(status, layout.status);
    let searching = search.is_requested().then_some("Searching for the shortest win…");
    if let Some(notice) = editor.notice.as_deref().or(searching) {
        // Under the status line if the window has room there, and otherwise over the field.
        let (notice, y) = (Notice(ui, notice), layout.status.bottom());
        let below = Rect { y, height: notice.height(layout.body.width) + 1, ..layout.body };
        let over = Rect { height: layout.field.height, ..layout.body };
        let area = if below.bottom() <= frame.area().bottom() { below } else { over };
        frame.render_widget(notice, area);
    }
}

/// What the open level is called, and where it belongs.
fn headings(edited: &EditedPack, storage: &FileAndDraft) -> [String; 2] {
    let (title, name) = (storage.title(edited), edited.sketch().name.clone());
    if edited.pack().is_one_level() {
        return [title, name.and(storage.file()).map(|file| file.name()).unwrap_or_default()];
    }
    let place = format!("{} of {} in {title}", edited.index() + 1, edited.pack().levels.len());
    [name.unwrap_or_else(|| "Untitled".to_owned()), place]
}

fn mark(map: &mut BoardView<'_>, drawing: &Drawing, edited: &EditedPack, painter: &Painter) {
    let (theme, selected) = (map.theme(), painter.selected());
    let fault = theme.style(Role::Bad).reversed();
    let dot = match (theme.has_pixels(), theme.is_ascii()) {
        // A theme with sprites has a grid of its own.
        (true, _) => None,
        (_, true) => Some(". "),
        (_, false) => Some("· "),
    };
    for pos in map.placement().visible_cells() {
        match (map.tile(pos), dot) {
            _ if selected.is_some_and(|region| region.contains(pos)) => {
                light(map, drawing, pos, dot.unwrap_or("  "), theme.style(Role::Key).reversed())
            }
            _ if drawing.is_hole(pos) => map.label(pos, "??", fault),
            (Tile::Floor, Some(dot)) => map.label(pos, dot, theme.style(Role::Faint)),
            _ => {}
        }
    }
    for pos in edited.review().places().filter(|&pos| !drawing.is_hole(pos)) {
        map.label(pos, "!!", fault);
    }
    if let Task::Stroke(stroke) = painter.task() {
        let takes = |&pos: &_| stroke.tile == Tile::Wall || !drawing.grid().is_border(pos);
        let cells = stroke.cells(drawing.grid());
        cells.into_iter().filter(takes).for_each(|pos| map.put(pos, stroke.tile));
    }
    light(map, drawing, painter.cursor(), "[]", theme.style(Role::Strong).reversed());
}

/// A sprite gets bright corners. A solid glyph would hide the light, so it is spelt out.
fn light(map: &mut BoardView<'_>, drawing: &Drawing, pos: Pos, floor: &str, style: Style) {
    let (theme, is_large) = (map.theme(), map.placement().scale() != Scale::Single);
    match map.tile(pos) {
        _ if drawing.is_hole(pos) => map.label(pos, "??", style),
        Tile::Floor => map.label(pos, floor, style),
        _ if is_large && theme.has_pixels() => map.tint(pos, style),
        Tile::Wall => map.label(pos, "##", style),
        Tile::Block => map.label(pos, "~~", style),
        _ if is_large => map.tint(pos, style),
        tile => map.label(pos, &theme.sprite(tile).content, style),
    }
}
