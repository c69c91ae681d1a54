//! What one frame shows, and painting it: the title above, the map, and the figures below.

use std::ops::{ControlFlow, Range};

use super::canvas::{Canvas, Delay, Encoder, LETTER, Pair, legible, width_of};
use crate::base::text::{Error, Impossible};
use crate::model::art::{Ink, Picture, Pose, Sheet, Sprite};
use crate::rules::sim::{Board, Direction, Grid, Pos, StepResult, Tile};

pub const GOOD: Ink = Ink(b'Y');
pub const BAD: Ink = Ink(b'R');
const FAINT: Ink = Ink(b's');
const PROGRESS: Ink = Ink(b'c');
const TRACK: Ink = Ink(b'F');

/// The pixels along a sprite's side.
const SIDE: usize = 8;
/// Of a larger map, this many cells around the player are shown.
const MAX_CELLS: Pair = (60, 34);
/// The view moves when the player comes this near its edge.
const MARGIN: u16 = 5;
/// A small map is enlarged to fill about this much.
const USUAL_SIZE: Pair = (640, 440);
const ZOOMS: Range<usize> = 2..9;
const TEXT_ZOOM: usize = 2;
const TEXT_HEIGHT: usize = LETTER * TEXT_ZOOM;
const PADDING: usize = 10;
const BAND: usize = TEXT_HEIGHT + 2 * PADDING;
const BAR: usize = 4;
/// A frame is one rectangle around all that changed, so a bar that grew in each would widen each.
const BAR_STEPS: usize = 64;

pub type OnProgress<'a> = &'a mut dyn FnMut(usize) -> ControlFlow<()>;

pub struct GifRenderer<'a> {
    /// What every frame starts from.
    backdrop: Canvas,
    zoom: usize,
    /// The cells in view.
    columns: Range<u16>,
    rows: Range<u16>,
    encoder: Encoder,
    on_progress: OnProgress<'a>,
}

impl<'a> GifRenderer<'a> {
    pub fn new(title: &str, grid: &Grid, on_progress: OnProgress<'a>) -> Result<Self, Error> {
        let columns = usize::from(grid.width()).min(MAX_CELLS.0);
        let rows = usize::from(grid.height()).min(MAX_CELLS.1);
        let fitting = (USUAL_SIZE.0 / (columns * SIDE)).min(USUAL_SIZE.1 / (rows * SIDE));
        let zoom = fitting.clamp(ZOOMS.start, ZOOMS.end - 1);
        let size = ((columns * SIDE * zoom).max(USUAL_SIZE.0), rows * SIDE * zoom + 2 * BAND + BAR);
        Ok(Self {
            backdrop: backdrop(size, title),
            zoom,
            columns: 0..columns as u16,
            rows: 0..rows as u16,
            encoder: Encoder::new(size).map_err(failed)?,
            on_progress,
        })
    }

    pub fn add_frame(&mut self, shot: &Shot<'_>, delay: Delay) -> Result<(), Error> {
        let (done, length) = shot.progress;
        if (self.on_progress)(100 * done / length.max(1)).is_break() {
            return Err(failed("it was stopped"));
        }
        let (grid, player) = (shot.board.grid(), shot.board.player());
        follow(&mut self.columns, player.x, grid.width());
        follow(&mut self.rows, player.y, grid.height());

        let mut canvas = self.backdrop.clone();
        let (width, height) = canvas.size;
        canvas.paste(&self.map(shot), (self.left(), BAND), self.zoom);
        let steps = BAR_STEPS * done / length.max(1);
        canvas.fill((0, height - BAR), (width * steps / BAR_STEPS, BAR), PROGRESS);
        write_figures(&mut canvas, &shot.figures);
        for &(at, points) in shot.points.iter().filter(|(at, _)| self.shows(*at)) {
            self.write_points(&mut canvas, at, points);
        }
        if let Some((words, ink)) = &shot.banner {
            self.write_banner(&mut canvas, words, *ink, player);
        }
        self.encoder.add(canvas, delay).map_err(failed)
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.encoder.finish().map_err(failed)
    }

