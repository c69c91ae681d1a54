//! A game's par, and the solver's quiet search for one, which the editor shares.

use std::time::Duration;

use super::{Mode, Session};
use crate::model::job::{Job, JobAnswer, JobRequest, Jobs};
use crate::model::store::{Credit, FoundPar, Store};
use crate::rules::level::Level;
use crate::rules::sim::Status;
use crate::search::solver::Answer;

const QUIET_TIME: Duration = Duration::from_secs(2);

/// It takes one thread, so that keys are not slowed.
pub fn search_quietly(level: &Level, jobs: &dyn Jobs) -> Job<Answer> {
    let request =
        JobRequest::Solve { start: level.start(), time: QUIET_TIME, uses_one_thread: true };
    Job::start(jobs, request, JobAnswer::try_as_solved)
}

/// A game's par: its level's own, or else the solver's. Dropping it cancels the search for one.
pub struct Par {
    stated: Option<usize>,
    /// Only for a level that states none.
    found: Option<FoundPar>,
    search: Option<Job<Answer>>,
}

impl Par {
    /// The editor looks after the par of its own games, so they get no search.
    pub fn new(session: &Session, store: &Store, jobs: &dyn Jobs) -> Self {
        let (level, stated) = (session.level(), session.level().par());
        let found = if stated.is_none() { store.found_par(level) } else { None };
        let is_wanted = stated.is_none() && found.is_none() && session.mode() == Mode::Normal;
        Self { stated, found, search: is_wanted.then(|| search_quietly(level, jobs)) }
    }

    /// Takes the solver's answer, or a par that has changed in the level's file.
    pub fn update(&mut self, session: &Session, store: &Store, jobs: &dyn Jobs) {
        if self.stated != session.level().par() {
            *self = Self::new(session, store, jobs);
        }
        let Some(answer) = self.answer() else { return };
        if let Some(moves) = answer.moves().map(<[_]>::len) {
            let found = FoundPar { moves, is_proved: matches!(answer, Answer::Optimal(_)) };
            // A par that cannot be stored is found again next time.
            _ = store.keep_par(session.level(), found);
            (self.found, self.search) = (Some(found), None);
        }
    }

    pub fn moves(&self) -> Option<usize> {
        self.stated.or(self.found.map(|par| par.moves))
    }

    /// Whether the solver proved it, if the solver found it.
    pub fn is_proved(&self) -> Option<bool> {
        self.found.map(|par| par.is_proved)
    }

    /// Whether the player has just won unaided, in no more moves than this.
    pub fn is_reached(&self, session: &Session) -> bool {
        session.game().status() == Status::Won
            && self.moves().is_some_and(|par| session.game().turns() <= par)
            && session.credit() == Credit::Own
    }

    /// Why there is no par, if the search has ended without one.
    pub fn failure(&self) -> Option<&'static str> {
        match self.answer()? {
            Answer::Unwinnable => Some("Cannot be won"),
            Answer::Unknown => Some("No par found"),
            Answer::Optimal(_) | Answer::Solved(_) => None,
        }
    }

    fn answer(&self) -> Option<&Answer> {
        self.search.as_ref()?.get()
    }
}
