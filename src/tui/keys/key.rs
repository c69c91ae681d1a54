//! A key, apart from how the terminal spelt it.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_width::UnicodeWidthChar;

use crate::text::Fault;

/// The keys that are not a character or a number. Crossterm names some after the platform.
const NAMES: [(KeyCode, &str); 16] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift-Tab"),
    (KeyCode::Backspace, "Backspace"),
    (KeyCode::Delete, "Delete"),
    (KeyCode::Insert, "Insert"),
    (KeyCode::Up, "Up"),
    (KeyCode::Down, "Down"),
    (KeyCode::Left, "Left"),
    (KeyCode::Right, "Right"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    /// The key that was pressed or repeated. Releases, modifiers on their own and chords with Alt
    /// or Super are nothing to us.
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            _ if event.kind == KeyEventKind::Release || is_modifier(event.code) => None,
            _ if held(KeyModifiers::SUPER) => None,
            (_, false, true) => None,
            // Some terminals send these bytes for Backspace and Enter.
            (KeyCode::Char('h'), true, false) => Some(Self::Plain(KeyCode::Backspace)),
            (KeyCode::Char('j'), true, false) => Some(Self::Plain(KeyCode::Enter)),
            // Only where releases are reported do these differ from the keys that they stand for.
            (KeyCode::Char('m'), true, false) => Some(Self::Plain(KeyCode::Enter)),
            (KeyCode::Char('['), true, false) => Some(Self::Plain(KeyCode::Esc)),
            (KeyCode::Char(c), true, false) => Some(Self::Ctrl(c.to_ascii_lowercase())),
            // Ctrl with Alt is how Windows reports AltGr, which types an ordinary character.
            (code, ..) => Some(Self::Plain(code)),
        }
    }

    /// The key that came up, whatever else is down by now.
    pub fn released(event: KeyEvent) -> Option<Self> {
        (!is_modifier(event.code)).then_some(Self::Plain(event.code))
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

    pub fn without_case(self) -> Self {
        match self {
            Self::Plain(KeyCode::Char(c)) => Self::char(only(c.to_lowercase()).unwrap_or(c)),
            other => other,
        }
    }

    /// What the settings file calls it.
    pub fn name(self) -> String {
        match self {
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Plain(KeyCode::F(number)) => format!("F{number}"),
            Self::Plain(KeyCode::Char(c)) if c != ' ' => c.to_ascii_uppercase().to_string(),
            Self::Plain(code) => {
                let named = NAMES.iter().find(|(known, _)| *known == code);
                named.map_or_else(|| code.to_string(), |(_, name)| (*name).to_owned())
            }
        }
    }

    /// The keys that `names`, with spaces between them, stand for in our own tables.
    pub fn list(names: &str) -> Vec<Self> {
        let keys: Vec<_> = names.split_whitespace().flat_map(str::parse).collect();
        debug_assert_eq!(keys.len(), names.split_whitespace().count(), "{names}");
        keys
    }
}

fn is_modifier(code: KeyCode) -> bool {
    matches!(
        code,
        KeyCode::Modifier(_) | KeyCode::CapsLock | KeyCode::NumLock | KeyCode::ScrollLock
    )
}

fn only(mut characters: impl Iterator<Item = char>) -> Option<char> {
    characters.next().filter(|_| characters.next().is_none())
}

impl FromStr for Key {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        let word = if name == " " { name } else { name.trim() };
        let lower = word.to_ascii_lowercase();
        let named = NAMES.iter().find(|(_, known)| word.eq_ignore_ascii_case(known));
        let function =
            || lower.strip_prefix('f')?.parse().ok().filter(|number| (1..=24).contains(number));
        // Terminals send the other control characters as Backspace, Tab and Enter.
        let chord = || {
            let letter = only(lower.strip_prefix("ctrl")?.strip_prefix(['-', '+'])?.chars());
            letter.filter(|c| c.is_ascii_lowercase() && !"hijm".contains(*c))
        };
        let character = only(word.chars()).filter(|c| c.width().is_some_and(|width| width > 0));
        (character.map(|c| Self::char(c).without_case()))
            .or(named.map(|&(code, _)| Self::Plain(code)))
            .or_else(|| function().map(|number| Self::Plain(KeyCode::F(number))))
            .or_else(|| chord().map(Self::Ctrl))
            .ok_or_else(|| {
                let names = NAMES.map(|(_, name)| name).join(", ");
                let name: String = name.chars().take(20).collect();
                Fault::new(
                    format!("there is no key `{name}`"),
                    format!(
                        "use a character, F1 to F24, \
                         Ctrl- and a letter but H, I, J or M, or {names}"
                    ),
                )
            })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(KeyCode::Up) => f.write_str("↑"),
            Self::Plain(KeyCode::Down) => f.write_str("↓"),
            Self::Plain(KeyCode::Left) => f.write_str("←"),
            Self::Plain(KeyCode::Right) => f.write_str("→"),
            _ => f.write_str(&self.name()),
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
