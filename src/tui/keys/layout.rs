//! Keys under a keyboard layout that has no Latin letters.

use crossterm::event::KeyCode;

use super::Key;

/// Cyrillic letters, and what the same physical keys type on a US keyboard. The first three are
/// the rows of the Russian layout, and the last is where Ukrainian and Belarusian differ.
const CYRILLIC: [(&str, &str); 4] = [
    ("йцукенгшщзхъ", "qwertyuiop[]"),
    ("фывапролджэ", "asdfghjkl;'"),
    ("ячсмитьбюё", "zxcvbnm,.`"),
    ("іїєў", "s]'o"),
];

/// The key in the same place on a US keyboard, if `key` is a Cyrillic letter in lower case.
pub fn on_us_keyboard(key: Key) -> Option<Key> {
    let latin = |letter| {
        let mut pairs = CYRILLIC.iter().flat_map(|(cyrillic, us)| cyrillic.chars().zip(us.chars()));
        pairs.find(|&(cyrillic, _)| cyrillic == letter).map(|(_, us)| us)
    };
    match key {
        Key::Plain(KeyCode::Char(c)) if !c.is_ascii() => latin(c).map(Key::char),
        Key::Ctrl(c) => latin(c).map(Key::Ctrl),
        Key::Plain(_) => None,
    }
}
