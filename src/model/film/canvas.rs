//! The pixels of one frame, and frames to a GIF.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use gif::{DisposalMethod, EncodingError, Frame, Repeat};

use crate::model::art::{Ink, Picture, Sheet};

/// The side of a letter, before it is enlarged.
pub const LETTER: usize = 8;

/// A column and a row, or a width and a height, in pixels.
pub type Pair = (usize, usize);

#[derive(Clone)]
pub struct Canvas {
    pub size: Pair,
    /// The letter of each pixel's ink, row by row.
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(size: Pair, ink: Ink) -> Self {
        Self { size, pixels: vec![ink.0; size.0 * size.1] }
    }

    /// What falls outside is cut off.
    pub fn fill(&mut self, (left, top): Pair, (width, height): Pair, ink: Ink) {
        let columns = left.min(self.size.0)..(left + width).min(self.size.0);
        for row in self.pixels.chunks_mut(self.size.0).skip(top).take(height) {
            row[columns.clone()].fill(ink.0);
        }
    }

    /// `picture` must fit, at `zoom` times its size.
    pub fn paste(&mut self, picture: &Picture, (left, top): Pair, zoom: usize) {
        let mut rows = self.pixels.chunks_mut(self.size.0).skip(top);
        let mut wide = Vec::new();
        for inks in picture.rows() {
            wide.resize(inks.len() * zoom, 0);
            for copy in 0..zoom {
                for (x, ink) in inks.iter().enumerate() {
                    wide[x * zoom + copy] = ink.0;
                }
            }
            for row in rows.by_ref().take(zoom) {
                row[left..][..wide.len()].copy_from_slice(&wide);
            }
        }
    }

    /// Returns the column after the last letter.
    pub fn write(&mut self, words: &str, (mut left, top): Pair, zoom: usize, ink: Ink) -> usize {
        for rows in words.chars().filter_map(glyph) {
            for (y, bits) in rows.into_iter().enumerate() {
                for x in (0..LETTER).filter(|x| bits >> x & 1 == 1) {
                    self.fill((left + x * zoom, top + y * zoom), (zoom, zoom), ink);
                }
            }
            left += LETTER * zoom;
        }
        left
    }
}

pub fn width_of(words: &str, zoom: usize) -> usize {
    words.chars().count() * LETTER * zoom
}

/// `words` with each letter that the font lacks spelt in Latin ones.
pub fn legible(words: &str) -> String {
    let spelt = |letter: char| match glyph(letter) {
        Some(_) => letter.to_string(),
        None => deunicode::deunicode_char(letter).unwrap_or("?").to_owned(),
    };
    words.chars().map(spelt).collect()
}

fn glyph(letter: char) -> Option<[u8; LETTER]> {
    const STAR: [u8; LETTER] = [0x08, 0x08, 0x7f, 0x3e, 0x1c, 0x36, 0x22, 0x00];
    if letter == '★' {
        return Some(STAR);
    }
    let european = BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter));
    european.or_else(|| GREEK_FONTS.get(letter)).or_else(|| HIRAGANA_FONTS.get(letter))
}

/// Hundredths of a second, as a GIF counts time.
pub type Delay = u16;

/// No ink has this place in the palette, so it marks transparent pixels.
const UNCHANGED: u8 = 0;

/// Each frame holds only the pixels that changed, which keeps the file small.
pub struct Encoder {
    gif: gif::Encoder<Vec<u8>>,
    shown: Canvas,
    /// The latest frame waits here, in case the next is the same and only adds to its time.
    waiting: Option<Frame<'static>>,
}

impl Encoder {
    /// A canvas is far smaller than the 65,535 pixels a side that a GIF allows.
    pub fn new((width, height): (usize, usize)) -> Result<Self, EncodingError> {
        let inks = (0..128).flat_map(|letter| Sheet::built_in().paint(Ink(letter)).rgb);
        let palette: Vec<_> = inks.collect();
        let mut gif = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
        gif.set_repeat(Repeat::Infinite)?;
        Ok(Self { gif, shown: Canvas::new((width, height), Ink(UNCHANGED)), waiting: None })
    }

    pub fn add(&mut self, canvas: Canvas, delay: Delay) -> Result<(), EncodingError> {
        if let Some(frame) = self.changes_to(&canvas) {
            self.flush()?;
            (self.waiting, self.shown) = (Some(frame), canvas);
        }
        self.waiting.iter_mut().for_each(|frame| frame.delay = frame.delay.saturating_add(delay));
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.flush()?;
        self.gif.into_inner()
    }

    fn flush(&mut self) -> Result<(), EncodingError> {
        self.waiting.take().map_or(Ok(()), |frame| self.gif.write_frame(&frame))
    }

    /// The smallest rectangle around what changed. Compressing it is most of a film's work.
    fn changes_to(&self, canvas: &Canvas) -> Option<Frame<'static>> {
        let width = canvas.size.0;
        let rows = || self.shown.pixels.chunks(width).zip(canvas.pixels.chunks(width));
        let top = rows().position(|(old, new)| old != new)?;
        let bottom = rows().rposition(|(old, new)| old != new)?;
        let rows = || rows().take(bottom + 1).skip(top);

        let mut differences = vec![0; width];
        for (old, new) in rows() {
            for ((column, old), new) in differences.iter_mut().zip(old).zip(new) {
                *column |= old ^ new;
            }
        }
        let left = differences.iter().position(|&column| column != 0)?;
        let right = differences.iter().rposition(|&column| column != 0)?;

        let mut buffer = Vec::new();
        for (old, new) in rows() {
            let change = |(old, &new): (&u8, &u8)| if *old == new { UNCHANGED } else { new };
            buffer.extend(old[left..=right].iter().zip(&new[left..=right]).map(change));
        }
        Some(Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }
}
