//! The sprite sheet, `assets/sprites.toml`, and pictures that are made of its bitmaps.

use std::collections::HashMap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use strum::VariantNames;

use super::sprite::Sprite;
use crate::base::text::{self, BadValue, Error, Fault, KeyedTable};
use crate::rules::sim::Direction;

const FORMAT: u32 = 1;
const SOURCE: &str = include_str!("../../../assets/sprites.toml");
/// The sides of the bitmaps, in the order in which the file sets them side by side.
const SIDES: [usize; 3] = [8, 6, 4];

/// A test checks that the built-in sheet parses, so this is never the empty default.
static BUILT_IN: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(SOURCE).unwrap_or_default());

/// A letter of the palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ink(pub u8);

impl Ink {
    pub const BLACK: Self = Self(b'k');
    pub const WHITE: Self = Self(b'W');
    pub const THREAT: Self = Self(b'1');
    pub const THREAT_FLOOR: Self = Self(b'2');
    pub const FATAL: Self = Self(b'3');
    pub const FATAL_FLOOR: Self = Self(b'4');
    pub const HINT: Self = Self(b'5');
    pub const HINT_FLOOR: Self = Self(b'6');
    const TRANSPARENT: Self = Self(b'.');
}

/// An ink as each kind of display shows it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Paint {
    pub rgb: [u8; 3],
    pub of_256: u8,
    pub of_16: u8,
    pub shade: Shade,
}

/// How an ink shows where there is no colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    #[default]
    Dark,
    Dim,
    Lit,
}

/// A bitmap for a mark. Its name is its key in the sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Shape {
    Arrow,
    DiagonalArrow,
    Target,
    Corners,
}

/// A square of pixels, some of them transparent.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Bitmap {
    side: usize,
    inks: Vec<Ink>,
}

#[derive(Debug, Default)]
pub struct Sheet {
    palette: FxHashMap<Ink, Paint>,
    sprites: Vec<[Bitmap; SIDES.len()]>,
    shapes: Vec<[Bitmap; SIDES.len()]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetFile {
    palette: HashMap<char, (String, u8, u8, Shade)>,
    sprites: KeyedTable<String>,
    shapes: KeyedTable<String>,
}

impl Sheet {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    pub fn paint(&self, ink: Ink) -> Paint {
        self.palette.get(&ink).copied().unwrap_or_default()
    }

    /// `side` is 4, 6 or 8 pixels.
    pub fn sprite(&self, sprite: Sprite, side: usize) -> &Bitmap {
        sized(self.sprites.get(sprite as usize), side)
    }

    pub fn shape(&self, shape: Shape, side: usize) -> &Bitmap {
        sized(self.shapes.get(shape as usize), side)
    }

    pub fn arrow(&self, direction: Direction, side: usize) -> Bitmap {
        let (shape, quarter_turns) = match direction {
            Direction::Up => (Shape::Arrow, 0),
            Direction::Right => (Shape::Arrow, 1),
            Direction::Down => (Shape::Arrow, 2),
            Direction::Left => (Shape::Arrow, 3),
            Direction::UpLeft => (Shape::DiagonalArrow, 0),
            Direction::UpRight => (Shape::DiagonalArrow, 1),
            Direction::DownRight => (Shape::DiagonalArrow, 2),
            Direction::DownLeft => (Shape::DiagonalArrow, 3),
        };
        (0..quarter_turns).fold(self.shape(shape, side).clone(), |arrow, _| arrow.turned())
    }

    fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: SheetFile| {
            let paint = |(letter, (hex, of_256, of_16, shade)): (char, (String, _, _, _))| {
                let number = u32::from_str_radix(hex.trim_start_matches('#'), 16).ok()?;
                let [_, rgb @ ..] = number.to_be_bytes();
                Some((Ink(letter.try_into().ok()?), Paint { rgb, of_256, of_16, shade }))
            };
            let palette = file.palette.into_iter().map(paint).collect::<Option<_>>();
            let all = |entries: KeyedTable<String>, names| -> Result<_, Fault> {
                Ok(entries.indexed(names)?.iter().map(|(_, rows)| bitmaps(rows)).collect())
            };
            Ok(Self {
                palette: palette
                    .ok_or_else(|| BadValue.fault("bad colour", "write it as #rrggbb"))?,
                sprites: all(file.sprites, Sprite::VARIANTS)?,
                shapes: all(file.shapes, Shape::VARIANTS)?,
            })
        })
    }
}

