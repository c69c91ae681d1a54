//! Keeps a session's unfinished game in the store.

use crate::model::store::{Store, StoredGame};
use crate::rules::level::Level;
use crate::rules::sim::Attempt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum AutosaveState {
    /// Nothing has been typed since the game opened, or since it was won.
    #[default]
    Off,
    UpToDate,
    Due,
}

#[derive(Default)]
pub struct Autosave {
    state: AutosaveState,
    /// The stored attempts that this session last read or wrote. It may replace no others.
    known: Vec<Attempt>,
    has_told_of_others: bool,
}

impl Autosave {
    /// For a session that goes on with `game`.
    pub fn resuming(game: &StoredGame) -> Self {
        Self { state: AutosaveState::UpToDate, ..Self::over(game) }
    }

    /// For a session that has `game` behind it, and stores nothing until a move is typed.
    pub fn over(game: &StoredGame) -> Self {
        Self { known: game.history.attempts.clone(), ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.state != AutosaveState::Off
    }

    pub fn is_due(&self) -> bool {
        self.state == AutosaveState::Due
    }

    pub fn note_move(&mut self) {
        self.state = AutosaveState::Due;
    }

    /// Any other change. One that is made while watching the level's own moves is not stored.
    pub fn note_change(&mut self, is_watching: bool) {
        if self.state == AutosaveState::UpToDate {
            self.state = if is_watching { AutosaveState::Off } else { AutosaveState::Due };
        }
    }

    pub fn store(&mut self, game: StoredGame, store: &Store) {
        let outcome = store.store_unfinished(&game, &self.known);
        let Some(has_others) = store.report_failure("This game", outcome) else { return };
        (self.state, self.known) = (AutosaveState::UpToDate, game.history.attempts);
        if has_others && !std::mem::replace(&mut self.has_told_of_others, true) {
            let words =
                "Another window's game is kept too. On a resume, undo past turn 0 finds it.";
            store.report(words.to_owned());
        }
    }

    /// The only way in which an unfinished game ends: its player has typed the winning move.
    pub fn end(&mut self, level: &Level, store: &Store) {
        store.report_failure("This game", store.end_unfinished(level, &self.known));
        (self.state, self.known) = (AutosaveState::Off, Vec::new());
    }
}
