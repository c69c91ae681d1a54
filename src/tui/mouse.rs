//! What the mouse did, apart from how the terminal spelt it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::sim::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mouse {
    pub at: Position,
    pub gesture: Gesture,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Press(Button),
    Drag,
    Release,
    Scroll(Direction),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

impl Mouse {
    /// Hovering and the middle button are nothing to us.
    pub fn from_event(event: MouseEvent) -> Option<Self> {
        let gesture = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => Gesture::Press(Button::Left),
            MouseEventKind::Down(MouseButton::Right) => Gesture::Press(Button::Right),
            MouseEventKind::Down(MouseButton::Middle) | MouseEventKind::Moved => return None,
            MouseEventKind::Drag(_) => Gesture::Drag,
            MouseEventKind::Up(_) => Gesture::Release,
            MouseEventKind::ScrollUp => Gesture::Scroll(Direction::Up),
            MouseEventKind::ScrollDown => Gesture::Scroll(Direction::Down),
            MouseEventKind::ScrollLeft => Gesture::Scroll(Direction::Left),
            MouseEventKind::ScrollRight => Gesture::Scroll(Direction::Right),
        };
        Some(Self { at: Position::new(event.column, event.row), gesture })
    }
}
