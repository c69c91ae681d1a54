//! The player's wins on a session's level.

use crate::model::store::{Credit, Store};
use crate::rules::level::Level;

#[derive(Debug, Clone, Copy)]
pub struct Wins {
    /// The fewest moves of an unaided win.
    pub best: Option<usize>,
    /// Whether the latest win beat an earlier `best`.
    pub is_new_best: bool,
    /// Whether the level had never been won before the latest win.
    pub is_first: bool,
}

impl Wins {
    pub fn load(level: &Level, store: &Store) -> Self {
        Self { best: store.best(level), is_new_best: false, is_first: false }
    }

    /// Stores a win, which is the moves of `recording`, and returns whether that worked.
    pub fn add(&mut self, recording: &Level, credit: Credit, store: &Store) -> bool {
        self.is_first = credit != Credit::Seen && !store.progress(recording).is_won();
        let had_best = store.best(recording).is_some();
        let offered = store.report_failure("This win", store.offer_win(recording, credit));
        (self.best, self.is_new_best) = match offered.filter(|_| credit == Credit::Own) {
            Some(unbeaten) => {
                (unbeaten.or(Some(recording.moves().len())), had_best && unbeaten.is_none())
            }
            None => (self.best, false),
        };
        offered.is_some()
    }
}
