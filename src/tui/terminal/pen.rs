//! Colours and attributes as escape sequences.

use std::env;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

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

    pub fn nearest(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::None, _) => Color::Reset,
            (Self::Indexed, Color::Rgb(r, g, b)) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).index())
            }
            _ => colour,
        }
    }
}

/// What the terminal draws the next character with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Pen {
    fg: Color,
    bg: Color,
    bold: bool,
    reverse: bool,
}

impl Pen {
    /// The pen nearest to this one that draws `cell` right. A blank shows only its background.
    pub fn for_cell(self, cell: &Cell) -> Self {
        let reverse = cell.modifier.contains(Modifier::REVERSED);
        if is_blank(cell) {
            Self { bg: cell.bg, reverse, ..self }
        } else {
            Self { fg: cell.fg, bg: cell.bg, bold: cell.modifier.contains(Modifier::BOLD), reverse }
        }
    }

    /// The bytes that turn this pen into `next`.
    pub fn change_to(self, next: Self) -> String {
        if self == next {
            return String::new();
        }
        let switch = |was, is, on: &str, off: &str| {
            (was != is).then(|| if is { on } else { off }.to_owned())
        };
        let codes = [
            switch(self.bold, next.bold, "1", "22"),
            switch(self.reverse, next.reverse, "7", "27"),
            (self.fg != next.fg).then(|| colour_code(next.fg, FOREGROUND)),
            (self.bg != next.bg).then(|| colour_code(next.bg, BACKGROUND)),
        ];
        format!("\x1b[{}m", codes.into_iter().flatten().collect::<Vec<_>>().join(";"))
    }
}

pub fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

fn colour_code(colour: Color, layer: u8) -> String {
    let offset = match colour {
        Color::Indexed(index) => return format!("{};5;{index}", layer + 8),
        Color::Rgb(r, g, b) => return format!("{};2;{r};{g};{b}", layer + 8),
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
    (layer + offset).to_string()
}
