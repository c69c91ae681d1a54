//! 7-bit stand-ins for what the screens draw.

pub fn stand_in(symbol: &str) -> u8 {
    match symbol.chars().next().unwrap_or(' ') {
        '─' | '·' | '–' | '—' => b'-',
        '━' => b'=',
        '│' => b'|',
        '┊' => b':',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' => b'+',
        '↑' => b'^',
        '↓' => b'v',
        '←' => b'<',
        '→' | '►' => b'>',
        '★' | '•' => b'*',
        '…' => b'~',
        '×' => b'x',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        // A letter followed by a combining accent.
        base if base.is_ascii() => base as u8,
        _ => b'?',
    }
}
