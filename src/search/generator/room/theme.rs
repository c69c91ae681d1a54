//! The special tiles of each week's twists, and what each day does with them.

use jiff::civil::{Date, date};
use strum::VariantArray;

use super::trick::Trick::{self, *};
use super::trick::{EGG, HATCHED, SUPER};
use crate::rules::sim::Tile;

const BEAST: Tile = Tile::BEAST;
const EXPLOSIVE: Tile = Tile::Explosive;

/// A Monday on which the first theme begins.
const FIRST_MONDAY: Date = date(2026, 12, 28);

/// The weeks take these in turn. Each displays as its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Theme {
    #[strum(to_string = "Hatched beasts")]
    Hatched,
    #[strum(to_string = "Explosive walls")]
    Explosives,
    #[strum(to_string = "Eggs")]
    Eggs,
    #[strum(to_string = "Super-beasts")]
    Supers,
    #[strum(to_string = "Eggs and hatched beasts")]
    EggsAndHatched,
    #[strum(to_string = "Eggs and explosives")]
    EggsAndExplosives,
}

/// One day of a theme's week.
#[derive(Debug, Clone)]
pub struct Scene {
    /// The room turns on one of these. The rarer come first, and the first that fits gives the caption.
    pub tricks: &'static [Trick],
    /// The creatures and the explosive walls.
    pub cast: &'static [Tile],
    pub most_blocks: usize,
}

impl Scene {
    pub fn of(date: Date) -> Self {
        Theme::of(date).week()[date.weekday().to_monday_zero_offset() as usize].clone()
    }
}

impl Theme {
    pub fn of(date: Date) -> Self {
        let weeks = date.duration_since(FIRST_MONDAY).as_hours().div_euclid(7 * 24);
        Self::VARIANTS[weeks.rem_euclid(Self::VARIANTS.len() as i64) as usize]
    }

