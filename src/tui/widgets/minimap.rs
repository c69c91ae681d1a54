//! A whole map in a small space.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::{Camera, Canvas, MapView, centred, largest_scale, size_on_screen};
use crate::sim::{Grid, Pos, Tile};
use crate::tui::theme::Scale;

/// Draws as much of a map as `room` allows: in full tiles, or else at half the size, or else
/// the part around `focus`.
pub fn draw_overview(canvas: &mut Canvas<'_>, room: Rect, grid: &Grid, focus: Pos) {
    let fits = |size: Size| size.width <= room.width && size.height <= room.height;

    let halved = Size::new(grid.width(), grid.height().div_ceil(2));
    if fits(size_on_screen(grid, Scale::Single)) || !fits(halved) || canvas.theme.is_ascii() {
        let scale = largest_scale(canvas.settings.large_tiles.enlarges(grid), grid, fits);
        return MapView::new(grid, focus, room, scale, &mut Camera::default()).draw(canvas);
    }

    let theme = canvas.theme;
    let colour = |x, y| -> Option<Color> {
        let tile = grid.get(Pos::new(x, y));
        (y < grid.height() && tile != Tile::Floor)
            .then(|| theme.sprite(tile).style.fg.unwrap_or_default())
    };
    let area = centred(room, halved);
    for at @ Position { x, y } in area.positions() {
        let (x, y) = (x - area.x, 2 * (y - area.y));
        // Shapes, not colours alone, tell floor from the rest, for terminals without colour.
        let (symbol, style) = match (colour(x, y), colour(x, y + 1)) {
            (None, None) => continue,
            (Some(top), None) => ("▀", Style::new().fg(top)),
            (None, Some(bottom)) => ("▄", Style::new().fg(bottom)),
            (Some(top), Some(bottom)) if top == bottom => ("█", Style::new().fg(top)),
            (Some(top), Some(bottom)) => ("▀", Style::new().fg(top).bg(bottom)),
        };
        canvas.put(at, symbol, style);
    }
}
