//! How many colours a terminal takes.

use std::env;

use ratatui::style::Color;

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
