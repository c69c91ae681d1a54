//! Which cells of a map are on the screen, and where.

use ratatui::layout::{Position, Rect, Size};

use crate::rules::sim::{Grid, Pos};
use crate::ui::theme::{Scale, Theme};
use crate::ui::widgets::{Ui, centred, holds};

pub const TILE_WIDTH: u16 = 2;

pub fn tile_size(scale: Scale) -> Size {
    Size::new(TILE_WIDTH * scale.factor(), scale.factor())
}

/// The columns and rows that the whole of a map takes.
fn size_on_screen(grid: &Grid, scale: Scale) -> Size {
    Size::new(grid.width() * TILE_WIDTH * scale.factor(), grid.height() * scale.factor())
}

/// The top left cell of the latest view. It holds still until its focus nears an edge of the view,
/// then centres on it. Scrolling at every step would repaint the whole window each turn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Camera(Option<Pos>);

/// One way to draw a map.
#[derive(Clone, Copy)]
pub struct Fit {
    scale: Scale,
    /// Whether its border is cut to one row, as only pixel sprites can be.
    is_trimmed: bool,
    pub size: Size,
}

impl Fit {
    pub fn smallest(grid: &Grid) -> Self {
        Self { scale: Scale::Single, is_trimmed: false, size: size_on_screen(grid, Scale::Single) }
    }

    /// Each width that a map of this many tiles across can be drawn in.
    pub fn widths(tiles: u16, theme: &Theme) -> impl Iterator<Item = u16> {
        let may_trim = theme.has_pixels() && tiles > 2;
        theme.scales().chain([Scale::Single]).flat_map(move |scale| {
            let whole = tiles * TILE_WIDTH * scale.factor();
            [whole, if may_trim { whole - 4 * (scale.factor() - 1) } else { whole }]
        })
    }

