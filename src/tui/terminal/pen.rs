//! Colours and attributes as escape sequences.

use std::{env, mem};

use ratatui::style::Color;

use super::sink::Sink;
use crate::tui::frame::{Cell, Look};

/// The colours that a terminal may be sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

impl Colours {
    pub fn from_env() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if env::var_os("COLORTERM")
            .is_some_and(|value| value == "truecolor" || value == "24bit")
        {
            Self::True
        } else {
            Self::Indexed
        }
    }

    fn nearest(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::None, _) => Color::Reset,
            (Self::Indexed, Color::Rgb(r, g, b)) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).index())
            }
            _ => colour,
        }
    }

    /// The pen nearest to `pen` that draws `cell` right. A blank shows only its background.
    pub fn pen_for(self, cell: &Cell, pen: Look) -> Look {
        let bg = self.nearest(cell.look.bg);
        if cell.is_blank() {
            Look { bg, reverse: false, ..pen }
        } else {
            Look { fg: self.nearest(cell.look.fg), bg, ..cell.look }
        }
    }
}

/// Turns one pen into the next.
pub fn change_pen(pen: Look, next: Look, out: &mut impl Sink) {
    if pen == next {
        return;
    }
    let mut lead = "\x1b[";
    for (was, is, on, off) in
        [(pen.bold, next.bold, "1", "22"), (pen.reverse, next.reverse, "7", "27")]
    {
        if was != is {
            out.text(mem::replace(&mut lead, ";")).text(if is { on } else { off });
        }
    }
    for (was, is, layer) in [(pen.fg, next.fg, FOREGROUND), (pen.bg, next.bg, BACKGROUND)] {
        if was != is {
            colour_code(is, layer, out.text(mem::replace(&mut lead, ";")));
        }
    }
    out.text("m");
}

const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;

fn colour_code(colour: Color, layer: u16, out: &mut impl Sink) {
    let offset = match colour {
        Color::Indexed(index) => {
            out.number(layer + 8).text(";5;").number(index.into());
            return;
        }
        Color::Rgb(r, g, b) => {
            out.number(layer + 8).text(";2");
            return [r, g, b].into_iter().for_each(|part| _ = out.text(";").number(part.into()));
        }
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    out.number(layer + offset);
}
