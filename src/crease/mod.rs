//! The crease puzzle: fold a strip of numbers down to one, as large as it can be.
//!
//! ```
//! use std::time::Duration;
//!
//! use beast::crease::{Fold, Operator, Strip};
//!
//! let strip: Strip = "0 1 2 3 4 5 6 7".parse()?;
//! let folded = strip.fold(Fold::new(3, Operator::Add)).unwrap();
//! assert_eq!(folded.to_string(), "5 5 5 6 7");
//!
//! let best = strip.solve(Duration::from_secs(10));
//! assert_eq!((best.reward().as_str(), best.is_proved()), ("7560", true));
//! # Ok::<(), beast::Error>(())
//! ```
//!
//! Cells have no size limit as they grow, so they are given as decimal text.

mod ceiling;
mod fold;
mod parse;
mod search;
mod seen;

use std::fmt;
use std::time::{Duration, Instant};

use num_bigint::BigUint;

use crate::chance::{Chance, Purpose};
pub use fold::{Fold, Operator};
pub use search::Solution;

/// A row of natural numbers. It displays as its cells with a space between them.
///
/// [`Parse`](str::parse) one from 2 to 64 numbers of up to 100 digits, separated by spaces,
/// commas, semicolons or line breaks, with or without brackets around them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strip {
    /// Never empty.
    cells: Vec<BigUint>,
}

impl Strip {
    /// The eight digits that the Sphinx deals for a seed: the same in every release. Folding one
    /// cell at a time from either end never earns their greatest reward.
    pub fn deal(seed: u64) -> Self {
        let mut chance = Chance::new(seed, Purpose::Deal);
        loop {
            let cells: Vec<_> = (0..8).map(|_| BigUint::from(chance.below(10))).collect();
            let mirrored: Vec<_> = cells.iter().rev().cloned().collect();
            let best = search::solve(&cells, || false);
            if [&cells, &mirrored].iter().all(|cells| search::peel(cells).value() < best.value()) {
                return Self { cells };
            }
        }
    }

    /// The cells from the left, in decimal. When one is left, it is the reward.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = String> {
        self.cells.iter().map(BigUint::to_string)
    }

    /// The strip after a fold, unless the fold would leave one side of the line with no cell.
    pub fn fold(&self, fold: Fold) -> Option<Self> {
        (1..self.cells.len())
            .contains(&fold.cells())
            .then(|| Self { cells: fold.apply(&self.cells) })
    }

    /// The greatest reward, or the best found when `time` runs out. It uses one thread, and well
    /// under 1 GiB.
    pub fn solve(&self, time: Duration) -> Solution {
        let started = Instant::now();
        self.solve_until(|| started.elapsed() >= time)
    }

    /// Searches until `should_stop`, which is asked once for each strip that is explored.
    pub(crate) fn solve_until(&self, should_stop: impl FnMut() -> bool) -> Solution {
        search::solve(&self.cells, should_stop)
    }

    pub(crate) fn numbers(&self) -> &[BigUint] {
        &self.cells
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells().collect::<Vec<_>>().join(" "))
    }
}
