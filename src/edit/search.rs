//! Asking the solver for a par.

use std::task::Waker;
use std::time::Duration;

use super::work::Work;
use crate::job::Job;
use crate::level::Level;
use crate::solver::{Answer, Effort};

const SEARCH_TIME: Duration = Duration::from_secs(5);

pub struct ParSearch(Job<Answer>);

impl ParSearch {
    pub fn start(level: Level, waker: Waker) -> Self {
        Self(Job::start(waker, move |is_cancelled| {
            Effort::within(SEARCH_TIME).solve(&level.start(), |_| !is_cancelled())
        }))
    }

    /// Once the search has ended, gives its win to `work` and says what it found.
    pub fn finish(&self, work: &mut Work) -> Option<String> {
        let answer = self.0.take()?;
        answer.moves().inspect(|moves| _ = work.offer_solution(moves));
        Some(match (answer, work.review().par) {
            (Answer::Optimal(_), Some(par)) => format!("Par is {par}, proved the shortest."),
            (_, Some(par)) => format!("Par is {par}, the shortest win found."),
            (Answer::Unwinnable, _) => "This level cannot be won: that is proved.".to_owned(),
            _ => "No win was found, and none is ruled out. Win it in a play-test to set a par."
                .to_owned(),
        })
    }
}
