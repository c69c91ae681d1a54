//! The strips that have been searched already.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// When the table is thought to hold this much, it starts afresh. That only slows the search.
const MEMORY_BOUND: usize = 400 << 20;
/// What an entry takes beyond its numbers: its slot, spare slots, and the allocator's share.
const OVERHEAD: usize = 200;

type Ends = [BigUint; 2];

/// For each row of inner cells, the pairs of end cells that it has been searched with.
#[derive(Default)]
pub struct SeenStrips {
    ends_by_inside: FxHashMap<Box<[u8]>, Vec<Ends>>,
    bytes: usize,
    key: Vec<u8>,
}

impl SeenStrips {
    /// Whether a strip at least as good as `cells` has been added.
    ///
    /// Both operators are monotone, so a strip that is nowhere smaller than another earns at least
    /// as much by the same folds. Only the two ends are compared that way, since that is where
    /// the lines of play that meet again have gathered their gains. A strip and its mirror image
    /// are equally good: folding either at the same place gives the same strip.
    pub fn covers(&mut self, cells: &[BigUint]) -> bool {
        let Some([first, last]) = self.prepare(cells) else { return false };
        let known = self.ends_by_inside.get(self.key.as_slice());
        known.is_some_and(|known| known.iter().any(|[a, b]| a >= first && b >= last))
    }

    pub fn add(&mut self, cells: &[BigUint]) {
        let Some([first, last]) = self.prepare(cells) else { return };
        if self.bytes > MEMORY_BOUND {
            self.ends_by_inside.clear();
            self.bytes = 0;
        }
        self.bytes += OVERHEAD + self.key.len() + ((first.bits() + last.bits()) / 8) as usize;
        let known = self.ends_by_inside.entry(self.key.as_slice().into()).or_default();
        known.retain(|[a, b]| a > first || b > last);
        known.reserve_exact(1);
        known.push([first.clone(), last.clone()]);
    }

    /// Encodes the inner cells into `key`, from whichever end gives the lesser row, and returns
    /// the end cells in the same order.
    fn prepare<'a>(&mut self, cells: &'a [BigUint]) -> Option<[&'a BigUint; 2]> {
        let [first, inside @ .., last] = cells else { return None };
        self.key.clear();
        if inside.iter().le(inside.iter().rev()) {
            inside.iter().for_each(|cell| encode(cell, &mut self.key));
            Some([first, last])
        } else {
            inside.iter().rev().for_each(|cell| encode(cell, &mut self.key));
            Some([last, first])
        }
    }
}

/// Appends a number so that no two rows of numbers give the same bytes.
fn encode(cell: &BigUint, key: &mut Vec<u8>) {
    const WORD: u8 = 254;
    const LONG: u8 = 255;
    match u32::try_from(cell) {
        Ok(small) if small < WORD.into() => key.push(small as u8),
        Ok(word) => {
            key.push(WORD);
            key.extend_from_slice(&word.to_le_bytes());
        }
        Err(_) => {
            key.push(LONG);
            key.extend((cell.iter_u32_digits().len() as u32).to_le_bytes());
            key.extend(cell.iter_u32_digits().flat_map(u32::to_le_bytes));
        }
    }
}