fn bitmaps(rows: &str) -> [Bitmap; SIDES.len()] {
    std::array::from_fn(|column| {
        let rows = rows.lines().filter_map(|row| row.split_whitespace().nth(column));
        Bitmap { side: SIDES[column], inks: rows.flat_map(str::bytes).map(Ink).collect() }
    })
}

fn sized(bitmaps: Option<&[Bitmap; SIDES.len()]>, side: usize) -> &Bitmap {
    static NOTHING: Bitmap = Bitmap { side: 1, inks: Vec::new() };
    bitmaps.and_then(|all| all.iter().find(|bitmap| bitmap.side == side)).unwrap_or(&NOTHING)
}

impl Bitmap {
    /// The column, row and ink of each pixel that is not transparent.
    #[cfg(test)]
    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize, Ink)> {
        let rows = self.inks.chunks(self.side).enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &ink)| (x, y, ink)))
            .filter(|&(_, _, ink)| ink != Ink::TRANSPARENT)
    }

    /// The same shape in one ink.
    pub fn in_ink(&self, ink: Ink) -> Self {
        let inks = self.inks.iter().map(|&own| if own == Ink::TRANSPARENT { own } else { ink });
        Self { side: self.side, inks: inks.collect() }
    }

    /// A quarter turn clockwise.
    fn turned(&self) -> Self {
        let side = self.side;
        let source = |index: usize| self.inks[(side - 1 - index % side) * side + index / side];
        Self { side, inks: (0..self.inks.len()).map(source).collect() }
    }
}

/// A rectangle of pixels that bitmaps are stamped on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    inks: Vec<Ink>,
}

impl Picture {
    pub fn filled(width: usize, height: usize, ink: Ink) -> Self {
        Self { width, inks: vec![ink; width * height] }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Ink]> {
        self.inks.chunks(self.width.max(1))
    }

    /// Puts a bitmap's top left corner at `left` and `top`. What falls outside is cut off.
    pub fn stamp(&mut self, bitmap: &Bitmap, (left, top): (isize, isize)) {
        let cut_off = |place: isize| place.min(0).unsigned_abs();
        let rows = self.inks.chunks_mut(self.width.max(1)).skip(top.max(0).unsigned_abs());
        for (row, inks) in rows.zip(bitmap.inks.chunks(bitmap.side).skip(cut_off(top))) {
            let pixels = row.get_mut(left.max(0).unsigned_abs()..).unwrap_or_default();
            for (pixel, &ink) in pixels.iter_mut().zip(inks.get(cut_off(left)..).unwrap_or(&[])) {
                *pixel = if ink == Ink::TRANSPARENT { *pixel } else { ink };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bitmap_is_there_at_every_size_and_differs_from_the_others_without_colour() {
        let sheet = Sheet::parse(SOURCE).unwrap();
        assert_eq!(
            (sheet.sprites.len(), sheet.shapes.len()),
            (Sprite::COUNT, Shape::VARIANTS.len())
        );
        let names = Sprite::VARIANTS.iter().chain(Shape::VARIANTS);
        let mut seen = HashMap::new();
        for (name, bitmaps) in names.zip(sheet.sprites.iter().chain(&sheet.shapes)) {
            for bitmap in bitmaps {
                assert_eq!(bitmap.inks.len(), bitmap.side.pow(2), "{name}");
                assert!(
                    bitmap.pixels().all(|(.., ink)| sheet.palette.contains_key(&ink)),
                    "{name}"
                );
                let lit = bitmap.pixels().filter(|&(.., ink)| sheet.paint(ink).shade == Shade::Lit);
                let lit: Vec<_> = lit.map(|(x, y, _)| (bitmap.side, x, y)).collect();
                // A burst lasts a moment, so it may look like a mark.
                if !lit.is_empty() && *name != "burst" {
                    assert_eq!(seen.insert(lit, name), None, "{name} at {}", bitmap.side);
                }
            }
        }
    }

    #[test]
    fn an_arrow_is_heavier_on_the_side_that_it_points_to() {
        for direction in Direction::ALL {
            let arrow = Sheet::built_in().arrow(direction, 4);
            let lean = |axis: fn((usize, usize, Ink)) -> usize| {
                arrow.pixels().map(|pixel| 2 * axis(pixel) as i16 - 3).sum::<i16>().signum()
            };
            assert_eq!((lean(|pixel| pixel.0), lean(|pixel| pixel.1)), direction.offset());
        }
    }
}
