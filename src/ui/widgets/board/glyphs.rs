//! Tiles made of a theme's text.

use ratatui::buffer::{Cell, CellWidth};
use ratatui::prelude::*;

use super::cover::{Cover, Mark};
use super::placement::tile_size;
use crate::model::art::Sprite;
use crate::rules::sim::Direction;
use crate::ui::theme::{Role, Scale, Theme};

pub struct GlyphPainter<'a> {
    theme: &'a Theme,
    scale: Scale,
    is_alert: bool,
    /// Each sprite is typeset once, and copied from then on.
    tiles: [Option<Buffer>; Sprite::COUNT],
}

impl<'a> GlyphPainter<'a> {
    pub fn new(theme: &'a Theme, scale: Scale, is_alert: bool) -> Self {
        Self { theme, scale, is_alert, tiles: Default::default() }
    }

    #[inline]
    pub fn plain(&mut self, sprite: Sprite, place: Rect, buf: &mut Buffer) {
        let (theme, scale, is_alert) = (self.theme, self.scale, self.is_alert);
        let tile = self.tiles[sprite as usize]
            .get_or_insert_with(|| typeset(theme, sprite, scale, is_alert));
        for (y, row) in (place.y..).zip(tile.content.chunks(place.width.into())) {
            let start = buf.index_of(place.x, y);
            for (index, like) in (start..).zip(row) {
                imitate(&mut buf.content[index], like);
            }
        }
    }

    pub fn covered(&mut self, sprite: Sprite, cover: &Cover, place: Rect, buf: &mut Buffer) {
        self.plain(sprite, place, buf);
        if cover.slide.is_some() && sprite == Sprite::Block {
            buf.set_style(place, self.theme.style(Role::Strong));
        }
        if let Some(style) = cover.tint {
            buf.set_style(place, style);
        }
        match (&cover.label, cover.marks.as_slice()) {
            (Some((text, style)), _) => write_over(text, *style, place, buf),
            (None, []) => {}
            (None, [Mark::Fatal]) if sprite.is_floor() => self.plain(Sprite::Fatal, place, buf),
            (None, marks) if sprite.is_floor() => {
                let badges: String =
                    marks.iter().map(|&it| self.badge(it, marks.len() == 1)).collect();
                let badges: String =
                    badges.chars().chain(cover.order).take(place.width.into()).collect();
                write_over(&badges, self.style(marks[0]), place, buf);
            }
            (None, &[first, ..]) => self.mark_piece(sprite, first, place, buf),
        }
    }

    /// The piece stays whole. It is underlined on the mark's background, with the mark's shape
    /// beside it if there is room.
    fn mark_piece(&self, sprite: Sprite, mark: Mark, place: Rect, buf: &mut Buffer) {
        let (own, style) = (self.theme.sprite(sprite).style, self.style(mark));
        let keeps_colours = matches!(mark, Mark::Intent { .. } | Mark::Killer) && is_hunter(sprite);
        if !keeps_colours {
            // A piece with a background of its own may have a dark glyph.
            let fg = own.bg.and(self.theme.style(Role::Strong).fg);
            buf.set_style(place, Style { fg, bg: style.bg, ..Style::new() });
        }
        let lowest_row = Rect { y: place.bottom() - 1, height: 1, ..place };
        buf.set_style(lowest_row, Style::new().underlined());

        let is_narrow = |at: Position| {
            buf[at].cell_width() == 1
                && (at.x == place.x || buf[(at.x - 1, at.y)].cell_width() == 1)
        };
        let is_spare =
            |at: Position| buf[at].symbol() == " " || (sprite == Sprite::Block && at.x > place.x);
        let spot = place.positions().find(|&at| is_narrow(at) && is_spare(at));
        if let Some((at, shape)) = spot.zip(self.badge(mark, false).chars().next()) {
            buf[at].set_char(shape).set_style(style);
        }
    }

    fn style(&self, mark: Mark) -> Style {
        self.theme.style(match mark {
            Mark::Suggested(_) | Mark::Target => Role::Hint,
            Mark::Fatal => Role::Fatal,
            Mark::Intent { .. } | Mark::Killer => Role::Threat,
        })
    }

    /// A mark that is `alone` on a cell of floor has two columns.
    fn badge(&self, mark: Mark, alone: bool) -> String {
        match mark {
            Mark::Suggested(Some(way)) => {
                self.arrow(way).repeat(2).chars().take(1 + usize::from(alone)).collect()
            }
            Mark::Suggested(None) => "…".to_owned(),
            Mark::Target => if alone { "()" } else { "o" }.to_owned(),
            Mark::Fatal => "×".to_owned(),
            Mark::Intent { direction, is_certain: true } => self.arrow(direction),
            Mark::Intent { direction, is_certain: false } => format!("?{}", self.arrow(direction)),
            Mark::Killer => "!".to_owned(),
        }
    }

    fn arrow(&self, direction: Direction) -> String {
        match direction {
            _ if !self.theme.has_few_glyphs() || direction.is_straight() => {
                direction.arrow().into()
            }
            Direction::UpLeft => "<^".into(),
            Direction::UpRight => "^>".into(),
            Direction::DownLeft => "<v".into(),
            _ => "v>".into(),
        }
    }
}

/// This takes a third of the time of `clone`, and a full field has 1,840 cells.
#[inline]
fn imitate(cell: &mut Cell, like: &Cell) {
    match like.symbol() {
        " " => cell.reset(),
        symbol => _ = cell.set_symbol(symbol),
    }
    (cell.fg, cell.bg, cell.modifier) = (like.fg, like.bg, like.modifier);
}

fn typeset(theme: &Theme, sprite: Sprite, scale: Scale, is_alert: bool) -> Buffer {
    let (area, mut style) = (Rect::from(tile_size(scale)), theme.sprite(sprite).style);
    if is_alert && is_hunter(sprite) {
        style = Style { bg: style.bg.or(theme.style(Role::Threat).bg), ..style.bold() };
    }
    let mut tile = Buffer::empty(area);
    tile.set_style(area, style);
    for (row, text) in area.rows().zip(theme.art(sprite, scale)) {
        Span::raw(text).render(row, &mut tile);
    }
    tile
}

fn is_hunter(sprite: Sprite) -> bool {
    matches!(sprite, Sprite::Beast | Sprite::SuperBeast | Sprite::Hatched)
}

/// Replaces a tile with some text, on the tile's background unless `style` has one.
fn write_over(text: &str, style: Style, place: Rect, buf: &mut Buffer) {
    for at in place.positions() {
        let bg = buf[at].bg;
        buf[at] = Cell::EMPTY;
        buf[at].set_bg(bg).set_style(style);
    }
    let middle = Rect { y: place.y + (place.height - 1) / 2, height: 1, ..place };
    Line::raw(text).centered().render(middle, buf);
}