    fn shows(&self, pos: Pos) -> bool {
        self.columns.contains(&pos.x) && self.rows.contains(&pos.y)
    }

    fn left(&self) -> usize {
        (self.backdrop.size.0 - self.columns.len() * SIDE * self.zoom) / 2
    }

    /// Where a cell in view starts, before the map is enlarged.
    fn corner(&self, pos: Pos) -> Pair {
        let (column, row) = (pos.x - self.columns.start, pos.y - self.rows.start);
        (usize::from(column) * SIDE, usize::from(row) * SIDE)
    }

    fn map(&self, shot: &Shot<'_>) -> Picture {
        let mut picture =
            Picture::filled(self.columns.len() * SIDE, self.rows.len() * SIDE, Ink::BLACK);
        let mut stamp = |pos, sprite, (right, down): (i16, i16)| {
            let (left, top) = self.corner(pos);
            let behind = |at: usize, way: i16| at as isize - isize::from(way) * SIDE as isize / 2;
            let drawing = Sheet::built_in().sprite(sprite, SIDE);
            picture.stamp(drawing, (behind(left, right), behind(top, down)));
        };
        let own = |pos| Sprite::at(shot.board.grid(), pos, shot.pose);
        let sliding: Vec<_> = shot.sliding.iter().filter(|(pos, _)| self.shows(*pos)).collect();
        for pos in self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Pos::new(x, y)))
        {
            stamp(pos, Sprite::floor_at(pos), (0, 0));
            if !own(pos).is_floor() && !sliding.iter().any(|(other, _)| *other == pos) {
                stamp(pos, own(pos), (0, 0));
            }
        }
        for &&(pos, way) in sliding.iter().filter(|(pos, _)| !own(*pos).is_floor()) {
            stamp(pos, own(pos), way.offset());
        }
        for &(pos, sprite) in shot.sprites.iter().filter(|(pos, _)| self.shows(*pos)) {
            stamp(pos, Sprite::floor_at(pos), (0, 0));
            stamp(pos, sprite, (0, 0));
        }
        picture
    }

    fn write_points(&self, canvas: &mut Canvas, at: Pos, points: u32) {
        let (words, (left, top)) = (format!("+{points}"), self.corner(at));
        let zoom = (self.zoom / 2).max(TEXT_ZOOM);
        let middle = self.left() + (left + SIDE / 2) * self.zoom;
        let left = middle.saturating_sub(width_of(&words, zoom) / 2);
        let top = (BAND + top * self.zoom).saturating_sub((LETTER + 1) * zoom);
        canvas.write(&words, (left + zoom, top + zoom), zoom, Ink::BLACK);
        canvas.write(&words, (left, top), zoom, GOOD);
    }

    /// Across whichever half of the map the player is not in. Over a low map, it takes the title's
    /// place instead.
    fn write_banner(&self, canvas: &mut Canvas, words: &str, ink: Ink, player: Pos) {
        const ZOOM: usize = 4;
        const HEIGHT: usize = LETTER * ZOOM + 2 * PADDING;
        let (width, map) = (canvas.size.0, self.rows.len() * SIDE * self.zoom);
        let is_player_high = usize::from(player.y - self.rows.start) < self.rows.len() / 2;
        let (top, height, zoom) = match map {
            _ if map < 4 * HEIGHT => (0, BAND, TEXT_ZOOM + 1),
            _ if is_player_high => (BAND + map * 4 / 5 - HEIGHT / 2, HEIGHT, ZOOM),
            _ => (BAND + map / 5 - HEIGHT / 2, HEIGHT, ZOOM),
        };
        canvas.fill((0, top), (width, height), ink);
        canvas.fill((0, top + 2), (width, height - 4), Ink::BLACK);
        let left = width.saturating_sub(width_of(words, zoom)) / 2;
        canvas.write(words, (left, top + (height - (LETTER - 1) * zoom) / 2), zoom, ink);
    }
}

