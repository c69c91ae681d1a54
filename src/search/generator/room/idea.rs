//! The idea that a room's win turns on. It gives the room its note and its nudge.

use strum::VariantArray;

use super::flaws::has_crush_within;
use super::plan::Plan;
use super::push::{Push, any_two, pushes};
use crate::rules::sim::{Direction, Kind, Move, Tile};

/// A crush that takes no more moves than this is one that a player will notice.
const OBVIOUS_CRUSH: usize = 4;

/// The most striking come first. Each displays as the room's note.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
pub enum Idea {
    /// A block is pushed one way, and later the opposite way.
    #[strum(to_string = "Backswing: a block must go the wrong way first.")]
    Backswing,
    /// The last beast is crushed where the player began.
    #[strum(to_string = "Trading places: the last beast falls where you began.")]
    TradingPlaces,
    /// Two crushes come on consecutive turns.
    #[strum(to_string = "One, two: line them up, and crush twice in two moves.")]
    OneTwo,
    /// One block is at the front of two crushes.
    #[strum(to_string = "Thrift: one block does for two beasts.")]
    Thrift,
    /// A train of several blocks crushes a beast.
    #[strum(to_string = "All aboard: a train of blocks makes a crush.")]
    Train,
    /// The last beast is crushed where a beast began.
    #[strum(to_string = "Homecoming: the last beast falls where a beast began.")]
    Homecoming,
    /// A block pins the last beast.
    #[strum(to_string = "Sandwich: the last beast falls between two blocks.")]
    Sandwich,
    /// A wall pins the last beast.
    #[strum(to_string = "Back to the wall: the last beast falls against one.")]
    Cornered,
}

/// What a win does with the blocks.
pub struct WinAnalysis<'a> {
    pub plan: &'a Plan,
    pub pushes: Vec<Push>,
}

impl<'a> WinAnalysis<'a> {
    pub fn new(plan: &'a Plan, solution: &[Move]) -> Self {
        Self { plan, pushes: pushes(plan.start(), solution) }
    }

    /// The most striking idea that the win uses.
    pub fn idea(&self) -> Idea {
        Idea::VARIANTS.iter().copied().find(|&idea| self.has(idea)).unwrap_or(Idea::Cornered)
    }

    pub fn ways_pushed(&self) -> usize {
        let is_used = |way: &Direction| self.pushes.iter().any(|push| push.direction == *way);
        Direction::ALL.into_iter().filter(is_used).count()
    }

    /// The move, counted from 1, that makes the first crush.
    pub fn first_crush(&self) -> usize {
        self.crushes().next().map_or(0, |push| push.turn)
    }

    /// Whether a crush is on offer well before the win's first.
    pub fn is_tempting(&self) -> bool {
        let moves = OBVIOUS_CRUSH.min(self.first_crush().saturating_sub(2));
        has_crush_within(&self.plan.start(), moves, Kind::ALL)
    }

    /// Points to the idea, and warns of a crush that comes too soon.
    pub fn note(&self) -> String {
        let warning = if self.is_tempting() { " For par, let the first chance go by." } else { "" };
        format!("{}{warning}", self.idea())
    }

    /// Whether `words` are a [note](Self::note).
    pub fn is_note(words: &str) -> bool {
        Idea::VARIANTS.iter().any(|idea| words.starts_with(&idea.to_string()))
    }

    /// Says when each crush comes, and which way it is pushed.
    pub fn nudge(&self) -> String {
        let told =
            |push: &Push| format!("on move {}, pushing {}", push.turn, push.direction.arrow());
        format!("Par crushes {}.", self.crushes().map(told).collect::<Vec<_>>().join("; then "))
    }

    pub fn crushes(&self) -> impl Iterator<Item = &Push> + Clone {
        self.pushes.iter().filter(|push| push.crush.is_some())
    }

    fn has(&self, idea: Idea) -> bool {
        let Some(last) = self.crushes().last().and_then(|push| push.crush) else { return false };
        let own_pushes = self.pushes.iter().filter(|push| push.is_players);
        match idea {
            Idea::Backswing => any_two(own_pushes, &|first, later| {
                first.direction == later.direction.opposite()
                    && first.blocks.iter().any(|block| later.blocks.contains(block))
            }),
            Idea::TradingPlaces => self.plan.grid.get(last.at) == Tile::Player,
            Idea::OneTwo => any_two(self.crushes(), &|first, later| first.turn + 1 == later.turn),
            Idea::Thrift => any_two(self.crushes(), &|first, later| first.front() == later.front()),
            Idea::Train => self.crushes().any(|push| push.blocks.len() > 1),
            Idea::Homecoming => self.plan.grid.get(last.at) == Tile::BEAST,
            Idea::Sandwich => last.pin == Tile::Block,
            Idea::Cornered => last.pin == Tile::Wall,
        }
    }
}
