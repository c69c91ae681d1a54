//! A bracket with a name: the changes that can be made to it, and its results in words.

use std::collections::BTreeSet;

use super::knockout::{Bracket, Decision, Defeat, DrawPlace, Slot};
use super::name;
use super::order::Order;
use crate::base::text::{Fault, Impossible, count, grouped};

#[derive(Debug, Clone, Eq)]
pub struct Tournament {
    /// Free of control characters.
    pub name: String,
    pub bracket: Bracket,
}

/// Unlike brackets, tournaments also differ by how their matches were decided.
impl PartialEq for Tournament {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.bracket == other.bracket
            && self.bracket.defeats().eq(other.bracket.defeats())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Pick(Slot),
    Clear(Slot),
    /// Decides the match that this slot plays by its coin.
    Toss(Slot),
    TossAll,
    Redraw {
        seed: u64,
    },
    Rename(DrawPlace, String),
    /// Gives a bye's place to a late entrant.
    Enter(DrawPlace, String),
    Withdraw(DrawPlace),
    Swap(DrawPlace, DrawPlace),
    Retitle(String),
}

impl Tournament {
    pub fn changed(&self, change: &Change) -> Result<Self, Fault> {
        let mut changed = self.clone();
        let bracket = &mut changed.bracket;
        match *change {
            Change::Pick(slot) => {
                let remedy = "pick a name that has an opponent";
                require(bracket.is_match(slot), "there is no match here", remedy)?;
                if bracket.lost_by(slot.opponent()) != Some(Decision::Walkover) {
                    bracket.decide(slot, Decision::Pick);
                }
            }
            Change::Clear(slot) => bracket.clear(slot),
            Change::Toss(slot) => {
                require(bracket.is_due(slot), "this match is not due", "choose one that is")?;
                let coin = bracket.coins().into_iter().find(|coin| coin.next() == slot.next());
                bracket.decide(coin.unwrap_or(slot), Decision::Toss);
            }
            Change::TossAll => bracket.decide_all(),
            Change::Redraw { seed } => *bracket = bracket.redrawn(seed)?,
            Change::Rename(place, ref name) => {
                let is_entrant = bracket.entrant(place.slot_in(0)).is_some();
                require(is_entrant, "there is no entrant here", "choose a name")?;
                bracket.set_name(place, entrant_name(name)?);
            }
            Change::Enter(place, ref name) => {
                let is_bye = bracket.byes().any(|bye| bye == place);
                require(is_bye, "this place is taken", "choose a bye")?;
                bracket.set_name(place, entrant_name(name)?);
            }
            Change::Withdraw(place) => {
                let remedy = "choose someone who is still in";
                require(bracket.can_withdraw(place), "they have no match left", remedy)?;
                bracket.withdraw(place);
            }
            Change::Swap(first, second) => {
                let are_free = bracket.can_swap(first) && bracket.can_swap(second);
                require(are_free, "one of them has a result", "clear it first")?;
                let [one, other] = [first, second].map(|place| bracket.name(place).to_owned());
                bracket.set_name(first, other);
                bracket.set_name(second, one);
            }
            Change::Retitle(ref title) => changed.name = name::checked(title, "the title")?,
        }
        changed.bracket.give_walkovers();
        Ok(changed)
    }
}

impl Bracket {
    /// Whether `place` holds an entrant with a match still to play.
    pub(crate) fn can_withdraw(&self, place: DrawPlace) -> bool {
        let slot = self.furthest(place);
        self.entrant(slot).is_some() && slot != self.champion_slot() && self.lost_by(slot).is_none()
    }

    /// Whether `place` holds an entrant who has neither won nor lost.
    pub(crate) fn can_swap(&self, place: DrawPlace) -> bool {
        let has_bye = self.entrant(place.slot_in(0).opponent()).is_none();
        self.can_withdraw(place) && self.furthest(place).round == usize::from(has_bye)
    }

