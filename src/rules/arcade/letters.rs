//! The letters A to Z, and the table of their rules.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::{array, fmt};

use super::rules::{Rules, RulesTable};
use crate::base::text::{self, Edit, Empty, Error, KeyedTable};

const FORMAT: u32 = 1;
const BUILT_IN: &str = include_str!("../../../assets/letters.toml");
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One of the 26 sets of rules, which mostly get harder from A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Letter(usize);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Letters([Rules; NAMES.len()]);

impl Letter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    /// In either case.
    pub fn named(name: char) -> Option<Self> {
        NAMES.find(name.to_ascii_uppercase()).map(Self)
    }

    /// The letter to try after a victory at this one. It is never one of the player's own.
    pub fn next(self) -> Option<Self> {
        Self::all().skip(self.0 + 1).find(|next| !next.is_custom()).filter(|_| !self.is_custom())
    }

    pub fn name(self) -> &'static str {
        &NAMES[self.0..=self.0]
    }

    pub fn difficulty(self) -> &'static str {
        match NAMES.as_bytes()[self.0] {
            ..=b'C' => "easy",
            b'D'..=b'G' => "novice",
            b'H'..=b'K' => "hard",
            b'L'..=b'O' => "your own",
            b'P'..=b'S' => "advanced",
            b'T'..=b'W' => "expert",
            b'X'.. => "pro",
        }
    }

    /// Whether the player defines it.
    pub fn is_custom(self) -> bool {
        ("L"..="O").contains(&self.name())
    }
}

impl Default for Letter {
    /// E.
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Letter {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let is_named = |letter: &Self| word.trim().eq_ignore_ascii_case(letter.name());
        Self::all().find(is_named).ok_or("give a letter from A to Z")
    }
}

impl Letters {
    pub fn built_in() -> Result<Self, Error> {
        let keys: Vec<_> = Letter::all().map(Letter::name).chain(["usual"]).collect();
        text::from_toml(BUILT_IN, FORMAT, |file: KeyedTable<RulesTable>| {
            let tables = file.indexed(&keys)?;
            let patched = |index, base| {
                tables.iter().find(|it| it.0 == index).map_or(base, |(_, table)| table.over(base))
            };
            let usual = patched(NAMES.len(), Rules::default());
            Ok(Self(array::from_fn(|letter| patched(letter, usual))))
        })
    }

    /// This table with the player's own letters from a file.
    pub fn with_custom(mut self, source: &str) -> Result<Self, Error> {
        if source.trim().is_empty() {
            let remedy = "delete it, or give it `[L]` and rules";
            return Err(Empty.error("the letter table is empty", remedy));
        }
        let letters: Vec<_> = Self::custom().collect();
        let keys: Vec<_> = Self::custom().map(Letter::name).collect();
        text::from_toml(source, FORMAT, |file: KeyedTable<RulesTable>| {
            for (index, table) in file.indexed(&keys)? {
                self.set(letters[index], table.over(self.rules(letters[index])));
            }
            Ok(self)
        })
    }

    pub fn custom_toml(&self) -> String {
        let entry = |letter: Letter| (letter.name(), RulesTable::from(self.rules(letter)));
        text::to_toml(FORMAT, &Self::custom().map(entry).collect::<BTreeMap<_, _>>())
    }

    /// The edits to the player's file that change the rules of `letter` from `before` to `after`.
    pub fn edits(letter: Letter, before: Rules, after: Rules) -> Vec<Edit> {
        let [before, after] =
            [before, after].map(|rules| toml::Table::try_from(RulesTable::from(rules)));
        let (before, after) = (before.unwrap_or_default(), after.unwrap_or_default());
        let changed = after.into_iter().filter(|(key, value)| before.get(key) != Some(value));
        let edit = |(key, value): (String, toml::Value)| {
            Some((vec![letter.to_string(), key], Some(value.to_string().parse().ok()?)))
        };
        changed.filter_map(edit).collect()
    }

    pub fn rules(&self, letter: Letter) -> Rules {
        self.0[letter.0]
    }

    pub fn set(&mut self, letter: Letter, rules: Rules) {
        self.0[letter.0] = rules;
    }

    fn custom() -> impl Iterator<Item = Letter> {
        Letter::all().filter(|letter| letter.is_custom())
    }
}
