//! Seeded chance that is the same on every platform and in every release.
//!
//! Seeded results must stay the same, so nothing here may change. ChaCha's output is fixed by its
//! definition; the ways of turning it into numbers are ours, because `rand` does not fix its own.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use jiff::civil::Date;

/// What the numbers are for. One seed gives each purpose an unrelated stream.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Matches = 0,
    Shuffle = 1,
    Deal = 2,
    Field = 3,
    ArcadeField = 4,
    ArcadePlay = 5,
    Room = 6,
    Daily = 7,
    Twist = 8,
}

#[derive(Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The start of one of many unrelated streams for the same seed and purpose.
    pub fn branch(mut self, number: u64) -> Self {
        self.0.set_stream(number);
        self
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Each number under `bound`, which is not 0, is equally likely.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.next_u32();
            if number < fair {
                return number % bound;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The generator is not `Clone`, because in cryptography no stream may be used twice.
impl Clone for Chance {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

#[cfg(any(test, feature = "browser"))]
impl serde::Serialize for Chance {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.0.get_seed(), self.0.get_stream(), self.0.get_word_pos()).serialize(to)
    }
}

#[cfg(any(test, feature = "browser"))]
impl<'de> serde::Deserialize<'de> for Chance {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (key, stream, position) = serde::Deserialize::deserialize(from)?;
        let mut chance = Self(ChaCha8Rng::from_seed(key)).branch(stream);
        chance.0.set_word_pos(position);
        Ok(chance)
    }
}

/// A date's digits, as in 20270131.
pub fn seed_of(date: Date) -> u64 {
    let (year, month, day) = (date.year(), date.month(), date.day());
    (10_000 * i64::from(year) + 100 * i64::from(month) + i64::from(day)).cast_unsigned()
}

/// In a browser `RandomState` starts the same at every visit, so the host sets this by chance.
pub static SEED_SALT: AtomicU32 = AtomicU32::new(0);

/// A new seed that is short enough to pass to a friend.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SEED_SALT.load(Ordering::Relaxed)) % 1_000_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generator makes 64 numbers at a time, so this crosses two of its refills.
    #[test]
    fn a_clone_goes_on_from_the_same_place() {
        let mut chance = Chance::new(7, Purpose::ArcadePlay).branch(3);
        for _ in 0..150 {
            assert_eq!(chance.clone().below(u32::MAX), chance.below(u32::MAX));
        }
    }
}
