//! What the threads of one search share: the clock, the findings and the dead ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::depth_first::DeadEnds;
use crate::base::clock::{Clock, Instant};
use crate::rules::sim::{Game, Move, Status};

/// How many creatures a search handles between two readings of the clock.
const CLOCK_INTERVAL: usize = 4096;
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

/// A callback that is shown the findings, and says whether to go on.
type OnFindings<'a> = Box<dyn FnMut(&Findings) -> bool + Send + 'a>;

pub struct SharedSearch<'a> {
    pub game: &'a Game,
    pub clock: &'a dyn Clock,
    started: Instant,
    /// The time that the whole search may take.
    pub time: Duration,
    findings: Mutex<Findings>,
    dead_ends: Mutex<Arc<DeadEnds>>,
    is_stopped: AtomicBool,
    /// The callback, and when it is next due. Whichever thread first sees that time calls it.
    watch: Mutex<(OnFindings<'a>, Instant)>,
}

impl<'a> SharedSearch<'a> {
    /// The time runs from now.
    pub fn new(
        game: &'a Game,
        clock: &'a dyn Clock,
        time: Duration,
        watch: OnFindings<'a>,
    ) -> Self {
        let started = clock.now();
        Self {
            game,
            clock,
            started,
            time,
            findings: Mutex::new(Findings { win: None, at_least: 1 }),
            dead_ends: Mutex::new(Arc::new(DeadEnds::new())),
            is_stopped: AtomicBool::new(false),
            watch: Mutex::new((watch, started)),
        }
    }

    pub fn findings(&self) -> Findings {
        lock(&self.findings).clone()
    }

    /// Every win passes through here, and counts only if the simulation agrees that it is one.
    pub fn offer(&self, moves: Vec<Move>) {
        let wins = self.game.clone().play_all(&moves) == Status::Won;
        #[cfg(test)]
        assert!(wins, "the search and the simulation disagree");
        if wins {
            self.update(|findings| findings.add_win(moves));
        }
    }

    pub fn rule_out_fewer_than(&self, moves: usize) {
        self.update(|findings| findings.at_least = findings.at_least.max(moves));
    }

    /// The table to search with, until it is outgrown.
    pub fn dead_ends(&self) -> Arc<DeadEnds> {
        let mut table = lock(&self.dead_ends);
        if table.is_outgrown() {
            *table = Arc::new(table.larger());
        }
        Arc::clone(&table)
    }

    /// Zero once the findings are complete, or `watch` has said to stop.
    pub fn time_left(&self) -> Duration {
        let now = self.clock.now();
        if let Ok((watch, due)) = self.watch.try_lock().as_deref_mut()
            && now >= *due
        {
            *due = now + WATCH_INTERVAL;
            self.is_stopped.fetch_or(!watch(&self.findings()), Ordering::Relaxed);
        }
        if self.is_stopped.load(Ordering::Relaxed) {
            Duration::ZERO
        } else {
            self.time.saturating_sub(now - self.started)
        }
    }

    /// Tells a search, as it reports its work, whether it is within `share` and the search's time.
    pub fn timer(&self, share: Duration) -> impl FnMut(usize) -> bool {
        let (started, mut unchecked) = (self.clock.now(), 0);
        move |work| {
            unchecked += work + 1;
            unchecked < CLOCK_INTERVAL || {
                unchecked = 0;
                self.clock.now() - started < share && !self.time_left().is_zero()
            }
        }
    }

    fn update(&self, change: impl FnOnce(&mut Findings)) {
        let mut findings = lock(&self.findings);
        change(&mut findings);
        self.is_stopped.fetch_or(findings.are_complete(), Ordering::Relaxed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What [`solve`](crate::solve) found out. The moves go on from the position that it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// A win, proved to be as short as any.
    Optimal(Vec<Move>),
    /// A win, perhaps not the shortest.
    Solved(Vec<Move>),
    /// It is proved that nothing wins.
    Unwinnable,
    /// Time ran out with no win and no proof.
    Unknown,
}

impl Answer {
    /// The winning moves, if there are any.
    pub fn moves(&self) -> Option<&[Move]> {
        match self {
            Self::Optimal(moves) | Self::Solved(moves) => Some(moves),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

/// The best win, and a lower bound on the length of any.
#[derive(Debug, Clone)]
pub struct Findings {
    win: Option<Vec<Move>>,
    /// It is `usize::MAX` if nothing wins.
    at_least: usize,
}

impl Findings {
    pub const UNWINNABLE: Self = Self { win: None, at_least: usize::MAX };
    pub const WON: Self = Self { win: Some(Vec::new()), at_least: 0 };

    /// The shortest that was found.
    pub fn win(&self) -> Option<&[Move]> {
        self.win.as_deref()
    }

    /// It is proved that no win has fewer moves. There is no such number if nothing wins.
    pub fn at_least(&self) -> Option<usize> {
        (self.at_least < usize::MAX).then_some(self.at_least)
    }

    /// The length that a win must be under to be of use.
    pub fn to_beat(&self) -> usize {
        self.win().map_or(usize::MAX, <[Move]>::len)
    }

    /// Whether nothing is left to find out.
    pub fn are_complete(&self) -> bool {
        self.at_least >= self.to_beat()
    }

    pub fn add_win(&mut self, moves: Vec<Move>) {
        if moves.len() < self.to_beat() {
            self.win = Some(moves);
        }
    }

    pub fn into_answer(self) -> Answer {
        match (self.are_complete(), self.win) {
            (true, Some(moves)) => Answer::Optimal(moves),
            (false, Some(moves)) => Answer::Solved(moves),
            (true, None) => Answer::Unwinnable,
            (false, None) => Answer::Unknown,
        }
    }
}
