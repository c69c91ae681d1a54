//! Who meets whom in the first round.

use super::Occupant;
use crate::chance::{Chance, Purpose};

/// How the list of names is laid out in the first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Order {
    /// The first in the list get the byes, and the rest meet in pairs as they stand.
    #[default]
    Listed,
    /// The list is a ranking. The best get the byes, and meet each other as late as possible.
    Ranked,
    /// The seed shuffles the list, which is then taken as listed.
    Shuffled,
}

impl Order {
    pub(crate) const ALL: [Self; 3] = [Self::Listed, Self::Ranked, Self::Shuffled];

    /// Its word in a file.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Listed => "listed",
            Self::Ranked => "ranked",
            Self::Shuffled => "shuffled",
        }
    }

    /// A bye is always the lower slot of its pair.
    pub(super) fn first_round(self, entrants: usize, seed: u64) -> Vec<Occupant> {
        let slots = entrants.next_power_of_two();
        let mut list: Vec<_> = (0..).take(entrants).map(Occupant::Entrant).collect();
        if self == Self::Ranked {
            return ranks(slots)
                .into_iter()
                .map(|rank| list.get(rank).copied().unwrap_or(Occupant::Bye))
                .collect();
        }
        if self == Self::Shuffled {
            Chance::new(seed, Purpose::Shuffle).shuffle(&mut list);
        }
        let (resting, playing) = list.split_at(slots - entrants);
        resting
            .iter()
            .flat_map(|&entrant| [entrant, Occupant::Bye])
            .chain(playing.iter().copied())
            .collect()
    }
}

/// The rank, from 0, in each slot: at every doubling, each rank is joined by its mirror image.
fn ranks(slots: usize) -> Vec<usize> {
    let mut ranks = vec![0];
    while ranks.len() < slots {
        let last = 2 * ranks.len() - 1;
        ranks = ranks.into_iter().flat_map(|rank| [rank, last - rank]).collect();
    }
    ranks
}