    /// What its tiles do.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Hatched => {
                "A hatched beast pushes blocks as you do, and can crush with them. Anything behind \
                 it but floor pins it."
            }
            Self::Explosives => {
                "An explosive wall kills you if you step into it, and burns any block pushed into \
                 it. It pins as a wall does."
            }
            Self::Eggs => {
                "An egg lies still, and is crushed as a beast is. It hatches into a beast that \
                 pushes blocks, and that anything but floor pins."
            }
            Self::Supers => {
                "A super-beast hunts like any other, but a block behind it does not pin it. Only a \
                 wall does."
            }
            Self::EggsAndHatched => {
                "A hatched beast pushes blocks as you do, and anything but floor pins it. An egg \
                 lies still until it becomes one."
            }
            Self::EggsAndExplosives => {
                "An egg lies still until it hatches into a beast that pushes blocks. An explosive \
                 wall burns blocks, and kills you if you step into it."
            }
        }
    }

    /// From Monday, which shows what the tiles do, to Sunday, when they work for the player.
    fn week(self) -> [Scene; 7] {
        let scene = |cast, most_blocks, tricks| Scene { cast, most_blocks, tricks };
        match self {
            Self::Hatched => [
                scene(&[HATCHED], 2, &[Shove]),
                scene(&[HATCHED, BEAST], 2, &[BodyPin]),
                scene(&[HATCHED], 3, &[ReturnToSender, Delivery, Shove]),
                scene(&[HATCHED, BEAST], 3, &[FriendlyFire, Delivery, OwnAnvil, Shove]),
                scene(&[HATCHED], 3, &[Relay, ReturnToSender, Delivery, OwnAnvil]),
                scene(&[HATCHED, BEAST], 3, &[FriendlyFire, Relay, Delivery, BodyPin, Shove]),
                scene(&[HATCHED, BEAST], 3, &[LoadedGun, FriendlyFire, Relay, Delivery, OwnAnvil]),
            ],
            Self::Explosives => [
                scene(&[EXPLOSIVE, BEAST], 2, &[Burn]),
                scene(&[EXPLOSIVE, BEAST, BEAST], 3, &[Trim, Vacancy, SpentWeapon, Burn]),
                scene(&[EXPLOSIVE, BEAST, BEAST], 3, &[Errand, SpentWeapon, Vacancy]),
                scene(&[EXPLOSIVE, BEAST], 3, &[Trim, Vacancy, HotSeat, Burn]),
                scene(&[EXPLOSIVE, BEAST, BEAST], 3, &[SpentWeapon, Trim, Vacancy, Errand, Burn]),
                scene(&[EXPLOSIVE, BEAST], 3, &[Trim, Vacancy, Errand]),
                scene(&[EXPLOSIVE, BEAST, BEAST], 3, &[HotSeat, Trim, Vacancy, SpentWeapon]),
            ],
            Self::Eggs => [
                scene(&[EGG, BEAST], 2, &[EggFirst]),
                scene(&[EGG, EGG], 2, &[BodyPin, OneOfTwo, JustInTime]),
                scene(&[EGG, BEAST], 2, &[BodyPin, Incubate]),
                scene(&[EGG, EGG], 3, &[Delivery, OwnAnvil, BodyPin]),
                scene(&[EGG, BEAST], 3, &[BodyPin, Shove]),
                scene(&[EGG, BEAST], 3, &[Delivery, OwnAnvil, BodyPin, Incubate]),
                scene(&[EGG, BEAST], 3, &[SpareTheEgg]),
            ],
            Self::Supers => [
                scene(&[SUPER], 2, &[ThickSkin]),
                scene(&[SUPER], 3, &[Padding, LongArm, ThickSkin]),
                scene(&[SUPER, BEAST], 2, &[OddCouple, BiggestFirst, ThickSkin]),
                scene(&[SUPER, BEAST], 3, &[AnvilToHammer, SameSpot, OddCouple, BiggestFirst]),
                scene(&[SUPER], 3, &[Padding, LongArm, ThickSkin]),
                scene(
                    &[SUPER, BEAST],
                    3,
                    &[AnvilToHammer, SameSpot, Padding, OddCouple, BiggestFirst, ThickSkin],
                ),
                scene(&[SUPER], 3, &[Turnabout]),
            ],
            Self::EggsAndHatched => [
                scene(&[EGG, HATCHED], 2, &[BodyPin]),
                scene(&[EGG, HATCHED], 2, &[OwnAnvil, Shove]),
                scene(&[EGG, HATCHED], 2, &[Delivery, EggFirst, BodyPin]),
                scene(&[EGG, HATCHED], 3, &[ReturnToSender, Delivery, OwnAnvil]),
                scene(&[EGG, HATCHED], 3, &[Relay, Delivery, BodyPin, Shove]),
                scene(&[EGG, HATCHED], 3, &[SpareTheEgg, Delivery, OwnAnvil, BodyPin]),
                scene(&[EGG, HATCHED], 3, &[LoadedGun, FriendlyFire, Relay, Delivery]),
            ],
            Self::EggsAndExplosives => [
                scene(&[EGG, EXPLOSIVE], 2, &[Burn]),
                scene(&[EGG, EXPLOSIVE, BEAST], 3, &[Trim, SpentWeapon, EggFirst, Burn]),
                scene(&[EGG, EXPLOSIVE], 3, &[Errand]),
                scene(&[EGG, EXPLOSIVE], 3, &[Incubate]),
                scene(
                    &[EGG, EXPLOSIVE, BEAST],
                    3,
                    &[SpentWeapon, Vacancy, Errand, JustInTime, Burn],
                ),
                scene(&[EGG, EXPLOSIVE, BEAST], 3, &[HotSeat, BodyPin, Incubate, SpentWeapon]),
                scene(&[EGG, EXPLOSIVE, BEAST], 3, &[Demolition, HotSeat, Shove]),
            ],
        }
    }
}
