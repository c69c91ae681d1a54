//! What a friend will see of the selected choice.

use crate::model::share::{Offer, Sender, Snippet, Subject};
use crate::rules::level::Level;
use crate::rules::sim::{Board, Status};
use crate::ui::prelude::*;

/// The most work, in cells looked at, that finding a game's last position may take.
const BUDGET: usize = 2_000_000;

/// A headline and a map.
pub struct Card {
    headline: String,
    caption: String,
    board: Board,
}

impl Card {
    /// Nothing for a text that can be read as it is.
    pub fn of(subject: &Subject, offer: Offer, sender: &Sender) -> Option<Self> {
        let (level, played): (&Level, &[_]) = match (subject, offer) {
            (_, Offer::Copy(Snippet::Result | Snippet::Message | Snippet::Moves)) => return None,
            (Subject::Arcade(recorded), _) => {
                let board = recorded.recording().fields().first()?.clone();
                return Some(Self { headline: subject.extent(), caption: subject.title(), board });
            }
            (Subject::Game { level, played, .. }, Offer::Copy(Snippet::Replay) | Offer::Gif) => {
                (level, played)
            }
            (Subject::Game { level, .. }, _) => (level, &[]),
            (Subject::Pack { pack, .. }, _) => (pack.levels.first()?, &[]),
        };
        let end = level.outcome(played, BUDGET).unwrap_or_else(|| level.start());
        let from = sender.name.as_ref().map(|name| format!(", from {name}")).unwrap_or_default();
        let (title, extent) = (subject.title(), subject.extent());
        let (headline, caption) = match offer {
            Offer::Copy(Snippet::Challenge) => (subject.goal(), title + &from),
            Offer::Copy(Snippet::Answer) => ("The race".to_owned(), title + &from),
            _ if played.is_empty() => (title, String::new()),
            _ if end.status() == Status::Won => (format!("Won in {extent}"), title),
            _ => (extent, title),
        };
        Some(Self { headline, caption, board: end.board().clone() })
    }

    pub fn words(&self, ui: Ui<'_>, width: u16) -> Lines {
        let headline = ui.headline(Role::Heading, elide_end(&self.headline, width.into()));
        let caption = ui.paragraph(Role::Strong, &self.caption, width, 2);
        [headline].into_iter().chain(caption).map(Line::centered).collect()
    }

    /// The columns that the map takes in sprites, with its border trimmed.
    pub fn roomy_width(&self) -> u16 {
        2 * TILE_WIDTH * (self.board.grid().width() - 1)
    }

    pub fn draw_map(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (grid, focus) = (self.board.grid(), self.board.player());
        frame.render_widget(Overview { ui, grid, focus }, area);
    }
}

/// As much of `text` as fits. A long line is broken anywhere, which does not harm a code.
pub fn excerpt(ui: Ui<'_>, role: Role, text: &str, room: Size) -> Lines {
    let (width, height) = (usize::from(room.width).max(1), usize::from(room.height));
    let pieces = text.lines().flat_map(|line| {
        let characters: Vec<_> = line.chars().collect();
        let pieces: Vec<_> = characters.chunks(width).map(String::from_iter).collect();
        if pieces.is_empty() { vec![String::new()] } else { pieces }
    });
    let mut rows: Vec<_> = pieces.take(height + 1).collect();
    if rows.len() > height {
        rows.truncate(height);
        if let Some(last) = rows.last_mut() {
            *last = elide_end(&format!("{last}…"), width);
        }
    }
    rows.into_iter().map(|row| ui.theme.span(role, row).into()).collect()
}
