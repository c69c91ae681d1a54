//! Sealed attempts on each level, under the level's fingerprint: the mark that they have earned,
//! the line being typed, and what the player has seen or sent of the level.

use serde::{Deserialize, Serialize};

use super::{Place, Progress, Store, StoredFile};
use crate::base::text::{self, Damaged, Error, Placed};
use crate::rules::level::{Level, parse_moves, spell};
use crate::rules::sim::Move;

const FORMAT: u32 = 3;

/// The mark of a win whose whole line was typed before it ran. A later variant is higher.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seal {
    Later,
    /// It was the first play of any kind on the level.
    FirstSight,
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct SealedRecord {
    /// Whether there has been play that a stored win or game may not show, such as a hint.
    pub is_played: bool,
    pub seal: Option<Seal>,
    /// The latest line, until one wins.
    pub line: Vec<Move>,
    /// Any shorter win came after moves were given away, so a challenge says that it had help.
    pub helped_below: Option<u32>,
    /// Whether a challenge was sent with a win that is not stored, as one from the editor is.
    pub is_sent: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SealedFile {
    played: bool,
    seal: Option<Seal>,
    line: Placed<String>,
    helped_below: Option<u32>,
    #[serde(default)]
    sent: bool,
}

impl Seal {
    pub fn sign(self) -> char {
        match self {
            Self::Later => '◇',
            Self::FirstSight => '◆',
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Later => "won sealed",
            Self::FirstSight => "won at first sight",
        }
    }
}

impl SealedRecord {
    /// All that either record knows. `other`'s line is taken only if this one has none, and has not
    /// earned a higher mark since.
    pub(super) fn merged(self, other: Self) -> Self {
        let takes_line = self.line.is_empty() && self.seal <= other.seal;
        Self {
            is_played: self.is_played || other.is_played,
            seal: self.seal.max(other.seal),
            line: if takes_line { other.line } else { self.line },
            helped_below: self.helped_below.max(other.helped_below),
            is_sent: self.is_sent || other.is_sent,
        }
    }

    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: SealedFile| {
            let line = parse_moves(&file.line).map_err(|_| {
                file.line.blame(Damaged.fault("the line is not a move list", "type it again"))
            })?;
            Ok(Self {
                is_played: file.played,
                seal: file.seal,
                line,
                helped_below: file.helped_below,
                is_sent: file.sent,
            })
        })
    }

    pub(super) fn into_toml(self) -> String {
        let Self { is_played: played, seal, line, helped_below, is_sent: sent } = self;
        text::to_toml(
            FORMAT,
            &SealedFile { played, seal, line: spell(line).into(), helped_below, sent },
        )
    }
}

impl Store {
    pub fn sealed(&self, level: &Level) -> SealedRecord {
        let record = self.sealed_file(level).and_then(|file| file.read_or_set_aside());
        record.ok().flatten().unwrap_or_default()
    }

    /// Whether no sitting has played the level, had help with it or watched moves on it.
    pub fn is_unplayed(&self, level: &Level) -> bool {
        !self.sealed(level).is_played && !self.has_moves_on(level)
    }

    pub fn note_played(&self, level: &Level) -> Result<(), Error> {
        self.change_sealed(level, |record| record.is_played = true)
    }

    /// Notes that moves of a win were given away. The player's best so far stays their own.
    pub fn note_moves_shown(&self, level: &Level) -> Result<(), Error> {
        let best = self.best(level).and_then(|best| best.try_into().ok()).unwrap_or(u32::MAX);
        self.change_sealed(level, |record| {
            record.helped_below = record.helped_below.max(Some(best))
        })
    }

    pub fn note_sent(&self, level: &Level) -> Result<(), Error> {
        self.change_sealed(level, |record| record.is_sent = true)
    }

    pub fn keep_sealed_line(&self, level: &Level, line: &[Move]) -> Result<(), Error> {
        self.change_sealed(level, |record| record.line = line.to_vec())
    }

    /// Counts an attempt that is about to run, and returns the mark that it earns if it wins. Of two
    /// windows, only one can be first.
    pub fn note_sealed_attempt(
        &self,
        level: &Level,
        may_be_first: bool,
        earns_mark: bool,
    ) -> Result<Seal, Error> {
        self.change_sealed(level, |record| {
            let is_first = may_be_first && !record.is_played && !self.has_moves_on(level);
            let seal = if is_first { Seal::FirstSight } else { Seal::Later };
            record.is_played = true;
            record.seal = record.seal.max(earns_mark.then_some(seal));
            seal
        })
    }

    fn has_moves_on(&self, level: &Level) -> bool {
        let attempts = self.unfinished(level).map(|game| game.history.attempts).unwrap_or_default();
        attempts.iter().any(|attempt| !attempt.entries.is_empty())
            || self.progress(level) != Progress::NotWon
    }

    fn change_sealed<T>(
        &self,
        level: &Level,
        change: impl FnOnce(&mut SealedRecord) -> T,
    ) -> Result<T, Error> {
        let (file, stored) = self.sealed_file(level)?.lock_and_read()?;
        let before = stored.unwrap_or_default();
        let mut record = before.clone();
        let outcome = change(&mut record);
        if record != before {
            file.write(&record.into_toml())?;
        }
        Ok(outcome)
    }

    fn sealed_file(&self, level: &Level) -> Result<StoredFile<'_, SealedRecord>, Error> {
        Ok(self.file(self.path_by_hash(Place::Sealed, level.fingerprint())?, SealedRecord::parse))
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::testing::{ambush, scratch_store};

    #[test]
    fn of_attempts_that_start_together_one_is_first_and_its_mark_stays() {
        let ((_home, store), level) = (scratch_store(), ambush(""));
        let attempt = || store.note_sealed_attempt(&level, true, true).unwrap();
        let seals = thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(attempt)).map(|window| window.join().unwrap())
        });
        assert_eq!(seals.iter().filter(|&&seal| seal == Seal::FirstSight).count(), 1);
        assert_eq!(store.sealed(&level).seal, Some(Seal::FirstSight));
    }

    #[test]
    fn two_records_merge_to_the_higher_mark_and_the_line_that_is_here() {
        let record = |is_played, seal, line: &[_]| SealedRecord {
            is_played,
            seal,
            line: line.into(),
            ..SealedRecord::default()
        };
        let theirs = record(true, Some(Seal::Later), &[Move::Up]);
        assert_eq!(SealedRecord::default().merged(theirs.clone()), theirs);
        let ours = record(true, Some(Seal::FirstSight), &[Move::Wait]);
        assert_eq!(ours.clone().merged(theirs), ours);
        let won = record(true, Some(Seal::Later), &[]);
        assert_eq!(won.clone().merged(record(true, None, &[Move::Up])), won);
    }

    #[test]
    fn a_record_opens_from_format_3() {
        let source = include_str!("../../../tests/fixtures/format-3/sealed/7da24340c5053fd4.toml");
        let record = SealedRecord::parse(source).unwrap();
        let line = vec![Move::Wait, Move::Right];
        let (seal, helped_below) = (Some(Seal::FirstSight), Some(3));
        assert_eq!(
            record,
            SealedRecord { is_played: true, seal, line, helped_below, is_sent: true }
        );
        assert_eq!(record.into_toml(), source);
    }
}
