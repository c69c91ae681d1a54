//! A board in two-column tiles.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Camera, Canvas, centred};
use crate::sim::{Board, Pos, Tile};
use crate::tui::theme::Sprite;

pub const TILE_WIDTH: u16 = 2;

/// The columns and rows that the whole of a board takes.
pub fn size_on_screen(board: &Board) -> Size {
    Size::new(board.grid().width() * TILE_WIDTH, board.grid().height())
}

/// A board placed on the screen. Only its visible cells are ever touched.
pub struct MapView<'a> {
    board: &'a Board,
    /// The visible cells, in the map's coordinates.
    window: Rect,
    /// Where they are drawn.
    area: Rect,
}

impl<'a> MapView<'a> {
    /// Centred in `room`, or following the player if it does not fit.
    pub fn new(board: &'a Board, room: Rect, camera: &mut Camera) -> Self {
        let grid = board.grid();
        let tiles =
            Size::new(grid.width().min(room.width / TILE_WIDTH), grid.height().min(room.height));
        let corner = camera.follow(board, tiles);
        Self {
            board,
            window: Rect::new(corner.x, corner.y, tiles.width, tiles.height),
            area: centred(room, Size::new(tiles.width * TILE_WIDTH, tiles.height)),
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.board.grid().get(pos)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Pos> {
        self.window.positions().map(|Position { x, y }| Pos::new(x, y))
    }

    /// Where a cell is on the screen, if it is visible.
    pub fn locate(&self, Pos { x, y }: Pos) -> Option<Position> {
        self.window.contains(Position::new(x, y)).then(|| {
            Position::new(
                self.area.x + (x - self.window.x) * TILE_WIDTH,
                self.area.y + y - self.window.y,
            )
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for pos in self.visible_cells() {
            self.put(canvas, pos, canvas.theme.sprite(self.tile(pos)));
        }
    }

    /// Draws a sprite over a cell.
    pub fn put(&self, canvas: &mut Canvas<'_>, pos: Pos, sprite: &Span<'_>) {
        if let Some(at) = self.locate(pos) {
            canvas.put(at, &sprite.content, sprite.style);
        }
    }

    /// Draws a cell's own tile in another style.
    pub fn tint(&self, canvas: &mut Canvas<'_>, pos: Pos, style: Style) {
        self.put(canvas, pos, &canvas.theme.sprite(self.tile(pos)).clone().patch_style(style));
    }

    /// Points to each creature that is out of view, from the nearest cell of the edge.
    pub fn mark_hidden_creatures(&self, canvas: &mut Canvas<'_>) {
        if self.window.is_empty() {
            return;
        }
        let style = canvas.theme.sprite(Sprite::Beast).style.reversed();
        for creature in self.board.creatures() {
            let Pos { x, y } = creature.pos;
            let edge = Pos::new(
                x.clamp(self.window.left(), self.window.right() - 1),
                y.clamp(self.window.top(), self.window.bottom() - 1),
            );
            let arrows = match self.tile(edge) {
                Tile::Player | Tile::Creature(_) => continue,
                _ if x.abs_diff(edge.x) >= y.abs_diff(edge.y) => {
                    if x < edge.x {
                        "<<"
                    } else {
                        ">>"
                    }
                }
                _ => {
                    if y < edge.y {
                        "^^"
                    } else {
                        "vv"
                    }
                }
            };
            self.put(canvas, edge, &Span::styled(arrows, style));
        }
    }
}
