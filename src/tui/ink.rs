//! A colour as one number, which is quicker to compare than ratatui's enum.

use ratatui::style::Color;

/// The named colours, with what each adds to 30 or to 40 in an escape sequence.
const NAMED: [(Color, u8); 17] = [
    (Color::Reset, 9),
    (Color::Black, 0),
    (Color::Red, 1),
    (Color::Green, 2),
    (Color::Yellow, 3),
    (Color::Blue, 4),
    (Color::Magenta, 5),
    (Color::Cyan, 6),
    (Color::Gray, 7),
    (Color::DarkGray, 60),
    (Color::LightRed, 61),
    (Color::LightGreen, 62),
    (Color::LightYellow, 63),
    (Color::LightBlue, 64),
    (Color::LightMagenta, 65),
    (Color::LightCyan, 66),
    (Color::White, 67),
];
const INDEXED: u8 = 254;
const RGB: u8 = 255;

/// A place in [`NAMED`] or one of the two other kinds, then that kind's numbers. The default is
/// the terminal's own colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Ink([u8; 4]);

/// How an escape sequence gives a colour.
#[derive(Debug)]
pub enum Code {
    Named(u8),
    Indexed(u8),
    Rgb([u8; 3]),
}

impl Ink {
    pub fn code(self) -> Code {
        match self.0 {
            [RGB, rgb @ ..] => Code::Rgb(rgb),
            [INDEXED, index, ..] => Code::Indexed(index),
            [place, ..] => Code::Named(NAMED[usize::from(place)].1),
        }
    }
}

impl From<Color> for Ink {
    fn from(colour: Color) -> Self {
        Self(match colour {
            Color::Rgb(r, g, b) => [RGB, r, g, b],
            Color::Indexed(index) => [INDEXED, index, 0, 0],
            named => {
                [NAMED.iter().position(|&(known, _)| known == named).unwrap_or(0) as u8, 0, 0, 0]
            }
        })
    }
}
