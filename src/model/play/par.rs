//! The solver's quiet search for a par, which the game and the editor share.

use std::time::Duration;

use super::Session;
use crate::model::job::{Job, JobAnswer, JobRequest, Jobs};
use crate::model::store::FoundPar;
use crate::rules::level::Level;
use crate::search::solver::Answer;

const QUIET_TIME: Duration = Duration::from_secs(2);

/// It takes one thread, so that keys are not slowed.
pub fn search_quietly(level: &Level, jobs: &dyn Jobs) -> Job<Answer> {
    let request =
        JobRequest::Solve { start: level.start(), time: QUIET_TIME, uses_one_thread: true };
    Job::start(jobs, request, JobAnswer::try_as_solved)
}

/// Finds a par for a session that has none. Dropping it cancels the search.
pub struct ParFinder(Option<Job<Answer>>);

impl ParFinder {
    pub fn new(session: &Session, jobs: &dyn Jobs) -> Self {
        Self(session.needs_par().then(|| search_quietly(session.level(), jobs)))
    }

    /// Gives the session its par, once there is one. A file that is saved again may lose its own.
    pub fn update(&mut self, session: &mut Session, jobs: &dyn Jobs) {
        if self.0.is_some() != session.needs_par() {
            *self = Self::new(session, jobs);
        }
        let Some(answer) = self.answer() else { return };
        if let Some(moves) = answer.moves().map(<[_]>::len) {
            session.keep_par(FoundPar { moves, is_proved: matches!(answer, Answer::Optimal(_)) });
            self.0 = None;
        }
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
        self.0.as_ref()?.get()
    }
}
