//! Exhaustive depth-first search for a win within a number of turns.
//!
//! Threads share nothing but the [`DeadEnds`]. Each runs the whole search, trying moves in an
//! order of its own, and skips what another has finished. For the same reason a search that was
//! stopped loses little: the next one skips to where it was.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::bound::{Bound, Prospects};
use super::search_board::{CellIndex, Mark, SearchBoard, TurnResult};
use crate::rules::sim::{Game, Move};

/// With fewer turns left than this, searching a position is quicker than looking it up.
const MIN_TURNS_TO_LOOK_UP: u8 = 3;
/// The creatures that the marks of one search may hold between them.
const MAX_MARKED: usize = 1 << 20;
const STREAKS: usize = 1 << 18;
/// After so many alike positions in a row have passed the bound, it is asked only now and then.
const TRUSTED_STREAK: u8 = 2;
const ASK_EVERY: u8 = 8;

/// Why a search ended before it had ruled everything out.
#[derive(Debug, PartialEq, Eq)]
pub enum Halt {
    Won(Vec<Move>),
    Stopped,
}

pub struct DepthFirst {
    board: SearchBoard,
    bound: Bound,
    /// The turns of the last search, and the prospects at its start, which are slow to find.
    start: (u8, Option<Prospects>),
    /// One for each number of turns left.
    marks: Vec<Mark>,
    /// How many alike positions in a row were let through, by a hash of what they share.
    streaks: Vec<u8>,
    /// Sets the order in which moves are tried.
    salt: u64,
}

impl DepthFirst {
    /// The game must not be over.
    pub fn new(game: &Game, salt: u64) -> Self {
        let board = SearchBoard::new(game);
        Self {
            bound: Bound::new(&board),
            board,
            start: (0, None),
            marks: Vec::new(),
            streaks: vec![0; STREAKS],
            salt,
        }
    }

    /// `turns`, if a search can go so deep.
    pub fn depth(&self, turns: usize) -> Option<u8> {
        u8::try_from(turns).ok().filter(|_| turns * self.board.pieces().len() <= MAX_MARKED)
    }

