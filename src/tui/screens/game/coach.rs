//! Hints and solutions: the search behind them, and the line that the player is following.

use std::task::Waker;
use std::time::Duration;

use crate::level::Level;
use crate::sim::{Game, History, Move, Status};
use crate::solver::{self, Effort, Hint};
use crate::tui::job::Job;

const FIRST_SEARCH: Duration = Duration::from_millis(500);
const LONGEST_SEARCH: Duration = Duration::from_secs(128);

/// What the player asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    NextMove,
    Solution,
}

pub struct Coach {
    /// The last win that was given: the moves that led to where it was asked for, and its own.
    line: Option<(Vec<Move>, Vec<Move>)>,
    search: Option<(Wish, Job<Hint>)>,
    /// The position for which the last search was not enough, and how long that one took.
    stumped: Option<(Game, Duration)>,
    time: Duration,
}

impl Coach {
    pub fn new() -> Self {
        Self { line: None, search: None, stumped: None, time: FIRST_SEARCH }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Returns whether there was a search to cancel.
    pub fn cancel(&mut self) -> bool {
        self.search.take().is_some()
    }

    /// Starts on an answer, which [`Self::take_answer`] gives when it is ready.
    pub fn ask(&mut self, wish: Wish, level: &Level, history: &History, waker: &Waker) {
        let played: Vec<_> = history.played().collect();
        self.time = match &self.stumped {
            Some((game, time)) if game == history.game() => LONGEST_SEARCH.min(4 * *time),
            _ => FIRST_SEARCH,
        };
        let job = match self.known_ending(level, &played, history.game()) {
            Some(ending) => Job::done(Hint::Line(ending)),
            None => {
                let (start, effort) = (level.start(), Effort::within(self.time));
                let search = move |is_cancelled: &dyn Fn() -> bool| {
                    solver::hint(&start, &played, effort, is_cancelled)
                };
                Job::start(waker.clone(), search).unwrap_or_else(|_| Job::done(Hint::NothingYet))
            }
        };
        self.search = Some((wish, job));
    }

    /// The position must be the one that was asked about.
    pub fn take_answer(&mut self, history: &History) -> Option<(Wish, Hint)> {
        let (wish, job) = self.search.as_ref()?;
        let answer = (*wish, job.result()?.clone());
        self.search = None;
        match &answer.1 {
            Hint::Line(ending) => self.line = Some((history.played().collect(), ending.clone())),
            _ => self.stumped = Some((history.game().clone(), self.time)),
        }
        Some(answer)
    }

    /// The rest of the last line or of the level's solution, if the player has kept to one. A
    /// file's solution is not trusted.
    fn known_ending(&self, level: &Level, played: &[Move], game: &Game) -> Option<Vec<Move>> {
        const QUICK_CHECK: usize = 20_000_000;
        let given = self
            .line
            .as_ref()
            .and_then(|(before, line)| line.strip_prefix(played.strip_prefix(before.as_slice())?));
        let solution = level.solution().and_then(|solution| solution.strip_prefix(played));
        [given, solution]
            .into_iter()
            .flatten()
            .filter(|ending| ending.len().saturating_mul(game.turn_cost()) <= QUICK_CHECK)
            .find(|ending| game.clone().play_all(ending) == Status::Won)
            .map(<[Move]>::to_vec)
    }
}
