//! Counting the player's moves from one crush to the next.

use super::lines::{Axis, LONGEST, Sense};

/// The fewest moves right, left, down and up that the player can have made, in 16 bits each from
/// the lowest, so that all four can be worked on at once.
///
/// A blocked step counts as a wait. So the true counts also say where the player stands.
#[derive(Debug, Clone, Copy)]
pub struct Tally(u64);

impl Tally {
    pub const NONE: Self = Self(0);
    const ONE_EACH: u64 = 0x0001_0001_0001_0001;
    const TOP_BITS: u64 = Self::ONE_EACH << 15;
    const COUNT: u64 = 0xffff;

    /// Whether it has at least as many moves in every direction.
    pub fn covers(self, other: Self) -> bool {
        self.at_least(other) == Self::TOP_BITS
    }

    pub fn total(self) -> i32 {
        // The top of the product is the sum of all four.
        (self.0.wrapping_mul(Self::ONE_EACH) >> 48) as i32
    }

    /// A count keeps its top bit through this subtraction if ours is at least the other's.
    fn at_least(self, other: Self) -> u64 {
        ((self.0 | Self::TOP_BITS) - other.0) & Self::TOP_BITS
    }

    /// The greater count in each direction.
    fn with(self, other: Self) -> Self {
        let ours = Self::COUNT * (self.at_least(other) >> 15);
        Self(self.0 & ours | other.0 & !ours)
    }

    /// With left for right, and up for down.
    fn reversed(self) -> Self {
        const FORWARD: u64 = Tally::COUNT << 32 | Tally::COUNT;
        Self((self.0 & FORWARD) << 16 | self.0 >> 16 & FORWARD)
    }
}

/// What one way to crush a creature asks of all the moves up to it. The words are for a push to
/// the right, and places are counted from where the player is before any move.
#[derive(Debug, Clone, Copy)]
pub struct Way {
    push: Tally,
    /// Each is held with [`Self::BIAS`] added, since one that is `net` may be below zero.
    needs: Tally,
    /// All the bits of those needs that are for a place where the player must then stand. Each
    /// move in the opposite direction adds one to them.
    net: u64,
}

impl Way {
    /// More in each direction than any distance on the map.
    const BIAS: u64 = Tally::ONE_EACH * 2 * LONGEST as u64;

    /// A push that takes so many moves `right`, itself among them. The crush is in a row from `top`
    /// to `bottom`, and no farther right than `column`.
    ///
    /// The push starts in that row, at least two columns to the left of the crush. So the moves down
    /// less those up are from `top` to `bottom`, and those left less those right are at least
    /// `2 - column`.
    pub fn new(
        axis: Axis,
        sense: Sense,
        right: i32,
        column: i32,
        (top, bottom): (i32, i32),
    ) -> Self {
        let push = Tally(1 << (32 * axis as u32 + 16 * sense as u32));
        let down = Tally(1 << (32 * (1 - axis as u32)));
        let needs =
            [(push, right), (push.reversed(), 2 - column), (down, top), (down.reversed(), -bottom)];
        let add = |sum: u64, (one, count): (Tally, i32)| {
            sum.wrapping_add(one.0.wrapping_mul(count as u64))
        };
        Self {
            push,
            needs: Tally(needs.into_iter().fold(Self::BIAS, add)),
            net: !(push.0 * Tally::COUNT),
        }
    }

    /// The same for a player who has been in or past the column of the crush, and so has made two
    /// moves left since. That asks more than the place does if `column` is ahead.
    pub fn coming_back(self, column: i32) -> Self {
        if column <= 0 {
            return self;
        }
        let left = self.push.reversed().0;
        Self {
            needs: Tally(self.needs.0 + left * column as u64),
            net: self.net & !(left * Tally::COUNT),
            ..self
        }
    }

    /// The moves up to this crush, after one that took `before`. The push is a move of its own.
    pub fn after(self, before: Tally) -> Tally {
        let needs = Tally(self.needs.0 + (before.reversed().0 & self.net));
        Tally(needs.with(Tally(before.0 + Self::BIAS + self.push.0)).0 - Self::BIAS)
    }
}