    /// Proves that nothing wins within `turns`, unless something does. `keep_going` is told of the
    /// work done, in creatures moved. The `dead_ends` must all come from one map.
    pub fn rule_out(
        &mut self,
        turns: u8,
        dead_ends: &DeadEnds,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Result<(), Halt> {
        if self.start.0 != turns {
            self.start = (turns, None);
        }
        if !self.bound.has_tour(&self.board, turns, &mut self.start.1) {
            return Ok(());
        }
        self.marks.resize_with(usize::from(turns) + 1, Mark::default);
        let blocks = self.board.cells().filter(|&cell| self.board.has_block(cell));
        let blocks = blocks.fold(0, |key, cell| key ^ block_key(cell));
        let mut result = self.visit(turns, blocks, self.start.1, dead_ends, keep_going);
        if let Err(Halt::Won(moves)) = &mut result {
            moves.reverse();
        }
        result
    }

    /// Searches a position, and leaves the board as it was. `blocks` is the key of its blocks. A
    /// win comes back last move first.
    fn visit(
        &mut self,
        turns: u8,
        blocks: Key,
        mut prospects: Option<Prospects>,
        dead_ends: &DeadEnds,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Result<(), Halt> {
        // A position is all that decides what can follow, however it was reached.
        let alike = (turns >= MIN_TURNS_TO_LOOK_UP).then(|| self.key_without_blocks());
        let key = alike.map(|alike| alike ^ blocks);
        if key.is_some_and(|key| dead_ends.contains(key, turns)) {
            return Ok(());
        }
        // Where tours weigh every creature, the other test next to never adds anything.
        let has_tour = self.bound.has_tour(&self.board, turns, &mut prospects);
        let weighs_all = prospects.is_some_and(|it| it.victims() == self.board.pieces().len());
        if has_tour && (weighs_all || self.may_win(alike, turns)) {
            let chance = key.unwrap_or_default() as u64;
            self.try_moves(turns, blocks, prospects, chance, dead_ends, keep_going)?;
        }
        if let Some(key) = key {
            dead_ends.insert(key, turns);
        }
        Ok(())
    }

    /// Asks the bound, unless it will very likely say yes. Most positions are `alike` in all but
    /// their blocks to many others, and get the same answer. A wrong yes only costs time, since the
    /// moves are then tried; a no always comes from the bound.
    fn may_win(&mut self, alike: Option<Key>, turns: u8) -> bool {
        let Some(alike) = alike else { return self.bound.allows(&self.board, turns.into()) };
        let streak = &mut self.streaks[(alike as usize ^ usize::from(turns)) % STREAKS];
        let is_trusted = *streak >= TRUSTED_STREAK && !streak.is_multiple_of(ASK_EVERY);
        let may_win = is_trusted || self.bound.allows(&self.board, turns.into());
        *streak = if may_win { streak.wrapping_add(1) } else { 0 };
        may_win
    }

    fn try_moves(
        &mut self,
        turns: u8,
        blocks: Key,
        prospects: Option<Prospects>,
        chance: u64,
        dead_ends: &DeadEnds,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Result<(), Halt> {
        let here = usize::from(turns);
        // The bound moves each creature through all the turns.
        let work = Move::ALL.len() * self.board.pieces().len() * here;
        if !keep_going(work + self.bound.take_work()) {
            return Err(Halt::Stopped);
        }
        self.board.mark(&mut self.marks[here]);
        for next in shuffled_moves(chance ^ self.salt) {
            let result = match self.board.play(next) {
                // A blocked step does the same as a wait, which is tried too.
                TurnResult::Blocked => continue,
                TurnResult::Dead => Ok(()),
                TurnResult::Won => Err(Halt::Won(Vec::new())),
                TurnResult::Playing => {
                    let flips = self.board.flips_since(&self.marks[here]);
                    self.bound.flip(&self.board, flips);
                    let blocks = flips.iter().fold(blocks, |key, &cell| key ^ block_key(cell));
                    let prospects =
                        prospects.map(|it| it.after_turn(&self.board, &self.marks[here]));
                    let result = self.visit(turns - 1, blocks, prospects, dead_ends, keep_going);
                    self.bound.flip(&self.board, self.board.flips_since(&self.marks[here]));
                    result
                }
            };
            self.board.rewind(&self.marks[here]);
            if let Err(mut halt) = result {
                if let Halt::Won(moves) = &mut halt {
                    moves.push(next);
                }
                return Err(halt);
            }
        }
        Ok(())
    }

    /// Each word is hashed with its index, because the order of the creatures matters.
    fn key_without_blocks(&self) -> Key {
        let words = self.board.words_without_blocks().zip(1..);
        words.fold(0, |key, (word, index): (u32, u64)| {
            key ^ random_key(index << 32 | u64::from(word))
        })
    }
}

/// All the moves, in one of twenty orders. Five is prime, so every stride visits them all.
fn shuffled_moves(chance: u64) -> [Move; 5] {
    let chance = (chance.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize;
    let (first, stride) = (chance / 4, 1 + chance % 4);
    std::array::from_fn(|index| Move::ALL[(first + index * stride) % 5])
}

fn block_key(cell: CellIndex) -> Key {
    random_key(cell.into())
}

/// The two outputs of SplitMix64 that belong to `number`.
fn random_key(number: u64) -> Key {
    let output = |index: u64| {
        let bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Key::from(bits ^ bits >> 31)
    };
    output(2 * number + 1) << 64 | output(2 * number + 2)
}

/// The entries that one key may be in.
const BUCKET: usize = 4;
/// Clearing a large table takes longer than most proofs do, so a table starts small.
const FEWEST_BUCKETS: usize = 1 << 14;
const GROWTH: usize = 16;
/// 128 MiB.
const MAX_BUCKETS: usize = 1 << 22;
const TURNS: u64 = u8::MAX as u64;

/// A hash of a position. One half picks a bucket, and 56 bits of the other are compared there.
/// So a look-up takes one position for another at most 4 times in 2⁵⁶.
type Key = u128;

/// Positions that are known to have no win within some number of turns, shared between threads.
///
/// It may forget, which only costs time. An entry is one word, 56 bits of a key and 8 of turns,
/// and is true whichever thread wrote it. So threads need no locks, and no order among them.
pub struct DeadEnds {
    buckets: Vec<Bucket>,
    /// Counted only while the table can still grow.
    entries: AtomicUsize,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET]);

impl DeadEnds {
    pub fn new() -> Self {
        Self::with_buckets(FEWEST_BUCKETS)
    }

    /// Whether it is time to change to [`Self::larger`]. That is early, since all is then lost.
    pub fn is_outgrown(&self) -> bool {
        self.entries.load(Relaxed) > self.buckets.len() * BUCKET / 8
    }

    /// A larger table, which is empty.
    pub fn larger(&self) -> Self {
        Self::with_buckets(MAX_BUCKETS.min(GROWTH * self.buckets.len()))
    }

    /// Whether the position is known to have no win within `turns`.
    fn contains(&self, key: Key, turns: u8) -> bool {
        let mut entries = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        entries.any(|entry| is_for(entry, key) && entry & TURNS >= turns.into())
    }

    /// Takes the place of the position's own entry, or else of the one with the fewest turns,
    /// which is the quickest to find again.
    fn insert(&self, key: Key, turns: u8) {
        let slots = self.bucket(key).iter().map(|slot| (slot, slot.load(Relaxed)));
        let worth = |entry| if is_for(entry, key) { 0 } else { 1 + (entry & TURNS) };
        if let Some((slot, old)) = slots.min_by_key(|&(_, entry)| worth(entry)) {
            slot.store(key as u64 & !TURNS | u64::from(turns), Relaxed);
            if old == 0 && self.buckets.len() < MAX_BUCKETS {
                self.entries.fetch_add(1, Relaxed);
            }
        }
    }

    fn with_buckets(count: usize) -> Self {
        let buckets = std::iter::repeat_with(Bucket::default).take(count).collect();
        Self { buckets, entries: AtomicUsize::new(0) }
    }

    fn bucket(&self, key: Key) -> &[AtomicU64; BUCKET] {
        &self.buckets[(key >> 64) as usize & (self.buckets.len() - 1)].0
    }
}

fn is_for(entry: u64, key: Key) -> bool {
    (entry ^ key as u64) & !TURNS == 0
}
