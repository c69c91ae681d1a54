//! A screenful of cells. They are small and `Copy`, unlike ratatui's, because making and comparing
//! them is most of the time from a key to its frame.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use super::ink::Ink;

pub const USUAL_SIZE: Size = Size::new(80, 24);
/// Room for a letter with three accents.
const MOST_BYTES: usize = 13;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Look {
    pub fg: Ink,
    pub bg: Ink,
    pub bold: bool,
    pub reverse: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// UTF-8, padded with zeros.
    bytes: [u8; MOST_BYTES],
    /// In columns. The cells that a wide glyph covers have none.
    width: u8,
    pub look: Look,
}

/// No wide glyph in it is ever cut in half.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    area: Rect,
    cells: Vec<Cell>,
}

impl Look {
    /// What `style` leaves out, or resets, stays as it is here.
    pub fn patched(self, style: Style) -> Self {
        let colour = |new: Option<Color>, old| {
            new.filter(|&colour| colour != Color::Reset).map_or(old, Ink::from)
        };
        let flag = |modifier, old: bool| {
            (old || style.add_modifier.contains(modifier)) && !style.sub_modifier.contains(modifier)
        };
        Self {
            fg: colour(style.fg, self.fg),
            bg: colour(style.bg, self.bg),
            bold: flag(Modifier::BOLD, self.bold),
            reverse: flag(Modifier::REVERSED, self.reverse),
        }
    }
}

impl Cell {
    pub fn ascii(byte: u8, look: Look) -> Self {
        let mut bytes = [0; MOST_BYTES];
        bytes[0] = byte;
        Self { bytes, width: 1, look }
    }

    pub fn blank(look: Look) -> Self {
        Self::ascii(b' ', look)
    }

    /// A glyph and the cells that it covers. One too long to hold becomes question marks.
    pub fn of_glyph(glyph: &str, width: u8, look: Look) -> impl Iterator<Item = Self> + use<> {
        let mut bytes = [0; MOST_BYTES];
        let (first, rest) = match bytes.get_mut(..glyph.len()) {
            Some(room) => {
                room.copy_from_slice(glyph.as_bytes());
                (Self { bytes, width, look }, Self { bytes: [0; MOST_BYTES], width: 0, look })
            }
            None => (Self::ascii(b'?', look), Self::ascii(b'?', look)),
        };
        (0..width).map(move |column| if column == 0 { first } else { rest })
    }

    pub fn symbol(&self) -> &str {
        let length = self.bytes.iter().position(|&byte| byte == 0).unwrap_or(MOST_BYTES);
        str::from_utf8(&self.bytes[..length]).unwrap_or_default()
    }

    pub fn width(&self) -> u16 {
        self.width.into()
    }

    /// Whether only its background shows.
    pub fn is_blank(&self) -> bool {
        self.bytes[..2] == *b" \0" && !self.look.reverse
    }
}

impl Frame {
    /// `area` starts at the origin.
    pub fn filled(area: Rect, cell: Cell) -> Self {
        Self { area, cells: vec![cell; area.area() as usize] }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.area.width).max(1))
    }

    pub fn row(&self, y: u16) -> &[Cell] {
        let width = usize::from(self.area.width);
        self.cells
            .get(usize::from(y) * width..)
            .and_then(|rest| rest.get(..width))
            .unwrap_or_default()
    }

    /// Replaces the cells from `at` with as many of `cells` as fit in `room` columns and the row.
    pub fn put(&mut self, at: Position, cells: &[Cell], room: u16) {
        if !self.area.contains(at) {
            return;
        }
        let (width, start) = (usize::from(self.area.width), usize::from(at.x));
        let row = &mut self.cells[usize::from(at.y) * width..][..width];
        let mut length = cells.len().min(room.into()).min(width - start);
        while length > 0 && cells.get(length).is_some_and(|next| next.width == 0) {
            length -= 1;
        }
        if length > 0 {
            split_before(row, start);
            split_before(row, start + length);
            row[start..start + length].copy_from_slice(&cells[..length]);
        }
    }

    pub fn restyle(&mut self, at: Position, style: Style) {
        if self.area.contains(at) {
            let cell = &mut self.cells
                [usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x)];
            cell.look = cell.look.patched(style);
        }
    }
}

/// Blanks a wide glyph that lies across the left edge of column `x`.
fn split_before(row: &mut [Cell], x: usize) {
    if row.get(x).is_some_and(|cell| cell.width == 0) {
        let start = row[..x].iter().rposition(|cell| cell.width > 0).unwrap_or(0);
        let Cell { width, look, .. } = row[start];
        row[start..start + usize::from(width)].fill(Cell::blank(look));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_glyph_is_shown_whole_or_not_at_all() {
        let look = Look::default();
        let wide: Vec<_> =
            ["日", "本", "語"].iter().flat_map(|glyph| Cell::of_glyph(glyph, 2, look)).collect();
        let mut frame = Frame::filled(Rect::new(0, 0, 5, 1), Cell::ascii(b'.', look));
        let text = |frame: &Frame| frame.row(0).iter().map(Cell::symbol).collect::<String>();
        frame.put(Position::ORIGIN, &wide, u16::MAX);
        assert_eq!(text(&frame), "日本.");
        frame.put(Position::new(1, 0), &wide, 3);
        assert_eq!(text(&frame), " 日 .");
    }
}
