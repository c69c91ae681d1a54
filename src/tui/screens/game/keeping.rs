//! How a game is picked up from the store, and what is stored of it.

use super::{GameScreen, Occasion};
use crate::level::{Level, Origin, Script};
use crate::sim::{History, Source, Status};
use crate::store::{Credit, SavedGame, Standing, Store};

use crate::tui::context::Context;
use crate::tui::job::Job;
use crate::tui::keys::Play;

/// The most work, in cells looked at, that is done without showing that it is going on.
const QUICK_REPLAY: usize = 20_000_000;

/// How this game stands to the level's unfinished game in the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// It is not that game: nothing has been typed since it opened, or since it was won.
    Apart,
    Stored,
    Changed,
}

impl GameScreen {
    pub fn resume(saved: SavedGame, context: &Context) -> Self {
        let SavedGame { level, origin, following, history } = saved;
        let mut game =
            Self::unstarted(level, origin, Occasion::Play, context).followed_by(following);
        let (start, turn) = (game.level.start(), history.turn);
        let is_quick = turn.saturating_mul(start.turn_cost()) <= QUICK_REPLAY;
        let restore =
            move |is_cancelled: &dyn Fn() -> bool| History::restore(start, history, is_cancelled);
        game.restoring = if is_quick {
            Some(Job::done(restore(&|| false)))
        } else {
            Job::start(context.waker.clone(), restore).ok()
        };
        game.finish_restoring(context);
        game
    }

    pub(super) fn finish_restoring(&mut self, context: &Context) {
        if let Some(history) = self.restoring.as_ref().and_then(Job::result).cloned() {
            let (turn, restart) =
                (history.game().turns(), context.keys().play.label(Play::Restart));
            (self.history, self.keeping, self.restoring) = (history, Keeping::Stored, None);
            self.notice =
                Some(format!("Your game goes on from turn {turn}. {restart} starts it again."));
        }
    }

    /// Opens a level where the player left it, unless it now has other moves to show.
    pub fn pick_up(level: Level, origin: Origin, context: &Context) -> Self {
        match context.store.unfinished(&level) {
            Some(saved) if saved.level.moves() == level.moves() => {
                Self::resume(SavedGame { level, origin, ..saved }, context)
            }
            _ => Self::new(level, origin, Script::Own, context),
        }
    }

    /// Puts an unfinished game behind this new one, where undo finds it, so that playing on does
    /// not lose it.
    pub(super) fn follow_unfinished(&mut self, context: &Context) {
        let Some(saved) = context.store.unfinished(&self.level) else { return };
        let turn = saved.history.turn;
        self.history = History::restore(self.level.start(), saved.history.restarted(), || false);
        if turn > 0 && self.level.moves().is_empty() {
            let undo = context.keys().play.label(Play::Undo);
            self.notice =
                Some(format!("You left a game here at turn {turn}. {undo} goes back to it."));
        }
    }

    pub(super) fn note_change(&mut self) {
        if self.keeping == Keeping::Stored {
            self.keeping = if self.is_watching() { Keeping::Apart } else { Keeping::Changed };
        }
    }

    /// Whether this attempt is the level's own moves and nothing else.
    pub(super) fn is_watching(&self) -> bool {
        !self.level.moves().is_empty()
            && self.history.is_exactly(self.level.moves(), Source::Scripted)
    }

    pub(super) fn keep_unfinished(&mut self, store: &Store) {
        let outcome = if self.game().status() == Status::Won && !self.is_watching() {
            self.keeping = Keeping::Apart;
            store.forget_unfinished(&self.level)
        } else {
            self.keeping = Keeping::Stored;
            store.keep_unfinished(&SavedGame {
                level: self.level.clone(),
                origin: self.origin.clone(),
                following: self.following.iter().cloned().collect(),
                history: self.history.outline(),
            })
        };
        if store.report_failure("This game", outcome).is_none() && self.keeping == Keeping::Stored {
            self.keeping = Keeping::Changed;
        }
    }

    /// A win that the level's own moves make is nobody's.
    pub(super) fn keep_win(&mut self, store: &Store) {
        self.is_new_best = false;
        if self.occasion != Occasion::Play || self.is_watching() {
            return;
        }
        let credit = if self.history.was_helped() { Credit::Helped } else { Credit::Own };
        match (store.report_failure("This win", store.offer_win(&self.recording(), credit)), credit)
        {
            (Some(Standing::Unbeaten { best }), Credit::Own) => self.best = Some(best),
            (Some(Standing::NewBest), Credit::Own) => {
                (self.best, self.is_new_best) = (Some(self.game().turns()), true);
            }
            _ => {}
        }
        if self.keeping != Keeping::Apart {
            self.keep_unfinished(store);
        }
    }
}
