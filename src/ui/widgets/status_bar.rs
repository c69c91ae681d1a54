//! The line of figures under a game.

use std::cmp::Reverse;

use ratatui::prelude::*;

use super::{KeyHint, Ui};
use crate::ui::theme::Role;

const GAP: &str = "  ";

/// A narrow window shows the parts of the highest priority that fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Extra,
    Hint,
    Par,
    Score,
    Help,
    Turn,
    State,
    Beasts,
    /// What is being typed.
    Line,
}

pub struct StatusBar<'a> {
    ui: Ui<'a>,
    parts: Vec<StatusPart>,
}

struct StatusPart {
    side: Alignment,
    priority: Priority,
    spans: Vec<Span<'static>>,
}

impl<'a> StatusBar<'a> {
    pub fn new(ui: Ui<'a>) -> Self {
        Self { ui, parts: Vec::new() }
    }

    pub fn left(&mut self, priority: Priority, spans: Vec<Span<'static>>) {
        self.parts.push(StatusPart { side: Alignment::Left, priority, spans });
    }

    fn right(&mut self, priority: Priority, spans: Vec<Span<'static>>) {
        self.parts.push(StatusPart { side: Alignment::Right, priority, spans });
    }

    /// A labelled value, on the left.
    pub fn figure(&mut self, priority: Priority, label: &str, role: Role, value: impl ToString) {
        let theme = self.ui.theme;
        let value = theme.span(role, format!(" {}", value.to_string()));
        self.left(priority, vec![theme.span(Role::Faint, label), value]);
    }

    /// Some words, on the right.
    pub fn words(&mut self, priority: Priority, role: Role, words: impl Into<String>) {
        self.right(priority, vec![self.ui.theme.span(role, words)]);
    }

    /// A key, on the right.
    pub fn hint(&mut self, priority: Priority, hint: KeyHint) {
        self.right(priority, self.ui.hints(&[hint], u16::MAX).spans);
    }
}

impl Widget for StatusBar<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let mut by_priority: Vec<_> = self.parts.iter_mut().collect();
        by_priority.sort_by_key(|part| Reverse(part.priority));
        let mut room = usize::from(area.width) + GAP.len();
        for (rank, part) in by_priority.into_iter().enumerate() {
            let width = part.spans.iter().map(Span::width).sum::<usize>() + GAP.len();
            if width <= room || rank == 0 {
                room = room.saturating_sub(width);
            } else {
                part.spans.clear();
            }
        }
        for side in [Alignment::Left, Alignment::Right] {
            let parts =
                self.parts.iter_mut().filter(|part| part.side == side && !part.spans.is_empty());
            let spans =
                parts.flat_map(|part| [Span::raw(GAP)].into_iter().chain(part.spans.drain(..)));
            Line::from_iter(spans.skip(1)).alignment(side).render(area, buf);
        }
    }
}
