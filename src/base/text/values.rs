//! Field types for the structs that describe TOML files.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

use super::words::{nearest, suggesting};
use super::{BadValue, Fault};
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;
use toml::Spanned;

/// A value that knows its place in the file, for a fault that only validation finds. The TOML
/// reader knows this type by its name.
#[derive(Debug, Serialize, Deserialize)]
pub struct Placed<T>(Spanned<T>);

impl<T> Placed<T> {
    /// Points `fault` at the start of this value.
    pub fn blame(&self, fault: Fault) -> Fault {
        fault.at(self.0.span().start)
    }
}

impl Placed<String> {
    /// The one value that this text spells. `kind` describes the valid ones.
    pub fn value<T: FromStr>(&self, kind: &str) -> Result<T, Fault> {
        let refused =
            |_| self.blame(BadValue.fault("this value cannot be read", format!("give {kind}")));
        self.trim().parse().map_err(refused)
    }

    /// Parses this text. A fault within it is moved to the same character of the whole `source`.
    pub fn parse<T>(
        &self,
        source: &str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let span = self.0.span();
        parse(self).map_err(|fault| {
            match source.get(span.clone()).and_then(|written| written.find(self.as_str())) {
                Some(start) => fault.moved(|offset| span.start + start + offset),
                // The text was written with escapes, so its offsets do not apply.
                None => self.blame(fault),
            }
        })
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.get_ref()
    }
}

/// For a value that is about to be written, and so has no place.
impl<T> From<T> for Placed<T> {
    fn from(value: T) -> Self {
        Self(Spanned::new(0..0, value))
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Bounded<const MIN: u32, const MAX: u32>(pub u32);

pub type Positive = Bounded<1, { u32::MAX }>;

impl<const MIN: u32, const MAX: u32> Bounded<MIN, MAX> {
    pub const RANGE: RangeInclusive<u32> = MIN..=MAX;
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let number = i64::deserialize(value)?.try_into().ok().filter(|it| Self::RANGE.contains(it));
        number
            .map(Self)
            .ok_or_else(|| D::Error::custom(format!("a whole number from {MIN} to {MAX}")))
    }
}

/// A variant of an enum, spelt as it displays, in either case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Choice<T>(pub T);

impl<'de, T: VariantArray + Display + Copy> Deserialize<'de> for Choice<T> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let word = String::deserialize(value)?;
        let is_named = |choice: &&T| word.trim().eq_ignore_ascii_case(&choice.to_string());
        T::VARIANTS.iter().find(is_named).copied().map(Self).ok_or_else(|| {
            let names: Vec<_> = T::VARIANTS.iter().map(|choice| format!("\"{choice}\"")).collect();
            D::Error::custom(format!("one of {}", names.join(", ")))
        })
    }
}

impl<T: Display> Serialize for Choice<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A table whose keys come from a list, where a struct's fields would repeat that list.
pub struct KeyedTable<V>(Vec<(Placed<String>, V)>);

impl<V> KeyedTable<V> {
    /// Each value with the index of its key in `keys`, in that order. Any other key is a fault.
    pub fn indexed(self, keys: &[&str]) -> Result<Vec<(usize, V)>, Fault> {
        let mut indexed = Vec::<(usize, V)>::new();
        for (key, value) in self.0 {
            let index = index_of(&key, keys)?;
            indexed.insert(indexed.partition_point(|other| other.0 < index), (index, value));
        }
        Ok(indexed)
    }
}

fn index_of(key: &Placed<String>, keys: &[&str]) -> Result<usize, Fault> {
    let index = keys.iter().position(|known| *known == key.as_str());
    index.ok_or_else(|| key.blame(unknown_key(key, keys)))
}

impl<V> Default for KeyedTable<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for KeyedTable<V> {
    fn deserialize<D: Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
        table.deserialize_map(TableReader(PhantomData))
    }
}

struct TableReader<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for TableReader<V> {
    type Value = KeyedTable<V>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<KeyedTable<V>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = table.next_entry()? {
            entries.push(entry);
        }
        Ok(KeyedTable(entries))
    }
}

pub fn missing_key(key: &str) -> Fault {
    BadValue.fault(format!("`{key}` is missing"), "add it, or use a whole copy of the file")
}

pub fn unknown_key(key: &str, known: &[&str]) -> Fault {
    let key = format!("{key:.40}");
    let guess = nearest(&key, known.iter().copied());
    let remedy = suggesting(guess, &format!("the keys are {}", known.join(", ")));
    BadValue.fault(format!("unknown key `{key}`"), remedy)
}
