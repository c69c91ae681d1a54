//! A map in two-column tiles, or in tiles two or three times that size.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::{Camera, Canvas, centred};
use crate::sim::{Creature, Grid, Pos, Tile};
use crate::tui::frame::Cell;

use crate::tui::theme::{Scale, Sprite};

pub const TILE_WIDTH: u16 = 2;

/// The columns and rows that the whole of a map takes.
pub fn size_on_screen(grid: &Grid, scale: Scale) -> Size {
    Size::new(grid.width() * TILE_WIDTH * scale.factor(), grid.height() * scale.factor())
}

/// The largest scale at which the map's size `fits`, if larger tiles are allowed at all.
pub fn largest_scale(is_allowed: bool, grid: &Grid, fits: impl Fn(Size) -> bool) -> Scale {
    let mut larger = [Scale::Triple, Scale::Double].into_iter();
    larger.find(|&scale| is_allowed && fits(size_on_screen(grid, scale))).unwrap_or_default()
}

/// Which cells are on the screen, and where.
#[derive(Debug, Clone, Copy, Default)]
pub struct Placement {
    /// In the map's coordinates.
    window: Rect,
    area: Rect,
    scale: Scale,
}

/// A map placed on the screen. Only its visible cells are ever touched.
pub struct MapView<'a> {
    grid: &'a Grid,
    placement: Placement,
}

impl Placement {
    fn tile_size(self) -> Size {
        Size::new(TILE_WIDTH * self.scale.factor(), self.scale.factor())
    }

    pub fn contains(self, at: Position) -> bool {
        self.area.contains(at)
    }

    /// The visible cell at a place on the screen, or the one nearest to it.
    pub fn nearest_cell(self, at: Position) -> Option<Pos> {
        let (tile, Self { window, area, .. }) = (self.tile_size(), self);
        let x = (at.x.saturating_sub(area.x) / tile.width).min(window.width.checked_sub(1)?);
        let y = (at.y.saturating_sub(area.y) / tile.height).min(window.height.checked_sub(1)?);
        Some(Pos::new(window.x + x, window.y + y))
    }
}

impl<'a> MapView<'a> {
    /// Centred in `room`, or following `focus` if it does not fit.
    pub fn new(grid: &'a Grid, focus: Pos, room: Rect, scale: Scale, camera: &mut Camera) -> Self {
        let tile = Placement { scale, ..Placement::default() }.tile_size();
        let tiles = Size::new(
            grid.width().min(room.width / tile.width),
            grid.height().min(room.height / tile.height),
        );
        let corner = camera.follow(grid, focus, tiles);
        let window = Rect::new(corner.x, corner.y, tiles.width, tiles.height);
        let area = centred(room, Size::new(tiles.width * tile.width, tiles.height * tile.height));
        Self { grid, placement: Placement { window, area, scale } }
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    pub fn area(&self) -> Rect {
        self.placement.area
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.grid.get(pos)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Pos> {
        self.placement.window.positions().map(|Position { x, y }| Pos::new(x, y))
    }

    /// Where a cell is on the screen, if it is visible.
    pub fn locate(&self, Pos { x, y }: Pos) -> Option<Rect> {
        let (tile, Placement { window, area, .. }) = (self.placement.tile_size(), self.placement);
        window.contains(Position::new(x, y)).then(|| {
            let (x, y) =
                (area.x + (x - window.x) * tile.width, area.y + (y - window.y) * tile.height);
            Rect::new(x, y, tile.width, tile.height)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let Placement { window, area, scale } = self.placement;
        // Each kind of tile is set in type once, and a row of the screen is copied together from
        // them.
        let mut types: [Vec<Cell>; Sprite::COUNT] = Default::default();
        let mut row = Vec::with_capacity(area.width.into());
        let width = usize::from(self.placement.tile_size().width);
        for line in 0..area.height {
            let (y, part) = (window.y + line / scale.factor(), usize::from(line % scale.factor()));
            row.clear();
            for x in window.left()..window.right() {
                let sprite = Sprite::from(self.tile(Pos::new(x, y)));
                let cells = &mut types[sprite as usize];
                if cells.is_empty() {
                    let (art, style) =
                        (canvas.theme.art(sprite, scale), canvas.theme.sprite(sprite).style);
                    art.iter().for_each(|text| canvas.set_type(text, style, cells));
                }
                match cells.get(part * width..(part + 1) * width).unwrap_or_default() {
                    // A copy of known length needs no call.
                    &[left, right] => row.extend([left, right]),
                    larger => row.extend_from_slice(larger),
                }
            }
            canvas.put_cells(Position::new(area.x, area.y + line), &row);
        }
    }

    /// Draws a sprite over a cell.
    pub fn put(&self, canvas: &mut Canvas<'_>, pos: Pos, sprite: impl Into<Sprite>) {
        self.put_styled(canvas, pos, sprite, Style::new());
    }

    /// Draws a cell's own tile in another style.
    pub fn tint(&self, canvas: &mut Canvas<'_>, pos: Pos, style: Style) {
        self.put_styled(canvas, pos, self.tile(pos), style);
    }

    pub fn put_styled(
        &self,
        canvas: &mut Canvas<'_>,
        pos: Pos,
        sprite: impl Into<Sprite>,
        style: Style,
    ) {
        let (Some(place), sprite, theme) = (self.locate(pos), sprite.into(), canvas.theme) else {
            return;
        };
        let style = theme.sprite(sprite).style.patch(style);
        for (row, text) in place.rows().zip(theme.art(sprite, self.placement.scale)) {
            canvas.put(row.as_position(), text, style);
        }
    }

    /// Covers a cell with two columns of text.
    pub fn label(&self, canvas: &mut Canvas<'_>, pos: Pos, text: &str, style: Style) {
        let Some(place) = self.locate(pos) else { return };
        for row in place.rows() {
            let text = if row.y == place.y + (place.height - 1) / 2 { text } else { "" };
            canvas.put(row.as_position(), &format!("{text:^0$}", place.width.into()), style);
        }
    }

    /// Points to each creature that is out of view, from the nearest cell of the edge.
    pub fn mark_hidden(&self, canvas: &mut Canvas<'_>, creatures: &[Creature]) {
        let window = self.placement.window;
        if window.is_empty() {
            return;
        }
        let style = canvas.theme.sprite(Sprite::Beast).style.reversed();
        for &Creature { pos: Pos { x, y }, .. } in creatures {
            let edge = Pos::new(
                x.clamp(window.left(), window.right() - 1),
                y.clamp(window.top(), window.bottom() - 1),
            );
            let is_beside = x.abs_diff(edge.x) >= y.abs_diff(edge.y);
            let arrows = match self.tile(edge) {
                Tile::Player | Tile::Creature(_) => continue,
                _ if is_beside && x < edge.x => "<<",
                _ if is_beside => ">>",
                _ if y < edge.y => "^^",
                _ => "vv",
            };
            self.label(canvas, edge, arrows, style);
        }
    }
}
