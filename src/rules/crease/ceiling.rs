//! Upper bounds on a reward, taken from the cells' values alone.
//!
//! Whatever the folds, a reward is some expression in `+` and `*` that uses each cell once. The
//! *ceiling* of a strip is the greatest such expression, with the cells in any order, so no
//! folding can pass it.

use num_bigint::BigUint;

use super::fold::{Operator, pairs};

/// Cells above this are all alike to the quick tests.
const LARGE: u64 = 1 << 16;
/// A [`CeilingRatio`] is counted in these parts of one.
const WHOLE: u64 = 1 << 20;

/// A cell's value, or `LARGE` if that is less.
pub fn capped(cell: &BigUint) -> u64 {
    u64::try_from(cell).map_or(LARGE, |value| value.min(LARGE))
}

/// The greatest expression over `cells`.
///
/// A 0 is best added, where it changes nothing. If `a` and `b` are at least 2 then `ab >= a + b`,
/// and `(a + 1)b >= ab + 1`, so the greatest expression is a product whose factors are each one
/// cell plus some ones. It remains to place the ones. Raising a 2 to 3 gains 3/2 for a one. A new
/// factor of 3 gains about 1.44 a one, and a new 2 about 1.41. Raising anything else gains at most
/// 4/3. So twos are raised first, then the ones left make threes and up to two twos, and only a
/// lone one is added to the least factor.
pub fn ceiling(cells: &[BigUint]) -> BigUint {
    let (mut ones, mut twos) = (0, 0);
    let mut product = Product::default();
    let mut least: Option<&BigUint> = None;
    for cell in cells {
        match (capped(cell), &mut least) {
            (0, _) => {}
            (1, _) => ones += 1,
            (2, _) => twos += 1,
            (_, None) => least = Some(cell),
            (_, Some(least)) if cell < least => product.times(std::mem::replace(least, cell)),
            (_, Some(_)) => product.times(cell),
        }
    }
    if least.is_none() && ones + twos == 0 {
        return BigUint::ZERO;
    }

    let raised: u32 = ones.min(twos);
    let (mut threes, mut twos, spare) = (raised, twos - raised, ones - raised);
    let mut raises_least = false;
    match (spare / 3, spare % 3) {
        (0, 1) if raised == 0 => raises_least = true,
        // A 3 and a 1 make a 4.
        (new, 1) => (threes, twos) = (threes + new - 1, twos + 2),
        (new, rest) => (threes, twos) = (threes + new, twos + rest / 2),
    }
    (0..threes).for_each(|_| product.times_small(3));
    (0..twos).for_each(|_| product.times_small(2));
    match least {
        Some(least) if raises_least => product.times(&(least + 1u32)),
        Some(least) => product.times(least),
        None => {}
    }
    product.finish()
}

/// A product that gathers small factors in a machine word, which saves most big multiplications.
struct Product {
    large: BigUint,
    small: u64,
}

impl Default for Product {
    fn default() -> Self {
        Self { large: 1u32.into(), small: 1 }
    }
}

impl Product {
    fn times(&mut self, factor: &BigUint) {
        match u64::try_from(factor) {
            Ok(factor) => self.times_small(factor),
            Err(_) => self.large *= factor,
        }
    }

    fn times_small(&mut self, factor: u64) {
        self.small = self.small.checked_mul(factor).unwrap_or_else(|| {
            self.large *= self.small;
            factor
        });
    }

    fn finish(self) -> BigUint {
        self.large * self.small
    }
}

/// At least the ratio of a strip's ceiling to the reward to beat: how much a fold may waste.
#[derive(Debug, Clone, Copy)]
pub struct CeilingRatio(Option<u64>);

impl CeilingRatio {
    pub fn new(ceiling: &BigUint, to_beat: &BigUint) -> Self {
        let ratio = (*to_beat != BigUint::ZERO).then(|| ceiling * WHOLE / to_beat + 1u32);
        // A ratio so large that the sums below could overflow is as good as no bound.
        Self(ratio.and_then(|ratio| u64::try_from(ratio).ok()).filter(|&ratio| ratio < 1 << 44))
    }

    /// Whether a fold of these [`capped`] cells wastes so much that its ceiling cannot beat the
    /// reward. This spares making the folded strip, and mostly answers within a few pairs.
    ///
    /// Let `R` be the other cells, and take their ceiling as at least 1.
    /// Multiplying `x` by 0 leaves the ceiling of `R`, where it was at
    /// least `x` times that. Adding `x` and `y`, both at least 2, makes a factor of at least 4, to
    /// which [`ceiling`] adds at most a one: that leaves at most `x + y + 1` times the ceiling of
    /// `R`, where it was at least `xy` times that. No merge raises a ceiling, so the losses of all
    /// the pairs multiply. Capping a cell understates its loss, and so does rounding up.
    #[inline]
    pub fn rules_out(self, cells: &[u64], line: usize, operator: Operator) -> bool {
        let Some(mut slack) = self.0 else { return false };
        pairs(cells, line).any(|(&x, &y)| {
            slack = match (operator, x.min(y)) {
                (Operator::Multiply, 0) => slack.div_ceil(x.max(y).max(1)),
                (Operator::Add, 2..) => slack.min((slack * (x + y + 1)).div_ceil(x * y)),
                _ => slack,
            };
            slack <= WHOLE
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::crease::fold::Fold;
    use crate::testing::seeded;

    /// The greatest expression over each subset in turn, from its two halves.
    fn greatest_expression(cells: &[u64]) -> u64 {
        let mut best = vec![0; 1 << cells.len()];
        for set in 1..best.len() {
            let halves = (1..set)
                .filter(|part| part & set == *part)
                .map(|part| (best[part], best[set ^ part]));
            let merged = halves.map(|(a, b): (u64, u64)| (a + b).max(a * b)).max();
            best[set] = merged.unwrap_or_else(|| cells[set.ilog2() as usize]);
        }
        best[best.len() - 1]
    }

    fn any_cells() -> impl Strategy<Value = Vec<u64>> {
        prop::collection::vec(prop_oneof![3 => 0..3u64, 2 => Just(1), 3 => 2..10u64], 2..=8)
    }

    fn big(cells: &[u64]) -> Vec<BigUint> {
        cells.iter().map(|&cell| cell.into()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1024, ..seeded() })]

        #[test]
        fn the_ceiling_is_the_greatest_expression(cells in any_cells()) {
            prop_assert_eq!(ceiling(&big(&cells)), greatest_expression(&cells).into());
        }

        #[test]
        fn no_fold_that_could_beat_the_reward_is_ruled_out(cells in any_cells()) {
            let strip = big(&cells);
            for line in 1..cells.len() {
                for operator in [Operator::Add, Operator::Multiply] {
                    let reachable = ceiling(&Fold::new(line, operator).apply(&strip));
                    let just_under = reachable.max(1u32.into()) - 1u32;
                    prop_assert!(
                        !CeilingRatio::new(&ceiling(&strip), &just_under)
                            .rules_out(&cells, line, operator)
                    );
                }
            }
        }
    }
}
