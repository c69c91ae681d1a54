//! The key table. Screens act on its actions, and help and hints are drawn from it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::sim::Move;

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

    fn without_case(self) -> Self {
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
            Self::Plain(code) => write!(f, "{code}"),
        }
    }
}

/// What a key does on every screen that does not use it itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Global {
    Theme,
    Help,
    Back,
    Quit,
    Suspend,
    Repaint,
}

/// What a key does in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Play {
    Move(Move),
    Undo,
    Redo,
    Restart,
    Save,
    Reload,
    ShowFatal,
}

/// What a key does to a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transport {
    Pause,
    StepBack,
    StepForward,
    Faster,
    Slower,
    ToStart,
    ToEnd,
}

/// What a key does in a list or a page of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    Choose,
    Parent,
}

#[derive(Debug, Clone)]
struct Binding<A> {
    action: A,
    keys: Vec<Key>,
    purpose: &'static str,
}

/// The keys of one kind of action, in the order that help lists them.
#[derive(Debug, Clone)]
pub struct Bindings<A>(Vec<Binding<A>>);

impl<A: Copy + PartialEq> Bindings<A> {
    fn new(table: &[(A, &[Key], &'static str)]) -> Self {
        let binding = |&(action, keys, purpose): &(A, &[Key], _)| Binding {
            action,
            keys: keys.to_vec(),
            purpose,
        };
        Self(table.iter().map(binding).collect())
    }

    pub fn action(&self, key: Key) -> Option<A> {
        let key = key.without_case();
        self.0.iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
    }

    pub fn keys(&self, action: A) -> &[Key] {
        self.0.iter().find(|binding| binding.action == action).map_or(&[], |binding| &binding.keys)
    }

    /// The key that a hint names for an action.
    pub fn label(&self, action: A) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// Each action's keys, and what they do.
    pub fn described(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.0.iter().map(|binding| {
            let keys: Vec<_> = binding.keys.iter().map(Key::to_string).collect();
            (keys.join(" "), binding.purpose)
        })
    }
}

#[derive(Debug, Clone)]
pub struct Keymap {
    pub global: Bindings<Global>,
    pub play: Bindings<Play>,
    pub transport: Bindings<Transport>,
    pub menu: Bindings<Menu>,
    /// After a win, on to the next level.
    pub next_level: Key,
}

impl Default for Keymap {
    fn default() -> Self {
        use Key::{Ctrl, Plain};
        use KeyCode::{
            Backspace, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Up,
        };
        let key = Key::char;
        Self {
            global: Bindings::new(&[
                (Global::Theme, &[key('t')], "next theme"),
                (Global::Help, &[key('?'), Plain(F(1))], "help"),
                (Global::Back, &[Plain(Esc)], "back"),
                (Global::Quit, &[key('q'), Ctrl('c')], "quit"),
                (Global::Suspend, &[Ctrl('z')], "suspend"),
                (Global::Repaint, &[Ctrl('l')], "repaint"),
            ]),
            play: Bindings::new(&[
                (Play::Move(Move::Up), &[key('u'), Plain(Up)], "up"),
                (Play::Move(Move::Down), &[key('d'), Plain(Down)], "down"),
                (Play::Move(Move::Left), &[key('l'), Plain(Left)], "left"),
                (Play::Move(Move::Right), &[key('r'), Plain(Right)], "right"),
                (Play::Move(Move::Wait), &[key('w'), key(' ')], "wait"),
                (Play::Undo, &[key('z'), Plain(Backspace)], "undo"),
                (Play::Redo, &[key('y')], "redo"),
                (Play::Restart, &[key('n')], "restart"),
                (Play::ShowFatal, &[key('x')], "fatal moves"),
                (Play::Save, &[key('s'), Plain(F(2))], "save moves"),
                (Play::Reload, &[Plain(F(5))], "reload file"),
            ]),
            transport: Bindings::new(&[
                (Transport::Pause, &[key('p')], "pause, play"),
                (Transport::StepBack, &[key('[')], "step back"),
                (Transport::StepForward, &[key(']')], "step on"),
                (Transport::Faster, &[key('+'), key('=')], "faster"),
                (Transport::Slower, &[key('-')], "slower"),
                (Transport::ToStart, &[Plain(Home)], "to the start"),
                (Transport::ToEnd, &[Plain(Enter), Plain(End)], "to the end"),
            ]),
            menu: Bindings::new(&[
                (Menu::Up, &[Plain(Up), key('u')], "up"),
                (Menu::Down, &[Plain(Down), key('d')], "down"),
                (Menu::PageUp, &[Plain(PageUp)], "a page up"),
                (Menu::PageDown, &[Plain(PageDown)], "a page down"),
                (Menu::First, &[Plain(Home)], "to the top"),
                (Menu::Last, &[Plain(End)], "to the bottom"),
                (Menu::Choose, &[Plain(Enter), key(' '), Plain(Right)], "choose"),
                (Menu::Parent, &[Plain(Left), Plain(Backspace)], "parent folder"),
            ]),
            next_level: Plain(Enter),
        }
    }
}

impl Menu {
    /// Where this action takes a cursor that runs from 0 to `last`.
    pub fn moved(self, cursor: usize, last: usize) -> usize {
        const PAGE: usize = 10;
        let target = match self {
            Self::Up => cursor.saturating_sub(1),
            Self::Down => cursor + 1,
            Self::PageUp => cursor.saturating_sub(PAGE),
            Self::PageDown => cursor + PAGE,
            Self::First => 0,
            Self::Last => last,
            Self::Choose | Self::Parent => cursor,
        };
        target.min(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
