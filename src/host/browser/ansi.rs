//! Frames as the escape sequences that the page's xterm.js draws.

use std::convert::Infallible;
use std::fmt::Write;

use anstyle::Effects;
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::ui::theme::{Colours, nearest_of_16};

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

/// It writes nothing for a frame that is the same as the last. The cursor is never shown.
#[derive(Default)]
pub struct AnsiBackend {
    pub size: Size,
    pub output: String,
}

fn style(cell: &Cell) -> anstyle::Style {
    let colour = |colour| match colour {
        Color::Rgb(r, g, b) => Some((r, g, b).into()),
        Color::Indexed(index) => Some(index.into()),
        named => nearest_of_16(named).map(anstyle::Color::from),
    };
    let effects = EFFECTS.iter().filter(|&&(modifier, _)| cell.modifier.contains(modifier));
    let plain = anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg));
    effects.fold(plain, |style, &(_, effect)| style | effect)
}

impl Backend for AnsiBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, changes: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let (mut cursor, mut pen) = (None, None);
        for (x, y, cell) in changes {
            let cell = Colours::True.adapt(cell);
            if cursor != Some((x, y)) {
                _ = write!(self.output, "\x1b[{};{}H", y + 1, x + 1);
            }
            let style = style(&cell);
            if pen.replace(style) != Some(style) {
                _ = write!(self.output, "{}{style}", anstyle::Reset);
            }
            self.output.push_str(cell.symbol());
            // xterm.js may give a wide or joined glyph another width than ratatui does.
            let is_simple = cell.cell_width() == 1 && cell.symbol().chars().count() == 1;
            cursor = is_simple.then_some((x + 1, y));
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        _ = write!(self.output, "{}\x1b[2J", anstyle::Reset);
        Ok(())
    }

    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
