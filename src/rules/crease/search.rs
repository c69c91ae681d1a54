//! The greatest reward, by depth-first branch and bound. Each rule that prunes has its argument
//! beside it: here, in `ceiling.rs` or in `seen.rs`.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::ceiling::{CeilingRatio, capped, ceiling};
use super::fold::{Fold, Operator, pairs};
use super::seen::SeenStrips;
use super::strip::Strip;

/// A way to fold a strip down to one cell, from [`Strip::solve`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Solution {
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::text"))]
    reward: BigUint,
    folds: Vec<Fold>,
    is_proved: bool,
}

impl Solution {
    /// The last cell, in decimal.
    pub fn reward(&self) -> String {
        self.reward.to_string()
    }

    /// The folds that reach the reward. Where several lines do, which one this is may change.
    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    /// Whether no other folds earn more. If not, time ran out before that was known.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    pub(crate) fn value(&self) -> &BigUint {
        &self.reward
    }
}

impl Strip {
    /// Searches until `should_stop`, which is asked once for each strip that is explored.
    pub(crate) fn solve_until(&self, should_stop: &mut dyn FnMut() -> bool) -> Solution {
        let (best, seen) = (fold_one_by_one(&self.cells), SeenStrips::default());
        let mut search = FoldSearch { best, path: Vec::new(), seen, should_stop };
        let is_proved = search.explore(&self.cells, &ceiling(&self.cells)).is_continue();
        Solution { is_proved, ..search.best }
    }
}

/// Folds one cell at a time from the left, each the better way. With no 1 in the strip this adds
/// the zeros and multiplies the rest, which reaches the ceiling and ends the search at once.
pub fn fold_one_by_one(cells: &[BigUint]) -> Solution {
    let mut folds = Vec::new();
    let merge = |so_far: BigUint, cell: BigUint| {
        let adds = capped(&so_far).min(capped(&cell)) < 2;
        folds.push(Fold::new(1, if adds { Operator::Add } else { Operator::Multiply }));
        if adds { so_far + cell } else { so_far * cell }
    };
    let reward = cells.iter().cloned().reduce(merge).unwrap_or_default();
    Solution { reward, folds, is_proved: false }
}

struct FoldSearch<'a> {
    best: Solution,
    path: Vec<Fold>,
    seen: SeenStrips,
    should_stop: &'a mut dyn FnMut() -> bool,
}

struct Branch {
    fold: Fold,
    cells: Vec<BigUint>,
    ceiling: BigUint,
}

impl FoldSearch<'_> {
    /// Breaks if told to stop.
    fn explore(&mut self, cells: &[BigUint], ceiling: &BigUint) -> ControlFlow<()> {
        // Nothing below a ceiling that has been reached is of any use.
        if *ceiling <= self.best.reward {
            return ControlFlow::Continue(());
        }
        if let [reward] = cells {
            self.best =
                Solution { reward: reward.clone(), folds: self.path.clone(), is_proved: false };
            return ControlFlow::Continue(());
        }
        if (self.should_stop)() {
            return ControlFlow::Break(());
        }
        // Every strip below this one is shorter, so it is wholly searched before it can cover one.
        self.seen.add(cells);
        for branch in self.branches(cells, ceiling) {
            if !self.seen.covers(&branch.cells) {
                self.path.push(branch.fold);
                self.explore(&branch.cells, &branch.ceiling)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// The folds that might beat the best so far, the most promising first.
    fn branches(&mut self, cells: &[BigUint], parent_ceiling: &BigUint) -> Vec<Branch> {
        let sizes: Vec<_> = cells.iter().map(capped).collect();
        let slack = CeilingRatio::new(parent_ceiling, &self.best.reward);
        let mut branches = Vec::new();
        for fold in worthwhile_folds(&sizes, slack) {
            let cells = fold.apply(cells);
            if !self.seen.covers(&cells) {
                branches.push(Branch { fold, ceiling: ceiling(&cells), cells });
            }
        }
        branches.sort_by(|a, b| b.ceiling.cmp(&a.ceiling).then(a.cells.len().cmp(&b.cells.len())));
        branches
    }
}

fn worthwhile_folds(sizes: &[u64], slack: CeilingRatio) -> Vec<Fold> {
    // A 0 at an end is dropped by adding it to its neighbour. That loses nothing: the same folds
    // work without it, and the cell `x` that it would have met stays `x`, not `x + 0` or `x * 0`.
    match sizes {
        [0, ..] => return vec![Fold::new(1, Operator::Add)],
        [.., 0] => return vec![Fold::new(sizes.len() - 1, Operator::Add)],
        _ => {}
    }
    // A sum beats a product only if one of the pair is 0 or 1, and otherwise never. A fold that is
    // nowhere better than the same fold with the other operator gives a strip that is nowhere
    // larger, and both operators are monotone.
    let suits = |line, operator| {
        pairs(sizes, line).any(|(x, y)| (*x.min(y) < 2) == (operator == Operator::Add))
    };
    let mut folds = Vec::new();
    for line in 1..sizes.len() {
        for operator in [Operator::Multiply, Operator::Add] {
            if !slack.rules_out(sizes, line, operator) && suits(line, operator) {
                folds.push(Fold::new(line, operator));
            }
        }
    }
    folds
}
