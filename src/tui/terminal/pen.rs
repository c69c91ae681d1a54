//! Colours and attributes as escape sequences.

use std::{env, mem};

use ratatui::style::Color;

use super::sink::Sink;
use crate::tui::frame::{Cell, Look};
use crate::tui::ink::{Code, Ink};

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

    fn nearest(self, ink: Ink) -> Ink {
        match (self, ink.code()) {
            (Self::None, _) => Ink::default(),
            (Self::Indexed, Code::Rgb([r, g, b])) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).index())
                    .into()
            }
            _ => ink,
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

fn colour_code(ink: Ink, layer: u16, out: &mut impl Sink) {
    match ink.code() {
        Code::Named(offset) => out.number(layer + u16::from(offset)),
        Code::Indexed(index) => out.number(layer + 8).text(";5;").number(index.into()),
        Code::Rgb(parts) => parts
            .into_iter()
            .fold(out.number(layer + 8).text(";2"), |out, part| out.text(";").number(part.into())),
    };
}
