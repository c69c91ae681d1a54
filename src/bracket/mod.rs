//! A knockout tournament and its drawing.
//!
//! ```
//! use beast::bracket::{Bracket, Order};
//!
//! let mut bracket = Bracket::new(["Lions", "Tigers", "Bears"], Order::Listed, 7)?;
//! bracket.pick(0, 3); // Bears beat Tigers, while Lions have a bye.
//! assert_eq!(bracket.rounds()[1], [Some("Lions"), Some("Bears")]);
//!
//! bracket.decide_all(); // The seed's coins settle the rest.
//! assert!(bracket.champion().is_some());
//! print!("{bracket}");
//! # Ok::<(), beast::Error>(())
//! ```

mod drawing;
mod file;
mod names;
mod order;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::chance::{Chance, Purpose};
use crate::text::{Error, count, grouped};
pub(crate) use drawing::{Drawing, Piece};
pub(crate) use file::Tournament;
pub use names::parse_names;
pub use order::Order;

/// A place in the drawing. The slots `2n` and `2n + 1` of a round play for slot `n` of the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Slot {
    pub round: usize,
    pub index: usize,
}

impl Slot {
    /// Where the winner of this slot's match goes.
    pub fn next(self) -> Self {
        Self { round: self.round + 1, index: self.index / 2 }
    }

    pub fn opponent(self) -> Self {
        Self { index: self.index ^ 1, ..self }
    }

    /// The two slots that play for this one, unless it is in the first round.
    pub fn feeders(self) -> Option<[Self; 2]> {
        let upper = Self { round: self.round.checked_sub(1)?, index: 2 * self.index };
        Some([upper, upper.opponent()])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occupant {
    /// By their place in the list, so that two of the same name stay apart.
    Entrant(u16),
    Bye,
    Undecided,
}

/// A knockout among 2 to 4,096 named entrants. It displays as its drawing, with `?` for a winner
/// that is not yet decided.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bracket {
    /// Shared, so that a copy for undo is cheap.
    entrants: Arc<[String]>,
    order: Order,
    seed: u64,
    /// Each round is half as long as the one before, down to the champion's slot.
    rounds: Vec<Vec<Occupant>>,
}

impl Bracket {
    /// A bracket with no match played. Byes fill it to a power of two, and those who get one are
    /// through already. The same arguments give the same draw and the same coins in every release.
    ///
    /// Names are trimmed, and their control characters replaced.
    ///
    /// # Errors
    ///
    /// If there are fewer than 2 names or more than 4,096, or one is empty or over 200 columns
    /// wide.
    pub fn new(
        names: impl IntoIterator<Item = impl AsRef<str>>,
        order: Order,
        seed: u64,
    ) -> Result<Self, Error> {
        Ok(Self::drawn(names::checked(names)?.into(), order, seed))
    }

    /// Makes the entrant in `slot` of `round`, both counted from 0, the winner of their match.
    /// Results that depended on another winner are cleared. Returns false, and changes nothing,
    /// if that is not a match between two entrants.
    pub fn pick(&mut self, round: usize, slot: usize) -> bool {
        let winner = Slot { round, index: slot };
        let is_match = self.is_match(winner);
        if is_match {
            self.fill(winner.next(), self.occupant(winner));
        }
        is_match
    }

    /// Decides each open match by a fair coin.
    pub fn decide_all(&mut self) {
        for winner in self.coins() {
            self.decide(winner);
        }
    }

    /// The name in each slot of each round, from the first to the champion's. `None` is a bye in
    /// the first round, and an undecided winner in the others.
    pub fn rounds(&self) -> Vec<Vec<Option<&str>>> {
        let names = |round: &Vec<_>| round.iter().map(|&occupant| self.name(occupant)).collect();
        self.rounds.iter().map(names).collect()
    }

    /// The winner of the final, once there is one.
    pub fn champion(&self) -> Option<&str> {
        self.name(self.occupant(self.summit()))
    }

    fn drawn(entrants: Arc<[String]>, order: Order, seed: u64) -> Self {
        let first = order.first_round(entrants.len(), seed);
        let lengths = (0..first.len().ilog2()).rev().map(|power| 1 << power);
        let mut rounds = vec![first];
        rounds.extend(lengths.map(|length| vec![Occupant::Undecided; length]));
        for index in 0..rounds[1].len() {
            if rounds[0][2 * index + 1] == Occupant::Bye {
                rounds[1][index] = rounds[0][2 * index];
            }
        }
        Self { entrants, order, seed, rounds }
    }

