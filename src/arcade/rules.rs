//! What a letter sets.

use std::ops::RangeInclusive;

use strum::{VariantArray, VariantNames};

use crate::text::{Fault, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Rules {
    /// On level 1. Each later level has one more.
    pub beasts: u32,
    pub supers: Share,
    pub eggs: u32,
    /// In seconds from the start of a level.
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, VariantArray)]
pub enum Share {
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

/// One of the rules. Its name is its key in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Parameter {
    Beasts,
    Supers,
    Eggs,
    Hatch,
    Pace,
    SpeedUp,
    Smart,
    Explosive,
    Pulling,
    Lives,
    LastLevel,
}

enum Value<'a> {
    Number { number: &'a mut u32, range: RangeInclusive<u32>, step: u32, unit: &'static str },
    Flag(&'a mut bool),
    Share(&'a mut Share),
}

impl Share {
    /// Rounded up, so that a share is never nothing.
    pub fn of(self, beasts: u32) -> u32 {
        (beasts * self as u32).div_ceil(Self::All as u32)
    }
}

impl Parameter {
    pub fn label(self) -> &'static str {
        match self {
            Self::Beasts => "Beasts at first",
            Self::Supers => "Super-beasts",
            Self::Eggs => "Eggs",
            Self::Hatch => "Eggs hatch after",
            Self::Pace => "Beasts move every",
            Self::SpeedUp => "Speed-up",
            Self::Smart => "Smarter beasts",
            Self::Explosive => "Explosive walls",
            Self::Pulling => "Pulling",
            Self::Lives => "Lives",
            Self::LastLevel => "Winning level",
        }
    }

    fn key(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub fn all() -> &'static [Self] {
        <Self as VariantArray>::VARIANTS
    }
}

impl Rules {
    /// The rules in the table under `key`. What it leaves out comes from `base`, if there is one.
    pub(super) fn read(file: &Table<'_>, key: &str, base: Option<Self>) -> Result<Self, Fault> {
        let table = file.table(key, <Parameter as VariantNames>::VARIANTS)?;
        let mut rules = base.unwrap_or_default();
        for parameter in Parameter::all() {
            let key = parameter.key();
            if base.is_some() && !table.has(key) {
                continue;
            }
            match rules.value(*parameter) {
                Value::Number { number, range, .. } => {
                    *number = table.required(key, |table, key| table.whole(key, range))?;
                }
                Value::Flag(flag) => *flag = table.required(key, Table::flag)?,
                Value::Share(share) => {
                    *share =
                        table.required(key, |table, key| table.choice(key, Share::VARIANTS))?;
                }
            }
        }
        Ok(rules)
    }

    /// A line for each rule.
    pub(super) fn to_toml(mut self) -> String {
        let line = |parameter: &Parameter| match (parameter.key(), self.value(*parameter)) {
            (key, Value::Number { number, .. }) => format!("{key} = {number}\n"),
            (key, Value::Flag(flag)) => format!("{key} = {flag}\n"),
            (key, Value::Share(share)) => format!("{key} = \"{share}\"\n"),
        };
        Parameter::all().iter().map(line).collect()
    }

    pub fn shown(mut self, parameter: Parameter) -> String {
        match self.value(parameter) {
            Value::Number { number, unit, .. } => format!("{number}{unit}"),
            Value::Flag(flag) => if *flag { "on" } else { "off" }.to_owned(),
            Value::Share(share) => share.to_string(),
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
            Value::Share(share) => {
                let place = Share::VARIANTS.iter().position(|other| other == share).unwrap_or(0);
                *share = *Share::VARIANTS.get(place.saturating_add_signed(steps)).unwrap_or(share);
            }
        }
    }

    fn value(&mut self, parameter: Parameter) -> Value<'_> {
        let number = |number, range, step, unit| Value::Number { number, range, step, unit };
        match parameter {
            Parameter::Beasts => number(&mut self.beasts, 1..=40, 1, ""),
            Parameter::Supers => Value::Share(&mut self.supers),
            Parameter::Eggs => number(&mut self.eggs, 0..=20, 1, ""),
            Parameter::Hatch => number(&mut self.hatch, 5..=300, 5, " s"),
            Parameter::Pace => number(&mut self.pace, 200..=3000, 50, " ms"),
            Parameter::SpeedUp => Value::Flag(&mut self.speed_up),
            Parameter::Smart => Value::Flag(&mut self.smart),
            Parameter::Explosive => Value::Flag(&mut self.explosive),
            Parameter::Pulling => Value::Flag(&mut self.pulling),
            Parameter::Lives => number(&mut self.lives, 1..=9, 1, ""),
            Parameter::LastLevel => number(&mut self.last_level, 1..=99, 1, ""),
        }
    }
}
