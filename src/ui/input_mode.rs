//! What a screen is worked with, and what a click or the wheel means there.

use super::event::{Button, Gesture, Mouse};
use super::prelude::*;
use crate::rules::sim::Direction;

/// A touch screen offers its controls by this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum InputMode {
    Menu,
    Game,
    /// A game that has been won, and can be shared.
    Won,
    Arcade,
    /// Drags paint.
    Drawing,
    Text,
}

impl InputMode {
    pub fn of(needs: &Needs) -> Self {
        match needs {
            Needs { characters: Characters::Type, .. } => Self::Text,
            Needs { characters: Characters::Steer, .. } => Self::Arcade,
            Needs { wants_mouse: true, .. } => Self::Drawing,
            Needs { is_won: true, .. } => Self::Won,
            Needs { is_game: true, .. } => Self::Game,
            _ => Self::Menu,
        }
    }

    /// A click acts on what the latest frame showed there, and the wheel moves a selection.
    pub fn target(self, mouse: Mouse, outline: &Outline) -> Option<Target> {
        let scroll = |distance, pad| match outline.selection() {
            Some(Selection { index, length }) => {
                let next = index.checked_add_signed(distance).filter(|&next| next < length);
                next.map(Target::select)
            }
            None => (self == Self::Menu).then_some(Target::Key(Key::Pad(pad))),
        };
        match mouse.gesture {
            // Beside a hint there may be a cell to paint.
            Gesture::Press(Button::Left) => {
                outline.target_at(mouse.at, (self != Self::Drawing).into())
            }
            Gesture::Scroll(Direction::Up) => scroll(-1, Pad::Up),
            Gesture::Scroll(Direction::Down) => scroll(1, Pad::Down),
            _ => None,
        }
    }
}
