//! The crease puzzle in progress, and the player's record.

use serde::{Deserialize, Serialize};

use super::home::Store;
use super::stored_file::{Revision, StoredFile};
use crate::crease::{self, DEAL_LENGTHS, Deal, Finish, Puzzle, Record, Strip};
use crate::text::{self, Bounded, Error, Fault, Placed};

const FORMAT: u32 = 2;
/// A seed is written as text, because a TOML integer has only 63 bits for it.
const SEED: &str = "a whole number of up to 19 digits";

type DealLength = Bounded<{ *DEAL_LENGTHS.start() as u32 }, { *DEAL_LENGTHS.end() as u32 }>;

#[derive(Debug, PartialEq, Eq)]
pub struct SavedCrease {
    pub puzzle: Puzzle,
    pub record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    strip: Placed<String>,
    /// Absent for a strip that the player typed.
    seed: Option<Placed<String>>,
    folds: Placed<String>,
    helped: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    record: Vec<Deals>,
}

/// The seeds of the finished deals of one length.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deals {
    cells: DealLength,
    starred: Vec<Placed<String>>,
    others: Vec<Placed<String>>,
}

impl SavedCrease {
    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: File| {
            let mut puzzle = file.unfolded(source)?;
            puzzle.was_helped = file.helped;
            file.folds.parse(source, |folds| crease::replay(folds, &mut puzzle))?;
            let mut record = Record::default();
            for Deals { cells, starred, others } in &file.record {
                for (seeds, finish) in [(starred, Finish::Starred), (others, Finish::Folded)] {
                    for seed in seeds {
                        let deal = Deal { length: cells.0 as usize, seed: seed.value(SEED)? };
                        record.add(deal, finish);
                    }
                }
            }
            Ok(Self { puzzle, record })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let Self { puzzle, record } = self;
        let deals = |length| {
            let seeds = |finish| record.seeds(length, finish).map(|seed| seed.to_string().into());
            Deals {
                cells: Bounded(length as u32),
                starred: seeds(Finish::Starred).collect(),
                others: seeds(Finish::Folded).collect(),
            }
        };
        let is_played = |deals: &Deals| !deals.starred.is_empty() || !deals.others.is_empty();
        let folds: String = puzzle.folds().iter().map(|fold| format!("{fold}\n")).collect();
        let file = File {
            strip: puzzle.start().to_string().into(),
            seed: puzzle.deal().map(|deal| deal.seed.to_string().into()),
            folds: folds.into(),
            helped: puzzle.was_helped,
            record: DEAL_LENGTHS.map(deals).filter(is_played).collect(),
        };
        text::to_toml(FORMAT, &file)
    }
}

impl File {
    fn unfolded(&self, source: &str) -> Result<Puzzle, Fault> {
        let strip = self.strip.parse(source, Strip::read)?;
        let Some(seed) = &self.seed else { return Ok(Puzzle::typed(strip)) };
        let deal = Deal { length: strip.numbers().len(), seed: seed.value(SEED)? };
        let dealt = DEAL_LENGTHS.contains(&deal.length).then(|| Puzzle::dealt(deal));
        dealt.filter(|puzzle| *puzzle.start() == strip).ok_or_else(|| {
            seed.blame(Fault::new("this seed does not deal this strip", "remove the seed"))
        })
    }
}

impl Store {
    pub fn crease(&self) -> Result<Option<SavedCrease>, Error> {
        self.crease_file()?.fetch()
    }

    /// Replaces the puzzle, and adds to the record, which another window may have added to.
    pub fn keep_crease(&self, puzzle: &Puzzle, record: &Record) -> Result<(), Error> {
        self.crease_file()?.revise(|stored| {
            let mut saved = SavedCrease { puzzle: puzzle.clone(), record: record.clone() };
            saved.record.merge(&stored.map(|stored| stored.record).unwrap_or_default());
            Ok(Revision::Write(saved.to_toml()))
        })
    }

    fn crease_file(&self) -> Result<StoredFile<'_, SavedCrease>, Error> {
        Ok(self.file(self.data("crease.toml")?, SavedCrease::parse))
    }
}
