//! Looking after par: a quiet search after each change, and a longer one on request.

use std::time::Duration;

use super::edited::{EditedPack, Remark};
use crate::base::clock::Instant;
use crate::model::job::{Job, JobAnswer, JobRequest, Jobs};
use crate::model::play::search_quietly;
use crate::rules::level::{Drawing, Level};
use crate::search::solver::Answer;

/// The pause in the drawing after which the quiet search starts.
const PAUSE: Duration = Duration::from_millis(400);
const REQUESTED_TIME: Duration = Duration::from_secs(5);

pub struct ParSearch {
    /// The map and the hatching turn that `state` is about.
    puzzle: (Drawing, u32),
    /// The pack's revision and its open level, when it was last compared with `puzzle`.
    compared: (u64, usize),
    state: SearchState,
}

enum SearchState {
    Idle,
    Due(Instant),
    /// An automatic search. Its answer is only shown, so it adds no step to undo.
    Quiet(Job<Answer>),
    /// A search that the author asked for. Its win becomes par.
    Requested(Job<Answer>),
}

impl ParSearch {
    pub fn new(edited: &EditedPack) -> Self {
        let puzzle = (edited.sketch().map.clone(), edited.sketch().hatch);
        Self { puzzle, compared: (edited.revision(), edited.index()), state: SearchState::Idle }
    }

    /// When `tick` must next be called. A search that ends wakes its caller by itself.
    pub fn deadline(&self) -> Option<Instant> {
        if let SearchState::Due(time) = self.state { Some(time) } else { None }
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let SearchState::Quiet(job) = &self.state { job.get() } else { None }
    }

    pub fn is_requested(&self) -> bool {
        matches!(self.state, SearchState::Requested(_))
    }

    /// Returns whether there was a requested search to cancel.
    pub fn cancel(&mut self) -> bool {
        self.is_requested().then(|| self.state = SearchState::Idle).is_some()
    }

    /// `level` is the playable form of the open level.
    pub fn request(&mut self, level: Level, edited: &EditedPack, now: Instant, jobs: &dyn Jobs) {
        self.restart_if_changed(edited, now);
        self.state = SearchState::Requested(match self.answer() {
            Some(proved @ (Answer::Optimal(_) | Answer::Unwinnable)) => Job::done(proved.clone()),
            _ => {
                let (start, time) = (level.start(), REQUESTED_TIME);
                let request = JobRequest::Solve { start, time, uses_one_thread: false };
                Job::start(jobs, request, JobAnswer::try_as_solved)
            }
        });
    }

    pub fn tick(&mut self, edited: &mut EditedPack, now: Instant, jobs: &dyn Jobs) -> Remark {
        self.restart_if_changed(edited, now);
        match &mut self.state {
            SearchState::Due(time) if *time <= now => {
                let job = edited.playable_level().map(|level| search_quietly(&level, jobs));
                self.state = job.map_or(SearchState::Idle, SearchState::Quiet);
            }
            SearchState::Requested(job) => {
                let answer = job.take()?;
                match (&answer, edited.review().par) {
                    // Only a par that was stated can be too low.
                    (Answer::Optimal(moves), Some(par)) if par < moves.len() => {
                        edited.set_solution(moves)
                    }
                    _ => answer.moves().is_some_and(|moves| edited.offer_solution(moves)),
                };
                let words = describe(&answer, edited.review().par);
                self.state = SearchState::Quiet(Job::done(answer));
                return Some(words);
            }
            _ => {}
        }
        None
    }

    fn restart_if_changed(&mut self, edited: &EditedPack, now: Instant) {
        let (sketch, (map, hatch)) = (edited.sketch(), &self.puzzle);
        let current = (edited.revision(), edited.index());
        if self.compared != current && (sketch.map != *map || sketch.hatch != *hatch) {
            *self = Self { state: SearchState::Due(now + PAUSE), ..Self::new(edited) };
        }
        self.compared = current;
    }
}

fn describe(answer: &Answer, par: Option<usize>) -> String {
    match (answer, par) {
        (Answer::Optimal(_), Some(par)) => format!("Par is {par}, proved the shortest."),
        (Answer::Unwinnable, _) => "This level cannot be won: that is proved.".to_owned(),
        (_, Some(par)) => format!("Par is {par}, and no shorter win was found."),
        _ => "No win was found, and none is ruled out. Win it in a play-test to set a par.".into(),
    }
}