    /// The results and withdrawals here that `later` does not have. Entrants are told apart by
    /// their places.
    pub(crate) fn results_missing_from(&self, later: &Self) -> Vec<String> {
        let is_kept = |defeat: &Defeat| match defeat.winner {
            None => later.has_withdrawn(defeat.loser),
            winner => (later.defeat_at(defeat.loser.slot_in(defeat.round)))
                .is_some_and(|kept| (kept.loser, kept.winner) == (defeat.loser, winner)),
        };
        // Someone who withdrew has no walkover if a corrected result put them out before it.
        let has_walkover = |place| self.lost_by(self.furthest(place)) == Some(Decision::Walkover);
        let withdrawals = (self.withdrawn())
            .filter(|&place| !has_walkover(place) && !later.has_withdrawn(place))
            .map(|place| format!("{} withdrew", self.name(place)));
        let results = self.defeats().filter(|defeat| !is_kept(defeat));
        results.map(|defeat| self.describe(defeat)).chain(withdrawals).collect()
    }

    /// Whether both have the same names in the same places.
    pub(crate) fn has_first_round_of(&self, other: &Self) -> bool {
        self.first_round == other.first_round
    }

    /// The same entrants with no match played. Only a shuffled bracket gets new pairs.
    fn redrawn(&self, seed: u64) -> Result<Self, Fault> {
        let first_round = self.first_round.to_vec();
        match self.order {
            Order::Shuffled => Self::drawn(first_round, Order::Shuffled, seed),
            order => Self::with_first_round(first_round, order, seed),
        }
    }

    /// How far the tournament has got.
    pub(crate) fn progress(&self) -> String {
        let played = self.defeats().filter(|defeat| defeat.winner.is_some()).count();
        format!("{} of {} played", grouped(played), grouped(self.entrants().len() - 1))
    }

    pub(crate) fn round_name(&self, round: usize) -> String {
        match self.slots_in(round) {
            2 => "Final".to_owned(),
            4 => "Semi-final".to_owned(),
            8 => "Quarter-final".to_owned(),
            slots => format!("Round of {}", grouped(slots)),
        }
    }

    /// A result with its round, as in `Final: Ann beat Bo`.
    pub(crate) fn describe(&self, defeat: Defeat) -> String {
        let words = defeat.words(&|place| self.name(place).to_owned());
        format!("{}: {words}", self.round_name(defeat.round))
    }

    pub(crate) fn shared_names(&self) -> BTreeSet<&str> {
        let mut met = BTreeSet::new();
        let names = self.entrants().into_iter().map(|(_, name)| name);
        names.filter(|&name| !met.insert(name)).collect()
    }

    pub(crate) fn shared_names_warning(&self) -> Option<String> {
        let shared = self.shared_names();
        let others = match shared.len().checked_sub(1)? {
            0 => String::new(),
            more => format!(" (and {} shared too)", count(more, "other name")),
        };
        Some(format!("Entrants share the name `{}`{others}. They stay separate.", shared.first()?))
    }
}

impl Defeat {
    pub fn words(self, name: &dyn Fn(DrawPlace) -> String) -> String {
        let loser = name(self.loser);
        match (self.winner.map(name), self.by) {
            (None, _) => format!("{loser} withdrew"),
            (Some(winner), Decision::Walkover) => {
                format!("{loser} withdrew, so {winner} has a walkover")
            }
            (Some(winner), Decision::Toss) => format!("{winner} beat {loser} on a coin toss"),
            (Some(winner), Decision::Pick | Decision::Unknown) => format!("{winner} beat {loser}"),
        }
    }
}

fn entrant_name(typed: &str) -> Result<String, Fault> {
    let name = name::checked(typed, "the name")?;
    let remedy = "type a name; to take someone out, withdraw them";
    require(!name::means_bye(&name), "a bye is not an entrant", remedy)?;
    Ok(name)
}

fn require(condition: bool, what: &str, remedy: &str) -> Result<(), Fault> {
    if condition { Ok(()) } else { Err(Impossible.fault(what, remedy)) }
}
