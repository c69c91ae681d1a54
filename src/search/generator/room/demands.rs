//! What is asked of a room, and of the plain room of each day of the week.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::idea::Idea::{self, *};
use super::plan::Plan;
use super::trick::Trick;
use crate::rules::sim::Tile;
use crate::search::generator::field::Difficulty;

/// Columns and rows, with the border.
type Sizes = Cow<'static, [(u16, u16)]>;

#[derive(Debug, Clone)]
pub struct Demands {
    pub sizes: Sizes,
    /// The creatures and the explosive walls.
    pub cast: Vec<Tile>,
    pub blocks: RangeInclusive<usize>,
    pub par: RangeInclusive<usize>,
    /// Random play wins about one game in 2 to the power of this.
    pub odds: RangeInclusive<u32>,
    /// The solution pushes in at least this many directions.
    pub ways_pushed: usize,
    pub may_end_with_a_lap: bool,
    /// The room turns on one of these, unless there are none.
    pub tricks: &'static [Trick],
}

impl Demands {
    pub fn has_cast(&self, plan: &Plan) -> bool {
        let count = |tile| plan.grid.places_of(tile).count();
        let wanted = |tile| self.cast.iter().filter(|&&other| other == tile).count();
        self.cast.iter().all(|&tile| count(tile) == wanted(tile))
    }
}

/// The plain room of one day of the week.
#[derive(Debug, Clone)]
pub struct Day {
    pub difficulty: Difficulty,
    pub sizes: Sizes,
    pub beasts: usize,
    pub blocks: RangeInclusive<usize>,
    pub par: RangeInclusive<usize>,
    pub odds: RangeInclusive<u32>,
    pub ways_pushed: usize,
    pub may_end_with_a_lap: bool,
    /// The room should turn on an idea from one of these sets, which take turns by the week.
    pub ideas: &'static [&'static [Idea]],
}

impl Day {
    pub fn demands(&self) -> Demands {
        Demands {
            sizes: self.sizes.clone(),
            cast: vec![Tile::BEAST; self.beasts],
            blocks: self.blocks.clone(),
            par: self.par.clone(),
            odds: self.odds.clone(),
            ways_pushed: self.ways_pushed,
            may_end_with_a_lap: self.may_end_with_a_lap,
            tricks: &[],
        }
    }
}

// More beasts and longer wins make more positions to survey, so their rooms are smaller.
pub const ANY: Sizes = Cow::Borrowed(&[(7, 6), (6, 7), (7, 7), (8, 6), (6, 8), (8, 7), (7, 8)]);
pub const LARGE: Sizes = Cow::Borrowed(&[(7, 6), (6, 7), (7, 7), (8, 6), (6, 8)]);
pub const MEDIUM: Sizes = Cow::Borrowed(&[(7, 6), (6, 7), (7, 7)]);
pub const SMALL: Sizes = Cow::Borrowed(&[(7, 6), (6, 7), (6, 6)]);

/// From Monday to Sunday.
pub const WEEK: [Day; 7] = [
    Day {
        difficulty: Difficulty::Easy,
        sizes: ANY,
        beasts: 1,
        blocks: 2..=4,
        par: 6..=8,
        odds: 6..=9,
        ways_pushed: 1,
        may_end_with_a_lap: true,
        ideas: &[&[TradingPlaces], &[Sandwich], &[Homecoming, Train, Cornered]],
    },
    Day {
        difficulty: Difficulty::Easy,
        sizes: ANY,
        beasts: 2,
        blocks: 2..=4,
        par: 6..=8,
        odds: 8..=11,
        ways_pushed: 1,
        may_end_with_a_lap: true,
        ideas: &[&[Thrift, Train], &[OneTwo, TradingPlaces], &[Homecoming, Sandwich]],
    },
    Day {
        difficulty: Difficulty::Normal,
        sizes: LARGE,
        beasts: 2,
        blocks: 2..=5,
        par: 8..=10,
        odds: 10..=13,
        ways_pushed: 1,
        may_end_with_a_lap: false,
        ideas: &[&[Backswing, TradingPlaces, Homecoming], &[Backswing, Train], &[OneTwo, Thrift]],
    },
    Day {
        difficulty: Difficulty::Normal,
        sizes: LARGE,
        beasts: 1,
        blocks: 2..=3,
        par: 11..=13,
        odds: 12..=16,
        ways_pushed: 2,
        may_end_with_a_lap: true,
        ideas: &[&[Backswing, Homecoming, Sandwich], &[Backswing, TradingPlaces, Cornered]],
    },
    Day {
        difficulty: Difficulty::Normal,
        sizes: LARGE,
        beasts: 2,
        blocks: 2..=4,
        par: 10..=12,
        odds: 12..=16,
        ways_pushed: 2,
        may_end_with_a_lap: true,
        ideas: &[&[Backswing, OneTwo, Train], &[Backswing, Thrift, Homecoming]],
    },
    Day {
        difficulty: Difficulty::Hard,
        sizes: MEDIUM,
        beasts: 2,
        blocks: 2..=4,
        par: 12..=15,
        odds: 16..=20,
        ways_pushed: 2,
        may_end_with_a_lap: true,
        ideas: &[
            &[Backswing, TradingPlaces, Thrift, Sandwich],
            &[Backswing, TradingPlaces, OneTwo, Train, Homecoming],
        ],
    },
    Day {
        difficulty: Difficulty::Hard,
        sizes: SMALL,
        beasts: 3,
        blocks: 3..=6,
        par: 12..=14,
        odds: 15..=19,
        ways_pushed: 2,
        may_end_with_a_lap: true,
        ideas: &[
            &[Backswing, TradingPlaces, OneTwo],
            &[Backswing, TradingPlaces, Thrift, Train, Homecoming, Sandwich],
        ],
    },
];
