//! The moves that a player sends with a level, for a friend to beat.

use std::cmp::Ordering;

use super::document::tidy_line;
use crate::base::text::count;
use crate::rules::sim::{Game, Move, Status};

pub const MAX_CHALLENGE_MOVES: usize = 10_000;
const LONGEST_NAME: usize = 24;

/// It travels only in a code. No other form of a level holds it, so none can give it away.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Challenge {
    /// A win, unless this is the answer of a player who gave up.
    pub sender: Run,
    /// In an answer, the win that it replies to.
    pub answered: Option<Run>,
}

/// One player's moves from the start of a level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Run {
    pub player: Option<String>,
    pub moves: Vec<Move>,
    pub is_win: bool,
    pub is_helped: bool,
}

impl Challenge {
    /// Whether the sender's moves are a secret until the player wins or gives up.
    pub fn is_hidden(&self) -> bool {
        self.answered.is_none()
    }
}

impl Run {
    /// Plays `moves` from `start`, and leaves out any that come after the game's end.
    pub fn replay(mut start: Game, moves: &[Move]) -> Self {
        let is_win = start.play_all(moves) == Status::Won && start.turns() > 0;
        Self { player: None, moves: moves[..start.turns()].to_vec(), is_win, is_helped: false }
    }

    pub fn by(self, player: Option<&str>) -> Self {
        let name = player.and_then(tidy_line);
        let short = name.map(|name| name.chars().take(LONGEST_NAME).collect::<String>());
        Self { player: short.as_deref().and_then(tidy_line), ..self }
    }

    /// The number of moves, if they win.
    pub fn result(&self) -> Option<usize> {
        self.is_win.then_some(self.moves.len())
    }

    /// Such as `Beat 13 moves`, if they win.
    pub fn goal(&self) -> Option<String> {
        self.result().map(|moves| format!("Beat {}", count(moves, "move")))
    }

    /// `Greater` if this is a win and `other` is a longer one, or is none.
    pub fn against(&self, other: &Self) -> Ordering {
        let length = |run: &Self| run.result().unwrap_or(usize::MAX);
        length(other).cmp(&length(self))
    }
}