    /// With the largest tiles whose size passes one of `tests`, which are in order of preference.
    pub fn largest(
        grid: &Grid,
        theme: &Theme,
        may_trim: bool,
        tests: &[&dyn Fn(Size) -> bool],
    ) -> Self {
        let may_trim = may_trim && theme.has_pixels() && grid.width().min(grid.height()) > 2;
        for (scale, test) in theme.scales().flat_map(|it| tests.iter().map(move |test| (it, test)))
        {
            let (size, trim) = (size_on_screen(grid, scale), scale.factor() - 1);
            if test(size) {
                return Self { scale, is_trimmed: false, size };
            }
            let trimmed =
                may_trim.then(|| Size::new(size.width - 4 * trim, size.height - 2 * trim));
            if let Some(size) = trimmed.filter(|&size| test(size)) {
                return Self { scale, is_trimmed: true, size };
            }
        }
        Self::smallest(grid)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Placement {
    /// In the map's coordinates.
    window: Rect,
    area: Rect,
    scale: Scale,
    /// The rows cut off the border at the top and the bottom. Twice as many columns go.
    trim: u16,
}

impl Placement {
    /// Centred in `room`, or following `focus` if the map does not fit.
    pub fn new(grid: &Grid, focus: Pos, room: Rect, fit: Fit, Camera(before): Camera) -> Self {
        let (Fit { scale, is_trimmed, size }, tile) = (fit, tile_size(fit.scale));
        if is_trimmed {
            let window = Rect::new(0, 0, grid.width(), grid.height());
            return Self { window, area: centred(room, size), scale, trim: scale.factor() - 1 };
        }
        let width = grid.width().min(room.width / tile.width);
        let height = grid.height().min(room.height / tile.height);
        let x = follow_axis(before.map(|corner| corner.x), focus.x, width, grid.width());
        let y = follow_axis(before.map(|corner| corner.y), focus.y, height, grid.height());
        let area = centred(room, Size::new(width * tile.width, height * tile.height));
        Self { window: Rect { x, y, width, height }, area, scale, trim: 0 }
    }

    /// With the largest tiles that show all of the map in `room`, or else the part around `focus`.
    pub fn largest(grid: &Grid, focus: Pos, room: Rect, ui: Ui<'_>) -> Self {
        let may_enlarge = ui.settings.large_tiles.enlarges(grid);
        let fit = Fit::largest(grid, ui.theme, true, &[&|size| may_enlarge && holds(room, size)]);
        Self::new(grid, focus, room, fit, Camera::default())
    }

    /// For the next placement, so that the view holds still.
    pub fn camera(self) -> Camera {
        Camera(Some(Pos::new(self.window.x, self.window.y)))
    }

    pub fn scale(self) -> Scale {
        self.scale
    }

    pub fn area(self) -> Rect {
        self.area
    }

    pub fn visible_cells(self) -> impl Iterator<Item = Pos> {
        self.window.positions().map(|Position { x, y }| Pos::new(x, y))
    }

    /// Each visible cell with its place, in a map that is not trimmed.
    pub(super) fn places(self) -> impl Iterator<Item = (Pos, Rect)> {
        let (tile, Self { window, area, .. }) = (tile_size(self.scale), self);
        (0..window.height).flat_map(move |y| {
            (0..window.width).map(move |x| {
                let place =
                    Rect { x: area.x + x * tile.width, y: area.y + y * tile.height, ..tile.into() };
                (Pos::new(window.x + x, window.y + y), place)
            })
        })
    }

    /// Where a cell is on the screen, if it is visible.
    pub fn locate(self, pos: Pos) -> Option<Rect> {
        self.window.contains(Position::new(pos.x, pos.y)).then(|| {
            let ((left, top), tile) = (self.first_pixel(pos), tile_size(self.scale));
            let span = |start: isize, length: u16| {
                (start.max(0) as u16, length - start.min(0).unsigned_abs() as u16)
            };
            let ((x, width), (y, height)) = (span(left, tile.width), span(top / 2, tile.height));
            Rect::new(self.area.x + x, self.area.y + y, width, height).intersection(self.area)
        })
    }

    /// The top left of a visible cell, in columns and half rows from that of the area.
    pub(super) fn first_pixel(self, pos: Pos) -> (isize, isize) {
        let (side, trim) = (tile_size(self.scale).width as isize, 2 * self.trim as isize);
        let pixel = |cells: u16| cells as isize * side - trim;
        (pixel(pos.x - self.window.x), pixel(pos.y - self.window.y))
    }

    /// `pos` itself if it is visible, or else the nearest cell that is.
    pub fn nearest_visible(self, pos: Pos) -> Option<Pos> {
        let window = Some(self.window).filter(|window| !window.is_empty())?;
        let x = pos.x.clamp(window.left(), window.right() - 1);
        Some(Pos::new(x, pos.y.clamp(window.top(), window.bottom() - 1)))
    }

    /// The visible cell at a place on the screen, or the one nearest to it.
    pub fn nearest_cell(self, at: Position) -> Option<Pos> {
        let (tile, Self { window, area, .. }) = (tile_size(self.scale), self);
        let x = (at.x.saturating_sub(area.x) / tile.width).min(window.width.checked_sub(1)?);
        let y = (at.y.saturating_sub(area.y) / tile.height).min(window.height.checked_sub(1)?);
        Some(Pos::new(window.x + x, window.y + y))
    }
}

fn follow_axis(first: Option<u16>, player: u16, view: u16, map: u16) -> u16 {
    let margin = view / 4;
    let is_comfortable = |first: &u16| (first + margin..first + view - margin).contains(&player);
    first.filter(is_comfortable).unwrap_or(player.saturating_sub(view / 2)).min(map - view)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_is_always_in_view_and_the_view_seldom_moves() {
        for view in 1..=100 {
            let mut firsts = vec![0];
            for player in (0..100).chain((0..100).rev()) {
                let first = follow_axis(firsts.last().copied(), player, view, 100);
                assert!((first..first + view).contains(&player) && first + view <= 100);
                firsts.push(first);
            }
            firsts.dedup();
            assert!(firsts.len() <= 1 + 800 / usize::from(view), "view of {view}");
        }
    }
}
