//! The special tiles of each week's twists.

use jiff::civil::{Date, date};
use strum::VariantArray;

/// The weeks take these in turn. Each displays as its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Theme {
    #[strum(to_string = "Explosive walls")]
    Explosives,
    #[strum(to_string = "Hatched beasts")]
    Hatched,
    #[strum(to_string = "Super-beasts")]
    Supers,
    #[strum(to_string = "Eggs")]
    Eggs,
}

/// A Monday on which the first theme begins.
const FIRST_MONDAY: Date = date(2026, 12, 28);

impl Theme {
    pub fn of(date: Date) -> Self {
        let weeks = date.duration_since(FIRST_MONDAY).as_hours().div_euclid(7 * 24);
        Self::VARIANTS[weeks.rem_euclid(Self::VARIANTS.len() as i64) as usize]
    }

    /// What its tiles do.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Explosives => "An explosive wall kills you, eats blocks, and pins as walls do.",
            Self::Hatched => "A hatched beast pushes blocks too. Anything but floor pins it.",
            Self::Supers => "Only a wall pins a super-beast. A block does not.",
            Self::Eggs => "An egg lies still, until it hatches into a beast that pushes blocks.",
        }
    }
}
