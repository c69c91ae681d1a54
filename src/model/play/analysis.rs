//! How the player's moves and the level's own turn out, and where they part.

use super::session::Session;
use crate::model::job::{Job, JobAnswer, JobRequest, Jobs};
use crate::rules::sim::{Game, LineId, Move};
use crate::search::solver::LineResult;

/// The most work, in cells looked at, that following a line may take between two keys.
const QUICK_WORK: usize = 2_000_000;

/// The player's line beside the level's own.
pub struct Fork<'a> {
    /// How many moves the two lines share.
    pub turn: usize,
    pub own: &'a LineResult,
    pub given: &'a LineResult,
}

#[derive(Default)]
pub struct Analysis {
    /// The line that the rest was worked out for.
    line: Option<LineId>,
    is_on_given_line: bool,
    fork: Option<usize>,
    /// The results of the level's own moves, and of the player's.
    given: Option<Job<LineResult>>,
    own: Option<Job<LineResult>>,
}

impl Analysis {
    /// Catches up with the session. Long lines are followed by a job.
    pub fn update(&mut self, session: &Session, jobs: &dyn Jobs) {
        let (history, script) = (session.history(), session.level().moves());
        // Ordinary play shows no analysis, so its keys must not be slowed by one.
        if script.is_empty() && history.length() <= history.turn() && !session.game().is_over() {
            (self.line, self.own) = (None, None);
        } else if self.line.replace(history.line_id()) != Some(history.line_id()) {
            let start = || session.level().start();
            let own = session
                .own_line()
                .map(|line| line.iter().map(|entry| entry.played).collect::<Vec<_>>());
            let shared = own
                .as_ref()
                .map(|own| own.iter().zip(script).take_while(|(own, given)| own == given).count());
            self.fork = shared.filter(|&shared| shared < script.len());
            self.is_on_given_line = session.is_watching();
            self.own = own.map(|own| follow(start(), own, jobs));
            self.given.get_or_insert_with(|| follow(start(), script.to_vec(), jobs));
        }
    }

    /// The result of the line that the cursor is on, once it is ready.
    pub fn result(&self) -> Option<&LineResult> {
        if self.is_on_given_line { &self.given } else { &self.own }.as_ref()?.get()
    }

    pub fn is_on_given_line(&self) -> bool {
        self.is_on_given_line
    }

    /// Nothing unless the player has left the level's own moves.
    pub fn fork(&self) -> Option<Fork<'_>> {
        Some(Fork {
            turn: self.fork?,
            own: self.own.as_ref()?.get()?,
            given: self.given.as_ref()?.get()?,
        })
    }
}

fn follow(start: Game, line: Vec<Move>, jobs: &dyn Jobs) -> Job<LineResult> {
    if line.len().saturating_mul(start.turn_cost()) <= QUICK_WORK {
        return Job::done(LineResult::of(start, &line, &|| false));
    }
    Job::start(jobs, JobRequest::Follow { start, line }, JobAnswer::try_as_followed)
}
