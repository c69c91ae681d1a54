//! A map in two-column tiles, or in larger ones.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use super::camera::Camera;
use super::layout::centred;
use crate::sim::{Creature, Grid, Pos, Tile};
use crate::tui::theme::{Scale, Sprite, Theme};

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

impl Placement {
    /// Centred in `room`, or following `focus` if the map does not fit.
    pub fn new(grid: &Grid, focus: Pos, room: Rect, scale: Scale, camera: &mut Camera) -> Self {
        let tile = Self { scale, ..Self::default() }.tile_size();
        let tiles = Size::new(
            grid.width().min(room.width / tile.width),
            grid.height().min(room.height / tile.height),
        );
        let corner = camera.follow(grid, focus, tiles);
        let window = Rect::new(corner.x, corner.y, tiles.width, tiles.height);
        let area = centred(room, Size::new(tiles.width * tile.width, tiles.height * tile.height));
        Self { window, area, scale }
    }

    pub fn area(self) -> Rect {
        self.area
    }

    pub fn visible_cells(self) -> impl Iterator<Item = Pos> {
        self.window.positions().map(|Position { x, y }| Pos::new(x, y))
    }

    /// Where a cell is on the screen, if it is visible.
    pub fn locate(self, Pos { x, y }: Pos) -> Option<Rect> {
        let (tile, Self { window, area, .. }) = (self.tile_size(), self);
        window.contains(Position::new(x, y)).then(|| {
            let (x, y) =
                (area.x + (x - window.x) * tile.width, area.y + (y - window.y) * tile.height);
            Rect::new(x, y, tile.width, tile.height)
        })
    }

    /// The visible cell at a place on the screen, or the one nearest to it.
    pub fn nearest_cell(self, at: Position) -> Option<Pos> {
        let (tile, Self { window, area, .. }) = (self.tile_size(), self);
        let x = (at.x.saturating_sub(area.x) / tile.width).min(window.width.checked_sub(1)?);
        let y = (at.y.saturating_sub(area.y) / tile.height).min(window.height.checked_sub(1)?);
        Some(Pos::new(window.x + x, window.y + y))
    }

    fn tile_size(self) -> Size {
        Size::new(TILE_WIDTH * self.scale.factor(), self.scale.factor())
    }
}

/// A map, with whatever is drawn over its cells. Only the visible cells are ever touched.
pub struct BoardView<'a> {
    grid: &'a Grid,
    theme: &'a Theme,
    placement: Placement,
    /// Each is drawn over those before it.
    overlays: Vec<(Rect, Overlay, Style)>,
}

enum Overlay {
    Sprite(Sprite),
    Label(String),
}

impl<'a> BoardView<'a> {
    pub fn new(grid: &'a Grid, theme: &'a Theme, placement: Placement) -> Self {
        Self { grid, theme, placement, overlays: Vec::new() }
    }

    pub fn theme(&self) -> &'a Theme {
        self.theme
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.grid.get(pos)
    }

    /// Draws a sprite in place of a cell's tile.
    pub fn put(&mut self, pos: Pos, sprite: impl Into<Sprite>) {
        self.put_styled(pos, sprite, Style::new());
    }

    /// Draws a cell's own tile in another style.
    pub fn tint(&mut self, pos: Pos, style: Style) {
        self.put_styled(pos, self.tile(pos), style);
    }

    pub fn put_styled(&mut self, pos: Pos, sprite: impl Into<Sprite>, style: Style) {
        let place = self.placement.locate(pos);
        self.overlays.extend(place.map(|place| (place, Overlay::Sprite(sprite.into()), style)));
    }

    /// Covers a cell with two columns of text.
    pub fn label(&mut self, pos: Pos, text: &str, style: Style) {
        let place = self.placement.locate(pos);
        self.overlays.extend(place.map(|place| (place, Overlay::Label(text.to_owned()), style)));
    }

    /// Points to each creature that is out of view, from the nearest cell of the edge.
    pub fn point_to_hidden(&mut self, creatures: &[Creature]) {
        let window = self.placement.window;
        if window.is_empty() {
            return;
        }
        let style = self.theme.sprite(Sprite::Beast).style.reversed();
        let mut pointers = std::collections::HashMap::new();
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
            pointers.insert(edge, arrows);
        }
        pointers.into_iter().for_each(|(edge, arrows)| self.label(edge, arrows, style));
    }

    /// The cells of one tile, in reading order.
    fn typeset(&self, overlay: &Overlay, style: Style) -> Vec<Cell> {
        let area = Rect::from(self.placement.tile_size());
        let mut tile = Buffer::empty(area);
        match overlay {
            &Overlay::Sprite(sprite) => {
                tile.set_style(area, self.theme.sprite(sprite).style.patch(style));
                for (row, text) in area.rows().zip(self.theme.art(sprite, self.placement.scale)) {
                    Span::raw(text).render(row, &mut tile);
                }
            }
            Overlay::Label(text) => {
                tile.set_style(area, style);
                let middle = Rect { y: (area.height - 1) / 2, height: 1, ..area };
                Line::raw(text).centered().render(middle, &mut tile);
            }
        }
        tile.content
    }
}

impl Widget for &BoardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.intersection(buf.area).intersection(self.placement.area) != self.placement.area {
            return;
        }
        // Each kind of tile is typeset once, and copied from then on.
        let mut tiles: [Option<Vec<Cell>>; Sprite::COUNT] = Default::default();
        for pos in self.placement.visible_cells() {
            let sprite = Sprite::from(self.tile(pos));
            let cells = tiles[sprite as usize]
                .get_or_insert_with(|| self.typeset(&Overlay::Sprite(sprite), Style::new()));
            self.placement.locate(pos).inspect(|&place| stamp(cells, place, buf));
        }
        for (place, overlay, style) in &self.overlays {
            stamp(&self.typeset(overlay, *style), *place, buf);
        }
    }
}

fn stamp(cells: &[Cell], place: Rect, buf: &mut Buffer) {
    for (y, row) in (place.y..).zip(cells.chunks(place.width.into())) {
        let start = buf.index_of(place.x, y);
        buf.content[start..start + row.len()].clone_from_slice(row);
    }
}
