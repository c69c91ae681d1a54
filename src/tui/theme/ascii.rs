//! 7-bit stand-ins for what the screens draw.

pub fn stand_in(symbol: &str) -> char {
    match symbol.chars().next().unwrap_or(' ') {
        '─' | '·' | '–' | '—' => '-',
        '━' => '=',
        '│' => '|',
        '┊' => ':',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' => '+',
        '↑' => '^',
        '↓' => 'v',
        '←' => '<',
        '→' | '►' => '>',
        '★' | '•' => '*',
        '…' => '~',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // A letter followed by a combining accent.
        base if base.is_ascii_graphic() => base,
        _ => '?',
    }
}
