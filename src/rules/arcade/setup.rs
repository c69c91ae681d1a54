//! All that is decided before a game starts.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use strum::FromRepr;

use super::letters::{Letter, Letters};
use super::rules::Rules;
use super::time::Tick;
use crate::base::chance::seed_of;
use crate::base::text::Error;

/// The letter of the daily field, from Monday to Sunday.
const WEEK: [char; 7] = ['D', 'E', 'F', 'G', 'H', 'P', 'Q'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub version: Version,
    pub letter: Letter,
    pub rules: Rules,
    pub speed: GameSpeed,
    pub seed: u64,
    /// One or two.
    pub players: usize,
    /// The date whose daily field this is.
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::texts"))]
    pub daily: Option<Date>,
}

/// A version of the rules. A game keeps the one that it began under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Version {
    First = 1,
    Second = 2,
}

/// The rules that a [`Version`] sets, and that no letter can change.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct FixedRules {
    /// Eggs hatch one by one, each a little early or late.
    pub eggs_hatch_apart: bool,
    /// Each egg that a level starts with leads to another.
    pub eggs_multiply: bool,
    /// When only eggs are left, the next hatches soon.
    pub last_eggs_hurry: bool,
    pub last_beast_hunts: bool,
    /// Quick kills and long trains pay more.
    pub crushes_earn_bonuses: bool,
    /// A player who cannot pay for a teleport may still take one.
    pub teleport_is_always_allowed: bool,
    /// Where a letter has explosive walls, no inner wall is plain.
    pub all_inner_walls_explode: bool,
    /// The pause after a cleared level is long enough to show its points.
    pub pauses_for_tally: bool,
}

/// How fast beasts move and eggs hatch, in hundredths of the usual speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct GameSpeed(u32);

impl Setup {
    /// The command that deals the same game.
    pub fn command(&self) -> String {
        let Setup { letter, seed, players, speed, daily, .. } = *self;
        let words = [
            Some(daily.map_or(format!("{letter} --seed {seed}"), |date| format!("--daily {date}"))),
            (players > 1).then(|| format!("--players {players}")),
            (speed != GameSpeed::USUAL).then(|| format!("--speed {speed}")),
        ];
        format!("beast arcade {}", words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// For one player, at the usual speed.
    pub fn new(letter: Letter, rules: Rules, seed: u64) -> Self {
        let (version, speed) = (Version::LATEST, GameSpeed::USUAL);
        Self { version, letter, rules, speed, seed, players: 1, daily: None }
    }

    /// The same game for everyone on a date. Its seed is the date's digits.
    pub fn daily(date: Date) -> Result<Self, Error> {
        let name = WEEK[date.weekday().to_monday_zero_offset() as usize];
        let letter = Letter::named(name).unwrap_or_default();
        let rules = Letters::built_in()?.rules(letter);
        Ok(Self { daily: Some(date), ..Self::new(letter, rules, seed_of(date)) })
    }
}

impl Version {
    pub const LATEST: Self = Self::Second;

    pub const fn rules(self) -> FixedRules {
        let since_second = self as u32 >= Self::Second as u32;
        FixedRules {
            eggs_hatch_apart: since_second,
            eggs_multiply: since_second,
            last_eggs_hurry: since_second,
            last_beast_hunts: since_second,
            crushes_earn_bonuses: since_second,
            teleport_is_always_allowed: since_second,
            all_inner_walls_explode: since_second,
            pauses_for_tally: since_second,
        }
    }

    /// `number` is from 1 to the latest.
    pub fn numbered(number: u32) -> Self {
        Self::from_repr(number as usize).unwrap_or(Self::LATEST)
    }
}

impl GameSpeed {
    pub const USUAL: Self = Self(100);
    pub const ALL: [Self; 6] = [Self(50), Self(75), Self::USUAL, Self(125), Self(150), Self(200)];
    /// What a file or an argument may give.
    pub const CHOICES: &str = "50%, 75%, 100%, 125%, 150% or 200%";

    /// How long something takes that takes `ticks` at the usual speed.
    pub(super) fn scale(self, ticks: Tick) -> Tick {
        ticks * Self::USUAL.0 / self.0
    }
}

impl fmt::Display for GameSpeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

impl FromStr for GameSpeed {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let speed = word.strip_suffix('%').unwrap_or(word).parse().ok().map(Self);
        speed.filter(|speed| Self::ALL.contains(speed)).ok_or(format!("give {}", Self::CHOICES))
    }
}
