//! A key of the keyboard, and its name in the settings.

use std::ops::Range;
use std::str::FromStr;
use std::{fmt, iter};

use strum::{AsRefStr, EnumIter, IntoEnumIterator};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::base::text::{BadValue, Fault};

/// Letters of other layouts, and what the same physical keys type on a US keyboard.
const OTHER_LAYOUTS: [(&str, &str); 7] = [
    // Russian.
    ("йцукенгшщзхъ", "qwertyuiop[]"),
    ("фывапролджэ", "asdfghjkl;'"),
    ("ячсмитьбюё", "zxcvbnm,.`"),
    // Where Ukrainian and Belarusian differ from it.
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπ", "wertyuiop"),
    ("ασδφγηξκλ", "asdfghjkl"),
    ("ζχψωβνμ", "zxcvbnm"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, AsRefStr, EnumIter)]
pub enum Key {
    Char(char),
    /// Ctrl with a character. A Latin letter is in lower case.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    #[strum(serialize = "Shift-Tab")]
    ShiftTab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    #[strum(serialize = "PgUp")]
    PageUp,
    #[strum(serialize = "PgDn")]
    PageDown,
    /// A key such as Pause, which counts as "any key" but cannot be bound.
    Other,
    Pad(Pad),
}

/// A button or a swipe of a touch screen. It cannot be bound, so it always does the same.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Pad {
    Up,
    Down,
    Left,
    Right,
    Wait,
    Undo,
    Restart,
    Hint,
    Share,
    Back,
    #[default]
    Confirm,
    Help,
}

impl Key {
    pub fn digit(self) -> Option<char> {
        match self {
            Self::Char(c) if c.is_ascii_digit() => Some(c),
            _ => None,
        }
    }

    pub fn is_character(self) -> bool {
        matches!(self, Self::Char(_))
    }

    pub fn without_case(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(single(c.to_lowercase()).unwrap_or(c)),
            other => other,
        }
    }

    /// The key in the same place on a US keyboard, if this is a small Cyrillic or Greek letter.
    pub fn on_us_keyboard(self) -> Option<Self> {
        let latin = |letter| {
            let mut pairs = OTHER_LAYOUTS.iter().flat_map(|(row, us)| row.chars().zip(us.chars()));
            pairs.find(|&(other, _)| other == letter).map(|(_, us)| us)
        };
        match self {
            Self::Char(c) if !c.is_ascii() => latin(c).map(Self::Char),
            Self::Ctrl(c) => latin(c).map(Self::Ctrl),
            _ => None,
        }
    }

    /// What the settings file calls it.
    pub fn name(self) -> String {
        match self {
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::F(number) => format!("F{number}"),
            Self::Char(' ') => "Space".to_owned(),
            Self::Char(c) => c.to_ascii_uppercase().to_string(),
            _ => self.as_ref().to_owned(),
        }
    }

    /// The keys whose names are words.
    fn named() -> impl Iterator<Item = Self> {
        let is_word = |key: &_| {
            !matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::F(_) | Key::Other | Key::Pad(_))
        };
        iter::once(Self::Char(' ')).chain(Self::iter().filter(is_word))
    }

    /// The keys that a hint's label shows, each with its columns. Their names may run together.
    pub fn in_label(label: &str) -> Vec<(Range<u16>, Self)> {
        let (mut keys, mut rest) = (Vec::new(), label.trim_start());
        while !rest.is_empty() {
            let start = label[..label.len() - rest.len()].width() as u16;
            let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
            // Words that name no key, such as "any key", stand for them all.
            let Some((end, key)) = ends.rev().find_map(|it| Some((it, Self::shown(&rest[..it])?)))
            else {
                return vec![(0..label.width() as u16, Self::Other)];
            };
            keys.push((start..start + rest[..end].width() as u16, key));
            rest = rest[end..].trim_start();
        }
        keys
    }

    /// The key that is displayed as `text`.
    fn shown(text: &str) -> Option<Self> {
        let arrows = [Self::Up, Self::Down, Self::Left, Self::Right];
        arrows.into_iter().chain(text.parse()).find(|key| key.to_string() == text)
    }

    /// Parses names with spaces between them. For the game's own tables, which have no bad names.
    pub fn list(names: &str) -> Vec<Self> {
        let keys: Vec<_> = names.split_whitespace().flat_map(str::parse).collect();
        #[cfg(test)]
        assert_eq!(keys.len(), names.split_whitespace().count(), "{names}");
        keys
    }
}

/// The character, if there is exactly one.
fn single(mut characters: impl Iterator<Item = char>) -> Option<char> {
    characters.next().filter(|_| characters.next().is_none())
}

impl FromStr for Key {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        let word = if name == " " { name } else { name.trim() };
        let lower = word.to_ascii_lowercase();
        let function =
            || lower.strip_prefix('f')?.parse().ok().filter(|number| (1..=24).contains(number));
        // Terminals send Ctrl with H, I, J or M as Backspace, Tab or Enter.
        let chord = || {
            let letter = single(lower.strip_prefix("ctrl")?.strip_prefix(['-', '+'])?.chars());
            letter.filter(|c| c.is_ascii_lowercase() && !"hijm".contains(*c))
        };
        let character = single(word.chars()).filter(|c| c.width().is_some_and(|width| width > 0));
        (character.map(|c| Self::Char(c).without_case()))
            .or_else(|| Self::named().find(|key| word.eq_ignore_ascii_case(&key.name())))
            .or_else(|| function().map(Self::F))
            .or_else(|| chord().map(Self::Ctrl))
            .ok_or_else(|| {
                let names = Self::named().map(Self::name).collect::<Vec<_>>().join(", ");
                let name: String = name.chars().take(20).collect();
                let usual = "use a character, F1 to F24, Ctrl- and a letter but H, I, J or M";
                BadValue.fault(format!("there is no key `{name}`"), format!("{usual}, or {names}"))
            })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            _ => f.write_str(&self.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_read_back_as_its_keys() {
        let keys = |label| Vec::from_iter(Key::in_label(label).into_iter().map(|(_, key)| key));
        assert_eq!(keys("↑↓ UF1F12"), Key::list("Up Down U F1 F12"));
        assert_eq!(keys("PgUpEnter Ctrl-S +"), Key::list("PgUp Enter Ctrl-S +"));
        assert_eq!(keys("any key"), [Key::Other]);
        assert_eq!(Key::in_label("← Tab")[1], (2..5, Key::Tab));
    }

    #[test]
    fn the_names_in_settings_are_the_released_ones() {
        let names = "Space Enter Esc Tab Shift-Tab Backspace Delete Insert \
                     Up Down Left Right Home End PgUp PgDn";
        assert_eq!(Key::named().map(Key::name).collect::<Vec<_>>().join(" "), names);
        assert_eq!(Key::list(&names.to_lowercase()), Key::named().collect::<Vec<_>>());
        assert!(Key::Other.name().parse::<Key>().is_err());
    }
}
