//! Hints and solutions: the search behind them, and the line that the player is following.

use std::task::Waker;
use std::time::Duration;

use crate::job::Job;
use crate::level::Level;
use crate::sim::{Game, History, Move, Source, Status};
use crate::solver::{self, Effort, Hint};

const FIRST_SEARCH: Duration = Duration::from_millis(500);
const LONGEST_SEARCH: Duration = Duration::from_secs(128);

/// What the player asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    NextMove,
    Solution,
}

#[derive(Default)]
pub struct Coach {
    /// The last win that was given: the moves that led to where it was asked for, and its own.
    line: Option<(Vec<Move>, Vec<Move>)>,
    search: Option<(Wanted, Job<Hint>)>,
    /// The position for which the last search was not enough, and how long that one took.
    unsolved: Option<(Game, Duration)>,
    time: Duration,
    suggestion: Option<Move>,
}

impl Coach {
    /// The move that was last suggested, until the position changes.
    pub fn suggestion(&self) -> Option<Move> {
        self.suggestion
    }

    pub fn forget_suggestion(&mut self) {
        self.suggestion = None;
    }

    /// Whose idea a move is that is about to be typed.
    pub fn source_of(&mut self, next: Move) -> Source {
        if self.suggestion.take() == Some(next) { Source::Hinted } else { Source::Typed }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Returns whether there was a search to cancel.
    pub fn cancel(&mut self) -> bool {
        self.search.take().is_some()
    }

    /// Starts on an answer, which [`Self::take_answer`] gives when it is ready.
    pub fn ask(&mut self, wanted: Wanted, level: &Level, history: &History, waker: &Waker) {
        let played: Vec<_> = history.played().collect();
        self.time = match &self.unsolved {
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
                Job::start(waker.clone(), search)
            }
        };
        self.search = Some((wanted, job));
    }

    /// The position must be the one that was asked about.
    pub fn take_answer(&mut self, history: &History) -> Option<(Wanted, Hint)> {
        let (wanted, job) = self.search.as_ref()?;
        let answer = (*wanted, job.take()?);
        self.search = None;
        match &answer.1 {
            Hint::Line(ending) => {
                self.line = Some((history.played().collect(), ending.clone()));
                self.suggestion = ending.first().copied().filter(|_| answer.0 == Wanted::NextMove);
            }
            _ => self.unsolved = Some((history.game().clone(), self.time)),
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
