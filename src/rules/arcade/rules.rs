//! What a letter sets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::text::{Bounded, Choice};

type Beasts = Bounded<1, 40>;
type Eggs = Bounded<0, 20>;
type Hatch = Bounded<0, 300>;
type Pace = Bounded<200, 3000>;
type Lives = Bounded<1, 9>;
type LastLevel = Bounded<1, 99>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// On level 1. Each later level has one more.
    pub beasts: u32,
    pub supers: Fraction,
    pub eggs: u32,
    /// The seconds that an egg takes on average.
    pub hatch: u32,
    /// The milliseconds between two moves of the beasts.
    pub pace: u32,
    pub speed_up: bool,
    pub smart: bool,
    pub explosive: bool,
    pub pulling: bool,
    pub lives: u32,
    /// Clearing this one wins the game.
    pub last_level: u32,
}

/// How many of the beasts are super-beasts.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, strum::Display, VariantArray,
)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Fraction {
    #[default]
    #[strum(serialize = "none")]
    None = 0,
    #[strum(serialize = "1/8")]
    Eighth = 1,
    #[strum(serialize = "1/4")]
    Quarter = 2,
    #[strum(serialize = "1/2")]
    Half = 4,
    #[strum(serialize = "all")]
    All = 8,
}

/// One of the rules. It displays as its label in the lobby.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Parameter {
    #[strum(to_string = "Beasts at first")]
    Beasts,
    #[strum(to_string = "Super-beasts")]
    Supers,
    Eggs,
    #[strum(to_string = "Eggs hatch after")]
    Hatch,
    #[strum(to_string = "Beasts move every")]
    Pace,
    #[strum(to_string = "Speed-up")]
    SpeedUp,
    #[strum(to_string = "Smarter beasts")]
    Smart,
    #[strum(to_string = "Explosive walls")]
    Explosive,
    Pulling,
    Lives,
    #[strum(to_string = "Winning level")]
    LastLevel,
}

/// Rules as a file has them. A letter may leave some out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesTable {
    beasts: Option<Beasts>,
    supers: Option<Choice<Fraction>>,
    eggs: Option<Eggs>,
    hatch: Option<Hatch>,
    pace: Option<Pace>,
    speed_up: Option<bool>,
    smart: Option<bool>,
    explosive: Option<bool>,
    pulling: Option<bool>,
    lives: Option<Lives>,
    last_level: Option<LastLevel>,
}

enum Value<'a> {
    Number { number: &'a mut u32, range: RangeInclusive<u32>, step: u32, unit: &'static str },
    Flag(&'a mut bool),
    Fraction(&'a mut Fraction),
}

impl Fraction {
    /// Rounded up, so that any share but none gives at least one.
    pub fn of(self, beasts: u32) -> u32 {
        (beasts * self as u32).div_ceil(Self::All as u32)
    }
}

impl Parameter {
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl RulesTable {
    /// These rules, with those of `base` for any that are left out.
    pub fn over(&self, base: Rules) -> Rules {
        Rules {
            beasts: self.beasts.map_or(base.beasts, |given| given.0),
            supers: self.supers.map_or(base.supers, |given| given.0),
            eggs: self.eggs.map_or(base.eggs, |given| given.0),
            hatch: self.hatch.map_or(base.hatch, |given| given.0),
            pace: self.pace.map_or(base.pace, |given| given.0),
            speed_up: self.speed_up.unwrap_or(base.speed_up),
            smart: self.smart.unwrap_or(base.smart),
            explosive: self.explosive.unwrap_or(base.explosive),
            pulling: self.pulling.unwrap_or(base.pulling),
            lives: self.lives.map_or(base.lives, |given| given.0),
            last_level: self.last_level.map_or(base.last_level, |given| given.0),
        }
    }

    /// The key of a rule that is left out, if any is.
    pub fn missing(&self) -> Option<String> {
        let given = toml::Table::try_from(self).ok()?;
        let all = toml::Table::try_from(Self::from(Rules::default())).ok()?;
        all.into_iter().map(|(key, _)| key).find(|key| !given.contains_key(key))
    }
}

impl From<Rules> for RulesTable {
    fn from(rules: Rules) -> Self {
        Self {
            beasts: Some(Bounded(rules.beasts)),
            supers: Some(Choice(rules.supers)),
            eggs: Some(Bounded(rules.eggs)),
            hatch: Some(Bounded(rules.hatch)),
            pace: Some(Bounded(rules.pace)),
            speed_up: Some(rules.speed_up),
            smart: Some(rules.smart),
            explosive: Some(rules.explosive),
            pulling: Some(rules.pulling),
            lives: Some(Bounded(rules.lives)),
            last_level: Some(Bounded(rules.last_level)),
        }
    }
}

impl Rules {
    pub fn shown(mut self, parameter: Parameter) -> String {
        match self.value(parameter) {
            Value::Number { number, unit, .. } => format!("{number}{unit}"),
            Value::Flag(flag) => if *flag { "on" } else { "off" }.to_owned(),
            Value::Fraction(share) => share.to_string(),
        }
    }

    /// Moves a rule by `steps`, as far as its range allows.
    pub fn adjust(&mut self, parameter: Parameter, steps: isize) {
        match self.value(parameter) {
            Value::Number { number, range, step, .. } => {
                let wanted = number.saturating_add_signed(steps as i32 * step as i32);
                *number = wanted.clamp(*range.start(), *range.end());
            }
            Value::Flag(flag) => *flag = !*flag,
            Value::Fraction(share) => {
                let place = Fraction::VARIANTS.iter().position(|other| other == share).unwrap_or(0);
                *share =
                    *Fraction::VARIANTS.get(place.saturating_add_signed(steps)).unwrap_or(share);
            }
        }
    }

    fn value(&mut self, parameter: Parameter) -> Value<'_> {
        let number = |number, range, step, unit| Value::Number { number, range, step, unit };
        match parameter {
            Parameter::Beasts => number(&mut self.beasts, Beasts::RANGE, 1, ""),
            Parameter::Supers => Value::Fraction(&mut self.supers),
            Parameter::Eggs => number(&mut self.eggs, Eggs::RANGE, 1, ""),
            Parameter::Hatch => number(&mut self.hatch, Hatch::RANGE, 5, " s"),
            Parameter::Pace => number(&mut self.pace, Pace::RANGE, 50, " ms"),
            Parameter::SpeedUp => Value::Flag(&mut self.speed_up),
            Parameter::Smart => Value::Flag(&mut self.smart),
            Parameter::Explosive => Value::Flag(&mut self.explosive),
            Parameter::Pulling => Value::Flag(&mut self.pulling),
            Parameter::Lives => number(&mut self.lives, Lives::RANGE, 1, ""),
            Parameter::LastLevel => number(&mut self.last_level, LastLevel::RANGE, 1, ""),
        }
    }
}