fn backdrop((width, height): Pair, title: &str) -> Canvas {
    const NAME: &str = "BEAST";
    let mut canvas = Canvas::new((width, height), Ink::BLACK);
    let name_left = width - PADDING - width_of(NAME, TEXT_ZOOM);
    canvas.write(NAME, (name_left, PADDING), TEXT_ZOOM, BAD);
    let room = (name_left - 3 * PADDING) / TEXT_HEIGHT;
    let title = legible(title);
    let title = match title.chars().nth(room) {
        Some(_) => title.chars().take(room - 3).chain("...".chars()).collect(),
        None => title,
    };
    canvas.write(&title, (PADDING, PADDING), TEXT_ZOOM, Ink::WHITE);
    canvas.fill((0, height - BAR), (width, BAR), TRACK);
    canvas
}

/// Each figure has an equal share of the width, so that none shifts as another grows.
fn write_figures(canvas: &mut Canvas, figures: &[(&str, String)]) {
    let (width, height) = canvas.size;
    let top = height - BAR - BAND + PADDING;
    for (index, (label, value)) in figures.iter().enumerate() {
        let left = PADDING + index * width / figures.len();
        let left = canvas.write(label, (left, top), TEXT_ZOOM, FAINT) + LETTER;
        canvas.write(value, (left, top), TEXT_ZOOM, Ink::WHITE);
    }
}

/// Centres the view on the player when they near its edge. Jumps compress better than scrolling.
fn follow(view: &mut Range<u16>, player: u16, size: u16) {
    if player < view.start + MARGIN || player + MARGIN >= view.end {
        let length = view.end - view.start;
        let start = player.saturating_sub(length / 2).min(size.saturating_sub(length));
        *view = start..start + length;
    }
}

fn failed(cause: impl ToString) -> Error {
    Impossible.error(format!("cannot make the GIF: {}", cause.to_string()), "try again")
}

/// The frames for which a crush is shown.
pub const BURST_FRAMES: usize = 5;

pub struct Shot<'a> {
    pub board: &'a Board,
    pub pose: Pose,
    /// Drawn in place of what the board has there.
    pub sprites: Vec<(Pos, Sprite)>,
    /// Pieces that are halfway into their cells, and the way that each is going.
    pub sliding: Vec<(Pos, Direction)>,
    /// Points that were just won, and where.
    pub points: Vec<(Pos, u32)>,
    /// Labels and their values, for the foot of the picture.
    pub figures: Vec<(&'static str, String)>,
    pub banner: Option<(String, Ink)>,
    /// How far through the game this is, and its length.
    pub progress: (usize, usize),
}

impl<'a> Shot<'a> {
    pub fn new(board: &'a Board, pose: Pose, progress: (usize, usize)) -> Self {
        let (sprites, sliding, points, figures) = Default::default();
        Self { board, pose, sprites, sliding, points, figures, banner: None, progress }
    }

    /// Shows a crush or a blast, `age` frames after it.
    pub fn burst(&mut self, event: StepResult, points: Option<u32>, age: usize) {
        let at = match event {
            StepResult::Crushed { at, .. }
            | StepResult::Blasted { at }
            | StepResult::Trampled { at } => at,
            StepResult::Stayed
            | StepResult::Walked
            | StepResult::Pushed
            | StepResult::Caught(_) => return,
        };
        if age < BURST_FRAMES / 2 {
            self.sprites.push((at, Sprite::Burst));
        }
        if (1..BURST_FRAMES).contains(&age) {
            self.ring(at, 1, Sprite::Spark);
            self.points.extend(points.map(|points| (at, points)));
        }
    }

    /// Scatters `sprite` on the floor at about `radius` cells from `centre`.
    pub fn ring(&mut self, centre: Pos, radius: u16, sprite: Sprite) {
        let grid = self.board.grid();
        let band = u64::from(radius).pow(2).max(1)..u64::from(radius + 1).pow(2);
        let near = |at: u16, size: u16| at.saturating_sub(radius)..size.min(at + radius + 1);
        let cells = near(centre.y, grid.height())
            .flat_map(|y| near(centre.x, grid.width()).map(move |x| Pos::new(x, y)))
            .filter(|&pos| band.contains(&pos.distance_squared(centre)))
            .filter(|&pos| grid.get(pos) == Tile::Floor);
        self.sprites.splice(..0, cells.map(|pos| (pos, sprite)));
    }
}
