//! The strips that the Sphinx deals, and those that a player has finished.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::search::fold_one_by_one;
use super::strip::Strip;
use crate::base::chance::{Chance, Purpose};

/// From the classic strip to the longest that is always solved without a wait.
pub const DEAL_LENGTHS: RangeInclusive<usize> = 8..=16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deal {
    /// One of [`DEAL_LENGTHS`].
    pub length: usize,
    pub seed: u64,
}

impl Deal {
    pub fn classic(seed: u64) -> Self {
        Self { length: *DEAL_LENGTHS.start(), seed }
    }

    /// Digits whose greatest reward is not reached by folding one cell at a time from either end.
    /// They are the same in every release.
    pub(super) fn strip(self) -> Strip {
        let mut chance = Chance::new(self.seed, Purpose::Deal);
        loop {
            let strip =
                Strip { cells: (0..self.length).map(|_| chance.below(10).into()).collect() };
            let mirrored: Vec<_> = strip.cells.iter().rev().cloned().collect();
            let best = strip.solve_until(&mut || false);
            if [&strip.cells, &mirrored].iter().all(|it| fold_one_by_one(it).value() < best.value())
            {
                return strip;
            }
        }
    }
}

/// How a deal ended, the better last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Folded,
    /// The greatest reward, with no help.
    Starred,
}

/// Each deal counts once, by its best finish.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record(BTreeMap<Deal, Finish>);

impl Record {
    pub fn add(&mut self, deal: Deal, finish: Finish) {
        let best = self.0.entry(deal).or_insert(finish);
        *best = finish.max(*best);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&deal, &finish)| self.add(deal, finish));
    }

    pub fn seeds(&self, length: usize, finish: Finish) -> impl Iterator<Item = u64> {
        let deals = self.0.range(Deal { length, seed: 0 }..=Deal { length, seed: u64::MAX });
        deals.filter(move |&(_, &best)| best == finish).map(|(deal, _)| deal.seed)
    }

    pub fn count(&self, finish: Finish) -> usize {
        self.0.values().filter(|&&best| best == finish).count()
    }

    pub fn has_star(&self, length: usize) -> bool {
        self.seeds(length, Finish::Starred).next().is_some()
    }

    /// The shortest length with no star, or else the longest.
    pub fn next_length(&self) -> usize {
        let unstarred = DEAL_LENGTHS.into_iter().find(|&length| !self.has_star(length));
        unstarred.unwrap_or(*DEAL_LENGTHS.end())
    }
}
