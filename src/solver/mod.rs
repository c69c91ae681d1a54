//! Finding wins, proving them shortest, giving hints and dealing levels that can be won.

mod beam;
mod estimate;
mod generate;
mod hint;
mod positions;
mod proof;
mod search_board;
mod team;
#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use crate::sim::{Game, Move};
pub(crate) use generate::{Difficulty, Recipe, Size};
pub(crate) use hint::{Hint, hint};

/// What [`solve`] found out. The moves go on from the position that it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A win, proved to be as short as any.
    Optimal(Vec<Move>),
    /// A win, perhaps not the shortest.
    Solved(Vec<Move>),
    /// It is proved that nothing wins.
    Unwinnable,
    /// Time ran out with no win and no proof.
    Unknown,
}

impl Answer {
    /// The winning moves, if there are any.
    pub fn moves(&self) -> Option<&[Move]> {
        match self {
            Self::Optimal(moves) | Self::Solved(moves) => Some(moves),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

/// Searches for the shortest win, on every core and in under 1 GiB. It returns when it has a
/// proof, or when `time` is up. Which of several wins it gives may differ from call to call.
///
/// ```
/// use std::time::Duration;
///
/// let level: beast::Level = "#####\n#O  #\n# ~ #\n#  H#\n#####".parse()?;
/// let answer = beast::solve(&level.start(), Duration::from_secs(5));
/// assert!(matches!(answer, beast::Answer::Optimal(moves) if moves.len() == 3));
/// # Ok::<(), beast::Error>(())
/// ```
pub fn solve(game: &Game, time: Duration) -> Answer {
    Effort::within(time).solve(game, |_| true)
}

/// What a search may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    pub time: Duration,
    pub threads: NonZero<usize>,
}

impl Effort {
    pub fn within(time: Duration) -> Self {
        Self { time, threads: thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN) }
    }

    /// `watch` is called often, with the length of the best win so far, and says whether to go on.
    pub fn solve(self, game: &Game, watch: impl FnMut(Option<usize>) -> bool) -> Answer {
        team::solve(game, self, watch)
    }
}
