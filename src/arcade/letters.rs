//! The letters A to Z, and the table of their rules.

use std::fmt;
use std::str::FromStr;

use super::Rules;
use crate::text::{Cause, Error, Fault, Table};

const FORMAT: u32 = 1;
const BUILT_IN: &str = include_str!("../../assets/letters.toml");
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A difficulty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Letter(usize);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Letters([Rules; NAMES.len()]);

impl Letter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        &NAMES[self.0..=self.0]
    }

    pub fn band(self) -> &'static str {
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
        let keys: Vec<_> = Letter::all().map(Letter::name).chain(["format", "usual"]).collect();
        Table::read(BUILT_IN, FORMAT, &keys, |file| {
            let usual = Rules::read(file, "usual", None)?;
            Self([usual; NAMES.len()]).patched_by(file)
        })
    }

    /// This table with the player's own letters from a file.
    pub fn with_custom(self, source: &str) -> Result<Self, Error> {
        if source.trim().is_empty() {
            let fault =
                Fault::new("the letter table is empty", "delete it, or give it `[L]` and rules");
            return Err(fault.because(Cause::Empty).into());
        }
        let keys: Vec<_> = Self::custom().map(Letter::name).chain(["format"]).collect();
        Table::read(source, FORMAT, &keys, |file| self.patched_by(file))
    }

    pub fn custom_toml(&self) -> String {
        let table = |letter| format!("\n[{letter}]\n{}", self.rules(letter).to_toml());
        format!("format = {FORMAT}\n{}", Self::custom().map(table).collect::<String>())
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

    fn patched_by(mut self, file: &Table<'_>) -> Result<Self, Fault> {
        for letter in Letter::all() {
            self.set(letter, Rules::read(file, letter.name(), Some(self.rules(letter)))?);
        }
        Ok(self)
    }
}
