//! The last pass over a frame, so that no widget has to remember these rules.

use std::num::NonZero;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::style::Color;

use super::{Role, Theme};

/// The glyphs of the screens and tiles that the Linux console's usual fonts lack.
const RARE_GLYPHS: [char; 16] =
    ['◆', '◇', '🟩', '🟨', '🟥', '⬜', '◄', '►', '○', '▓', '★', '✓', '↖', '↗', '↘', '↙'];

impl Theme {
    /// Gives the theme's own colours to whatever has none, keeps an ASCII theme to 7 bits, and
    /// simplifies glyphs whose width terminals disagree on.
    pub fn finish(&self, buffer: &mut Buffer) {
        let base = self.style(Role::Text);
        let (fg, bg) = (base.fg.unwrap_or_default(), base.bg.unwrap_or_default());
        let mut is_covered = false;
        for cell in &mut buffer.content {
            // Marking the right half of a wide glyph gets it repainted when the glyph moves away.
            if std::mem::take(&mut is_covered) {
                cell.set_diff_option(CellDiffOption::Skip);
                continue;
            }
            if cell.fg == Color::Reset {
                cell.fg = fg;
            }
            if cell.bg == Color::Reset {
                cell.bg = bg;
            }
            match *cell.symbol().as_bytes() {
                [] | [_] => {}
                _ if self.lacks(cell.symbol()) => _ = cell.set_char(ascii_for(cell.symbol())),
                // Lines and blocks, from U+2500, fill a map. Looking up their width took a fifth of a frame.
                [0xE2, 0x94..=0x96, _] => {
                    _ = cell.set_diff_option(CellDiffOption::ForcedWidth(NonZero::<u16>::MIN))
                }
                [_, _] | [_, _, _] => is_covered = cell.cell_width() > 1,
                _ => {
                    simplify(cell);
                    is_covered = cell.cell_width() > 1;
                }
            }
        }
    }

    fn lacks(&self, symbol: &str) -> bool {
        self.is_ascii() || self.has_few_glyphs() && symbol.starts_with(RARE_GLYPHS)
    }
}

/// Keeps only the first character of a joined or modified emoji. Accents stay.
fn simplify(cell: &mut Cell) {
    let mut characters = cell.symbol().chars();
    if let Some(first) = characters.next()
        && let Some('\u{200d}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}') = characters.next()
    {
        cell.set_char(first);
    }
}

fn ascii_for(symbol: &str) -> char {
    match symbol.chars().next().unwrap_or(' ') {
        '─' | '·' | '–' | '—' => '-',
        '━' => '=',
        '│' => '|',
        '┊' => ':',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' | '├' => '+',
        '↖' | '↘' => '\\',
        '↗' | '↙' => '/',
        '✓' | '🟨' => '+',
        '↑' => '^',
        '↓' => 'v',
        '←' | '◄' => '<',
        '○' | '◇' => 'o',
        '◆' => '@',
        '⬜' => '.',
        '▓' | '🟩' => '#',
        '→' | '►' => '>',
        '★' | '•' => '*',
        '…' => '~',
        '×' | '🟥' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // A letter followed by a combining accent.
        base if base.is_ascii() => base,
        _ => '?',
    }
}