    /// The same entrants with no match played, under another seed.
    pub(crate) fn redrawn(&self, seed: u64) -> Self {
        Self::drawn(self.entrants.clone(), self.order, seed)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn entrants(&self) -> &[String] {
        &self.entrants
    }

    /// The champion's slot.
    pub(crate) fn summit(&self) -> Slot {
        Slot { round: self.rounds.len() - 1, index: 0 }
    }

    pub(crate) fn slots_in(&self, round: usize) -> usize {
        self.rounds.get(round).map_or(0, Vec::len)
    }

    /// A slot outside the bracket is undecided for ever.
    pub(crate) fn occupant(&self, slot: Slot) -> Occupant {
        let found = self.rounds.get(slot.round).and_then(|round| round.get(slot.index));
        found.copied().unwrap_or(Occupant::Undecided)
    }

    /// What the drawing shows in a slot.
    pub(crate) fn label(&self, slot: Slot) -> &str {
        match self.occupant(slot) {
            Occupant::Bye => "(bye)",
            occupant => self.name(occupant).unwrap_or("?"),
        }
    }

    /// Whether `slot` and its opponent both hold entrants.
    pub(crate) fn is_match(&self, slot: Slot) -> bool {
        [slot, slot.opponent()].into_iter().all(|slot| self.name(self.occupant(slot)).is_some())
    }

    /// Takes back the result of the match that `slot` plays, and those that depended on it.
    pub(crate) fn clear(&mut self, slot: Slot) {
        if self.is_match(slot) {
            self.fill(slot.next(), Occupant::Undecided);
        }
    }

    /// Decides by its coin the match that `preferred` plays if that is open, or else the first open
    /// one. Returns the winner's slot.
    pub(crate) fn decide_next(&mut self, preferred: Slot) -> Option<Slot> {
        let coins = self.coins();
        let favoured = coins.iter().filter(|coin| coin.next() == preferred.next());
        favoured.chain(&coins).copied().find(|&winner| self.decide(winner))
    }

    pub(crate) fn matches_played(&self) -> usize {
        let open = self.rounds.iter().flatten().filter(|&&slot| slot == Occupant::Undecided);
        self.entrants.len() - 1 - open.count()
    }

    /// How far the tournament has got, in words.
    pub(crate) fn progress(&self) -> String {
        format!("{} of {} played", grouped(self.matches_played()), grouped(self.entrants.len() - 1))
    }

    pub(crate) fn shared_names_warning(&self) -> Option<String> {
        let mut met = BTreeSet::new();
        let shared: BTreeSet<_> = self.entrants.iter().filter(|&name| !met.insert(name)).collect();
        let others = match shared.len().checked_sub(1)? {
            0 => String::new(),
            more => format!(" (and {} shared too)", count(more, "other name")),
        };
        Some(format!("Entrants share the name `{}`{others}. They stay separate.", shared.first()?))
    }

    fn name(&self, occupant: Occupant) -> Option<&str> {
        match occupant {
            Occupant::Entrant(place) => Some(&self.entrants[usize::from(place)]),
            Occupant::Bye | Occupant::Undecided => None,
        }
    }

    /// The slot that chance favours in each match, round by round from the top. Every match has a
    /// coin, used or not, so that a pick or a bye changes no other result.
    fn coins(&self) -> Vec<Slot> {
        let mut chance = Chance::new(self.seed, Purpose::Matches);
        let matches = (0..self.summit().round).flat_map(|round| {
            (0..self.slots_in(round)).step_by(2).map(move |index| (round, index))
        });
        matches
            .map(|(round, upper)| Slot { round, index: upper + chance.below(2) as usize })
            .collect()
    }

    fn decide(&mut self, winner: Slot) -> bool {
        self.occupant(winner.next()) == Occupant::Undecided && self.pick(winner.round, winner.index)
    }

    /// Changes a slot. Every later match on its way to the final had the wrong pair, so is undone.
    fn fill(&mut self, mut slot: Slot, mut occupant: Occupant) {
        if self.occupant(slot) == occupant {
            return;
        }
        while let Some(round) = self.rounds.get_mut(slot.round) {
            round[slot.index] = occupant;
            (slot, occupant) = (slot.next(), Occupant::Undecided);
        }
    }
}
