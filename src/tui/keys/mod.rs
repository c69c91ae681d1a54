//! The key table. Screens act on its actions, and help and hints are drawn from it.

mod actions;
mod key;

use crossterm::event::KeyCode;

use crate::crease::Operator;
use crate::sim::Move;
pub use actions::{Dealing, Folding, Form, Global, Knockout, Menu, Play, Transport, Way};
pub use key::Key;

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

    pub fn purpose(&self, action: A) -> &'static str {
        self.0.iter().find(|binding| binding.action == action).map_or("", |binding| binding.purpose)
    }

    /// The key that a hint names for an action.
    pub fn label(&self, action: A) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// The key that a hint names where characters type themselves.
    pub fn label_for_typing(&self, action: A) -> String {
        self.keys(action)
            .iter()
            .find(|key| !key.is_character())
            .map(Key::to_string)
            .unwrap_or_default()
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
    pub dealing: Bindings<Dealing>,
    pub form: Bindings<Form>,
    pub knockout: Bindings<Knockout>,
    pub folding: Bindings<Folding>,
    /// After a win, on to the next level.
    pub next_level: Key,
}

impl Default for Keymap {
    fn default() -> Self {
        use Key::{Ctrl, Plain};
        use KeyCode::{
            BackTab, Backspace, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp,
            Right, Tab, Up,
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
                (Play::Hint, &[key('i')], "hint"),
                (Play::Solution, &[key('o')], "solution"),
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
            dealing: Bindings::new(&[
                (Dealing::Play, &[Plain(Enter)], "play"),
                (Dealing::Another, &[key(' '), key('n')], "a new seed"),
                (Dealing::Choose(-1), &[Plain(Up), Plain(BackTab)], "previous setting"),
                (Dealing::Choose(1), &[Plain(Down), Plain(Tab)], "next setting"),
                (Dealing::Adjust(-1), &[Plain(Left)], "less"),
                (Dealing::Adjust(1), &[Plain(Right)], "more"),
                (Dealing::Erase, &[Plain(Backspace)], "erase a digit"),
            ]),
            form: Bindings::new(&[
                (Form::Enter, &[Plain(Enter)], "next name; on a blank line, start"),
                (Form::Next, &[Plain(Tab), Plain(Down)], "next field"),
                (Form::Previous, &[Plain(BackTab), Plain(Up)], "previous field"),
                (Form::Left, &[Plain(Left)], "previous order"),
                (Form::Right, &[Plain(Right), key(' ')], "next order"),
                (Form::Load, &[Ctrl('o'), Plain(F(3))], "load names from a file"),
                (Form::Start, &[Ctrl('s'), Plain(F(2))], "start"),
            ]),
            knockout: Bindings::new(&[
                (Knockout::Reveal, &[key(' ')], "toss for one match"),
                (Knockout::RevealAll, &[key('a')], "toss for all the rest"),
                (Knockout::Pick, &[Plain(Enter)], "make this name the winner"),
                (Knockout::Clear, &[key('x'), Plain(Delete)], "clear this name's result"),
                (Knockout::Undo, &[key('z'), Plain(Backspace)], "undo"),
                (Knockout::Redraw, &[key('n')], "draw again"),
                (Knockout::Export, &[key('s'), Plain(F(2))], "save the drawing as text"),
                (Knockout::Go(Way::Left), &[Plain(Left)], "a round back"),
                (Knockout::Go(Way::Right), &[Plain(Right)], "a round on"),
                (Knockout::Go(Way::Up), &[Plain(Up)], "up"),
                (Knockout::Go(Way::Down), &[Plain(Down)], "down"),
                (Knockout::Go(Way::PageUp), &[Plain(PageUp)], "a page up"),
                (Knockout::Go(Way::PageDown), &[Plain(PageDown)], "a page down"),
                (Knockout::Go(Way::Top), &[Plain(Home)], "to the top"),
                (Knockout::Go(Way::Bottom), &[Plain(End)], "to the bottom"),
                (Knockout::Scroll { right: -4, down: 0 }, &[key('h')], "scroll left"),
                (Knockout::Scroll { right: 0, down: 2 }, &[key('j')], "scroll down"),
                (Knockout::Scroll { right: 0, down: -2 }, &[key('k')], "scroll up"),
                (Knockout::Scroll { right: 4, down: 0 }, &[key('l')], "scroll right"),
            ]),
            folding: Bindings::new(&[
                (Folding::Left, &[Plain(Left)], "move the line left"),
                (Folding::Right, &[Plain(Right)], "move the line right"),
                (Folding::Switch, &[key(' '), Plain(Up), Plain(Down)], "switch + and *"),
                (Folding::Use(Operator::Add), &[key('+'), key('=')], "add"),
                (Folding::Use(Operator::Multiply), &[key('*'), key('x')], "multiply"),
                (Folding::Fold, &[Plain(Enter)], "fold"),
                (Folding::Undo, &[key('z'), Plain(Backspace)], "undo"),
                (Folding::Restart, &[key('n')], "start again"),
                (Folding::Hint, &[key('i')], "hint"),
                (Folding::Show, &[key('o')], "watch the best line"),
                (Folding::Deal, &[key('d')], "a new deal"),
                (Folding::Type, &[key('e')], "enter your own strip"),
            ]),
            next_level: Plain(Enter),
        }
    }
}
