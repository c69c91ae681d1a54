//! The crease puzzles in progress, and the player's record.

use serde::{Deserialize, Serialize};

use super::unfinished::of_other_windows;
use super::{Place, Store, StoredFile};
use crate::base::text::{self, Bounded, Damaged, Error, Fault, Placed};
use crate::rules::crease::{self, DEAL_LENGTHS, Deal, Finish, Puzzle, Record, Strip};

/// Format 3 added `earlier`.
const FORMAT: u32 = 3;
/// A seed is written as text, because a TOML integer has only 63 bits for it.
const SEED: &str = "a whole number of up to 19 digits";

type DealLength = Bounded<{ *DEAL_LENGTHS.start() as u32 }, { *DEAL_LENGTHS.end() as u32 }>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredCrease {
    /// The puzzle that is open.
    pub puzzle: Puzzle,
    /// The puzzles that were left unfinished, the latest last.
    pub earlier: Vec<Puzzle>,
    pub record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CreaseFile {
    // These four are a `PuzzleTable`. A flattened one would not know its places in the file.
    strip: Placed<String>,
    seed: Option<Placed<String>>,
    folds: Placed<String>,
    helped: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<PuzzleTable>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    record: Vec<Deals>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleTable {
    strip: Placed<String>,
    /// Absent for a strip that the player typed.
    seed: Option<Placed<String>>,
    folds: Placed<String>,
    helped: bool,
}

/// The seeds of the finished deals of one length.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deals {
    cells: DealLength,
    starred: Vec<Placed<String>>,
    others: Vec<Placed<String>>,
}

impl StoredCrease {
    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: CreaseFile| {
            let CreaseFile { strip, seed, folds, helped, earlier, record: finished } = file;
            let puzzle = PuzzleTable { strip, seed, folds, helped }.validate(source)?;
            let earlier = earlier.iter().map(|table| table.validate(source));
            let earlier = earlier.collect::<Result<_, _>>()?;
            let mut record = Record::default();
            for Deals { cells, starred, others } in &finished {
                for (seeds, finish) in [(starred, Finish::Starred), (others, Finish::Folded)] {
                    for seed in seeds {
                        let deal = Deal { length: cells.0 as usize, seed: seed.value(SEED)? };
                        record.add(deal, finish);
                    }
                }
            }
            Ok(Self { puzzle, earlier, record })
        })
    }

    /// The earlier puzzles, and then the open one.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.earlier.iter().chain([&self.puzzle]).cloned().collect()
    }

    pub(super) fn to_toml(&self) -> String {
        let Self { puzzle, earlier, record } = self;
        let deals = |length| {
            let seeds = |finish| record.seeds(length, finish).map(|seed| seed.to_string().into());
            Deals {
                cells: Bounded(length as u32),
                starred: seeds(Finish::Starred).collect(),
                others: seeds(Finish::Folded).collect(),
            }
        };
        let is_played = |deals: &Deals| !deals.starred.is_empty() || !deals.others.is_empty();
        let PuzzleTable { strip, seed, folds, helped } = PuzzleTable::of(puzzle);
        let earlier = earlier.iter().map(PuzzleTable::of).collect();
        let record = DEAL_LENGTHS.map(deals).filter(is_played).collect();
        text::to_toml(FORMAT, &CreaseFile { strip, seed, folds, helped, earlier, record })
    }
}

impl PuzzleTable {
    fn of(puzzle: &Puzzle) -> Self {
        let folds: String = puzzle.folds().iter().map(|fold| format!("{fold}\n")).collect();
        Self {
            strip: puzzle.start().to_string().into(),
            seed: puzzle.deal().map(|deal| deal.seed.to_string().into()),
            folds: folds.into(),
            helped: puzzle.was_helped,
        }
    }

    fn validate(&self, source: &str) -> Result<Puzzle, Fault> {
        let mut puzzle = self.unfolded(source)?;
        puzzle.was_helped = self.helped;
        self.folds.parse(source, |folds| crease::replay(folds, &mut puzzle))?;
        Ok(puzzle)
    }

    fn unfolded(&self, source: &str) -> Result<Puzzle, Fault> {
        let strip = self.strip.parse(source, Strip::read)?;
        let Some(seed) = &self.seed else { return Ok(Puzzle::typed(strip)) };
        let deal = Deal { length: strip.cells.len(), seed: seed.value(SEED)? };
        let dealt = DEAL_LENGTHS.contains(&deal.length).then(|| Puzzle::dealt(deal));
        dealt.filter(|puzzle| *puzzle.start() == strip).ok_or_else(|| {
            seed.blame(Damaged.fault("this seed does not deal this strip", "remove the seed"))
        })
    }
}

impl Store {
    pub fn crease(&self) -> Result<Option<StoredCrease>, Error> {
        self.crease_file()?.read_or_set_aside()
    }

    /// Stores the puzzles of `game` in place of the `known` ones, which are those that this window
    /// last read or wrote. What other windows have left unfinished or added to the record stays.
    pub fn store_crease(&self, game: &StoredCrease, known: &[Puzzle]) -> Result<(), Error> {
        let (file, stored) = self.crease_file()?.lock_and_read()?;
        let mut game = game.clone();
        if let Some(stored) = stored {
            let others = of_other_windows(stored.puzzles(), known, Puzzle::eq);
            game.earlier.splice(..0, others.into_iter().filter(Puzzle::is_under_way));
            game.record.merge(&stored.record);
        }
        file.write(&game.to_toml())
    }

    /// The puzzle that is open here stays open. Returns whether `theirs` added anything.
    pub(super) fn merge_crease(&self, theirs: StoredCrease) -> Result<bool, Error> {
        let merged = |mut ours: StoredCrease, theirs: StoredCrease| {
            let is_start_of = |their: &Puzzle, our: &Puzzle| {
                their.start() == our.start() && our.folds().starts_with(&their.folds())
            };
            let others = of_other_windows(theirs.puzzles(), &ours.puzzles(), is_start_of);
            ours.earlier.splice(..0, others.into_iter().filter(Puzzle::is_under_way));
            ours.record.merge(&theirs.record);
            ours
        };
        self.crease_file()?.merge(theirs, merged, |crease| crease.to_toml())
    }

    fn crease_file(&self) -> Result<StoredFile<'_, StoredCrease>, Error> {
        Ok(self.file(self.path(Place::Crease)?, StoredCrease::parse))
    }
}
