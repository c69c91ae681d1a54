//! One fold.

use std::fmt;

use num_bigint::BigUint;

/// How the cells that overlap in a fold are merged. It displays as `+` or `*`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[non_exhaustive]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Operator {
    /// Each pair is added.
    #[strum(to_string = "+")]
    Add,
    /// Each pair is multiplied.
    #[strum(to_string = "*")]
    Multiply,
}

/// Lays the first cells of a strip, reversed, over the rest. It displays as `crease 3 +`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Fold {
    cells: usize,
    operator: Operator,
}

impl Fold {
    /// The fold of the first `cells` cells.
    pub fn new(cells: usize, operator: Operator) -> Self {
        Self { cells, operator }
    }

    /// The number of cells to the left of the fold line.
    pub fn cells(self) -> usize {
        self.cells
    }

    /// How the overlap is merged.
    pub fn operator(self) -> Operator {
        self.operator
    }

    /// The fold line must lie within `strip`.
    pub(super) fn apply(self, strip: &[BigUint]) -> Vec<BigUint> {
        let (flap, rest) = strip.split_at(self.cells);
        let overlap = flap.len().min(rest.len());
        let merged = pairs(strip, self.cells).map(|(over, under)| match self.operator {
            Operator::Add => over + under,
            Operator::Multiply => over * under,
        });
        let overhang = flap[..flap.len() - overlap].iter().rev().chain(&rest[overlap..]);
        merged.chain(overhang.cloned()).collect()
    }
}

/// The cells that meet when `strip` is folded after `line` cells, from the fold outward.
pub fn pairs<T>(strip: &[T], line: usize) -> impl Iterator<Item = (&T, &T)> {
    let (flap, rest) = strip.split_at(line);
    flap.iter().rev().zip(rest)
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "crease {} {}", self.cells, self.operator)
    }
}
