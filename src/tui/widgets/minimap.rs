//! A whole map in a small space.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::{Camera, Canvas, MapView, centred, size_on_screen};
use crate::sim::{Board, Pos, Tile};

/// Draws as much of a board as `room` allows: in full tiles, or else at half the size, or else
/// the part around the player.
pub fn draw_overview(canvas: &mut Canvas<'_>, room: Rect, board: &Board) {
    let fits = |size: Size| size.width <= room.width && size.height <= room.height;
    let grid = board.grid();
    let halved = Size::new(grid.width(), grid.height().div_ceil(2));
    if fits(size_on_screen(board)) || !fits(halved) || canvas.theme.is_ascii() {
        return MapView::new(board, room, &mut Camera::default()).draw(canvas);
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
