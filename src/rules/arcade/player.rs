//! One player's lives, and what earns them points.

use super::time::{TICKS_PER_SECOND, Tick};
use crate::rules::sim::{Death, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    pub lives: u32,
    pub is_pulling: bool,
    pub presence: Presence,
    pub this_level: Tally,
    pub whole_game: Tally,
    /// The latest crush in this life and level.
    pub award: Option<Award>,
    /// How the player died, until they return.
    pub(crate) death: Option<Death>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Presence {
    /// On the field, since this time.
    Alive(Tick),
    /// Just killed, and on show until this time.
    Fallen(Tick),
    Out,
}

impl Player {
    pub(super) fn new(lives: u32) -> Self {
        Self {
            lives,
            is_pulling: false,
            presence: Presence::Alive(0),
            this_level: Tally::default(),
            whole_game: Tally::default(),
            award: None,
            death: None,
        }
    }

    pub fn score(&self) -> u32 {
        self.whole_game.earned() - self.whole_game.paid_for_teleports
    }

    pub(super) fn can_pay_for_teleport(&self) -> bool {
        self.score() >= TELEPORT_COST
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.presence, Presence::Alive(_))
    }

    pub(super) fn add_to_tallies(&mut self, entry: impl Fn(&mut Tally)) {
        entry(&mut self.this_level);
        entry(&mut self.whole_game);
    }

    /// Starts a new life or a new level, unless no lives are left.
    pub(super) fn start(&mut self, now: Tick) {
        self.presence = if self.lives > 0 { Presence::Alive(now) } else { Presence::Out };
        (self.is_pulling, self.award, self.death) = (false, None, None);
    }
}

const POINTS_PER_BLOCK: u32 = 2;
/// A longer train pays no more than one of this many blocks.
const LONGEST_PAID_TRAIN: u32 = 6;
/// A crush within this time of the one before is a quick kill.
const QUICK_KILL_TIME: Tick = 5 * TICKS_PER_SECOND;
const LONGEST_STREAK: u32 = 5;
const POINTS_PER_LEVEL: u32 = 10;
/// Every two seconds under this earn a point.
const PAR_SECONDS: u32 = 60;
const TELEPORT_COST: u32 = 10;

/// What one crush paid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Award {
    pub at: Tick,
    pub(crate) kind: Kind,
    /// The blocks that were pushed.
    pub train: u32,
    /// Its place in a run of quick kills, which multiplies its points.
    pub streak: u32,
}

/// Where a player's points came from, in one level or in a whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// By kind.
    crushed: [u32; Kind::ALL.len()],
    pub for_trains: u32,
    pub for_streaks: u32,
    pub for_levels: u32,
    pub for_time: u32,
    pub paid_for_teleports: u32,
    pub longest_train: u32,
    pub longest_streak: u32,
}

impl Award {
    /// Only the creature's own points.
    pub(super) fn plain(kind: Kind, at: Tick) -> Self {
        Self { at, kind, train: 1, streak: 1 }
    }

    /// With more for its `train`, and for following quickly on `previous`.
    pub(super) fn with_bonuses(self, train: u32, previous: Option<Self>) -> Self {
        let run = previous.filter(|previous| self.at <= previous.at + QUICK_KILL_TIME);
        Self { train, streak: run.map_or(1, |run| LONGEST_STREAK.min(run.streak + 1)), ..self }
    }

    pub fn for_train(self) -> u32 {
        POINTS_PER_BLOCK * (self.train.min(LONGEST_PAID_TRAIN) - 1)
    }

    pub fn points(self) -> u32 {
        self.before_streak() * self.streak
    }

    fn before_streak(self) -> u32 {
        self.kind.points() + self.for_train()
    }
}

impl Tally {
    pub(crate) fn crushed_of(&self, kind: Kind) -> u32 {
        self.crushed[kind as usize]
    }

    pub fn crushed(&self) -> u32 {
        self.crushed.iter().sum()
    }

    pub fn for_creatures(&self) -> u32 {
        Kind::ALL.iter().map(|&kind| self.crushed_of(kind) * kind.points()).sum()
    }

    /// Before teleports are paid for.
    pub fn earned(&self) -> u32 {
        self.for_creatures() + self.for_trains + self.for_streaks + self.for_levels + self.for_time
    }

    pub(super) fn add_crush(&mut self, award: Award) {
        self.crushed[award.kind as usize] += 1;
        self.for_trains += award.for_train();
        self.for_streaks += award.points() - award.before_streak();
        self.longest_train = self.longest_train.max(award.train);
        self.longest_streak = self.longest_streak.max(award.streak);
    }

    pub(super) fn add_clearing(&mut self, level: u32, time: Tick) {
        self.for_levels += POINTS_PER_LEVEL * level;
        self.for_time += PAR_SECONDS.saturating_sub(time / TICKS_PER_SECOND) / 2;
    }

    pub(super) fn add_teleport(&mut self) {
        self.paid_for_teleports += TELEPORT_COST;
    }
}
