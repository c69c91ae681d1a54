//! A key, apart from how the terminal spelt it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    /// The key that was pressed or repeated. Releases and chords with Alt are nothing to us.
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            _ if event.kind == KeyEventKind::Release => None,
            (_, false, true) => None,
            // Some terminals send these bytes for Backspace and Enter.
            (KeyCode::Char('h'), true, false) => Some(Self::Plain(KeyCode::Backspace)),
            (KeyCode::Char('j'), true, false) => Some(Self::Plain(KeyCode::Enter)),
            (KeyCode::Char(c), true, false) => Some(Self::Ctrl(c.to_ascii_lowercase())),
            // Ctrl with Alt is how Windows reports AltGr, which types an ordinary character.
            (code, ..) => Some(Self::Plain(code)),
        }
    }

    pub const fn char(c: char) -> Self {
        Self::Plain(KeyCode::Char(c))
    }

    pub fn digit(self) -> Option<char> {
        match self {
            Self::Plain(KeyCode::Char(c)) if c.is_ascii_digit() => Some(c),
            _ => None,
        }
    }

    pub fn is_character(self) -> bool {
        matches!(self, Self::Plain(KeyCode::Char(_)))
    }

    pub(super) fn without_case(self) -> Self {
        match self {
            Self::Plain(KeyCode::Char(c)) => Self::char(c.to_ascii_lowercase()),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Plain(KeyCode::Char(' ')) => f.write_str("Space"),
            Self::Plain(KeyCode::Char(c)) => write!(f, "{}", c.to_ascii_uppercase()),
            Self::Plain(KeyCode::Up) => f.write_str("↑"),
            Self::Plain(KeyCode::Down) => f.write_str("↓"),
            Self::Plain(KeyCode::Left) => f.write_str("←"),
            Self::Plain(KeyCode::Right) => f.write_str("→"),
            // Crossterm names these after the keyboard of the platform.
            Self::Plain(KeyCode::Enter) => f.write_str("Enter"),
            Self::Plain(KeyCode::Backspace) => f.write_str("Backspace"),
            Self::Plain(KeyCode::BackTab) => f.write_str("Shift-Tab"),
            Self::Plain(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Plain(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Plain(code) => write!(f, "{code}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Move;
    use crate::tui::keys::{Keymap, Play};

    #[test]
    fn caps_lock_changes_nothing() {
        let key = Key::from_event(KeyEvent::new(KeyCode::Char('R'), KeyModifiers::SHIFT)).unwrap();
        assert_eq!(Keymap::default().play.action(key), Some(Play::Move(Move::Right)));
    }

    #[test]
    fn a_repeat_is_a_key_and_a_release_is_not() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind);
        assert_eq!(Key::from_event(event(KeyEventKind::Repeat)), Some(Key::Plain(KeyCode::Up)));
        assert_eq!(Key::from_event(event(KeyEventKind::Release)), None);
    }
}
