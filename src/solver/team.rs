//! Shares out the time. Each thread runs ever wider beams of its own, all against the best win so
//! far, and the first gives part of its time to the proof.
//!
//! Beams that differ only by chance give wins of quite different lengths, so the best of several
//! is worth about as much as one beam that is as wide as all of them, and needs no coordination.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::beam::Beam;
use super::proof::{Finding, Proof};
use super::search_board::scramble;
use super::{Answer, Effort};
use crate::sim::{Game, Move, Status, Tile};

/// Growing tables can briefly take twice these.
const PROOF_MEMORY: usize = 320 << 20;
const BEAM_MEMORY: usize = 320 << 20;
/// For each thread's own copies of the map.
const MAP_MEMORY: usize = 128 << 20;
/// With more, threads wait so long for a core that they overrun the time.
const MOST_THREADS_A_CORE: usize = 4;
const FIRST_WIDTH: usize = 100;
const GREATEST_WIDTH: usize = 1 << 20;
/// How many creatures a search handles between two readings of the clock.
const CLOCK_INTERVAL: usize = 4096;
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

struct Team<'a> {
    game: &'a Game,
    started: Instant,
    time: Duration,
    answer: Mutex<Answer>,
    is_done: AtomicBool,
    caller: Thread,
}

pub fn solve(game: &Game, effort: Effort, mut watch: impl FnMut(Option<usize>) -> bool) -> Answer {
    let started = Instant::now();
    match game.status() {
        Status::Won => return Answer::Optimal(Vec::new()),
        Status::Playing if game.board().grid().cells().any(|(_, tile)| tile == Tile::Block) => {}
        // Only a block can crush.
        _ => return Answer::Unwinnable,
    }
    let team = Team {
        game,
        started,
        time: effort.time,
        answer: Mutex::new(Answer::Unknown),
        is_done: AtomicBool::new(false),
        caller: thread::current(),
    };
    let workers = effort
        .threads
        .get()
        .min(MOST_THREADS_A_CORE * Effort::within(effort.time).threads.get())
        .min(MAP_MEMORY / (8 * game.board().footprint() + (256 << 10)))
        .max(1);
    thread::scope(|scope| {
        let team = &team;
        let spawn = |number| {
            thread::Builder::new()
                .spawn_scoped(scope, move || team.work(number, BEAM_MEMORY / workers))
        };
        if (0..workers).map_while(|number| spawn(number).ok()).count() == 0 {
            team.work(0, BEAM_MEMORY);
        }
        while !team.time_left().is_zero() && watch(team.best().map(|moves| moves.len())) {
            thread::park_timeout(WATCH_INTERVAL.min(team.time_left()));
        }
        team.is_done.store(true, Ordering::Relaxed);
    });
    team.answer.into_inner().unwrap_or_else(PoisonError::into_inner)
}

impl Team<'_> {
    fn work(&self, number: usize, memory: usize) {
        let mut proof = (number == 0).then(|| Proof::new(self.game, PROOF_MEMORY));
        let mut plan = Plan::default();
        for round in 0.. {
            if self.time_left().is_zero() {
                break;
            }
            let salt = scramble((number as u64) << 32 | round);
            let best = self.best();
            let (kept, width) =
                plan.next(self.time_left(), best.as_deref().map_or(0, <[Move]>::len), salt);
            let opening = &best.as_deref().unwrap_or_default()[..kept];
            let shorter_than = best.as_ref().map_or(usize::MAX, |moves| moves.len() - kept);

            let started = Instant::now();
            let mut position = self.game.clone();
            position.play_all(opening);
            if let Some(ending) = (Beam { width, shorter_than, salt, memory })
                .search(&position, self.timer(Duration::MAX))
            {
                self.offer([opening, &ending].concat());
            }
            if kept == 0 {
                plan.widest = Some((width, started.elapsed()));
            }
            proof = proof.and_then(|proof| self.prove(proof, started.elapsed()));
        }
    }

    /// Gives the proof time in proportion to a beam's. Returns it if it is worth keeping.
    fn prove(&self, mut proof: Proof, beam_took: Duration) -> Option<Proof> {
        let bound = self.best().map(|moves| moves.len());
        let share = match bound {
            Some(length) if !proof.is_hopeful(length) => beam_took / 32,
            Some(_) => 4 * beam_took,
            None => beam_took,
        };
        let proved = match proof
            .advance(bound.unwrap_or(usize::MAX), self.timer(share.max(Duration::from_millis(1))))
        {
            Finding::Unfinished => return Some(proof),
            Finding::OutOfMemory => return None,
            Finding::Shortest(moves) => self.offer(moves),
            Finding::NothingShorter => true,
        };
        if proved {
            let mut answer = self.answer.lock().unwrap_or_else(PoisonError::into_inner);
            *answer =
                answer.moves().map_or(Answer::Unwinnable, |moves| Answer::Optimal(moves.to_vec()));
            self.is_done.store(true, Ordering::Relaxed);
            self.caller.unpark();
        }
        None
    }

    /// Every win passes through here, and counts only if the simulation agrees that it is one.
    fn offer(&self, moves: Vec<Move>) -> bool {
        let wins = self.game.clone().play_all(&moves) == Status::Won;
        debug_assert!(wins, "the search and the simulation disagree");
        let mut answer = self.answer.lock().unwrap_or_else(PoisonError::into_inner);
        if wins && answer.moves().is_none_or(|best| moves.len() < best.len()) {
            *answer = Answer::Solved(moves);
        }
        wins
    }

    fn best(&self) -> Option<Vec<Move>> {
        self.answer.lock().unwrap_or_else(PoisonError::into_inner).moves().map(<[Move]>::to_vec)
    }

    fn time_left(&self) -> Duration {
        if self.is_done.load(Ordering::Relaxed) {
            Duration::ZERO
        } else {
            self.time.saturating_sub(self.started.elapsed())
        }
    }

    /// Tells a search, as it reports its work, whether it is within `share` and the team's time.
    fn timer(&self, share: Duration) -> impl FnMut(usize) -> bool {
        let (started, mut unchecked) = (Instant::now(), 0);
        move |work| {
            unchecked += work + 1;
            unchecked < CLOCK_INTERVAL || {
                unchecked = 0;
                started.elapsed() < share && !self.time_left().is_zero()
            }
        }
    }
}

/// Chooses each beam so that the time is used, and none is cut off unfinished.
#[derive(Default)]
struct Plan {
    /// The last beam from the start: its width, and how long it took.
    widest: Option<(usize, Duration)>,
}

impl Plan {
    /// How many moves of the best win, which has `length`, to keep; and the width to go on with.
    fn next(&self, time_left: Duration, length: usize, chance: u64) -> (usize, usize) {
        let Some((width, took)) = self.widest else { return (0, FIRST_WIDTH) };
        let affordable =
            width as f64 * time_left.div_duration_f64(took.max(Duration::from_micros(1)));
        let (kept, width) = match affordable / width as f64 {
            // Quadrupling costs a third more than going straight to the widest, and gives wins
            // early.
            24.0.. => (0, 4.0 * width as f64),
            2.5.. => (0, 0.6 * affordable),
            _ if length < 2 => (0, 0.6 * affordable),
            // The rest goes on better endings to the best win.
            _ => {
                let kept = length / 4 + chance as usize % (length / 2);
                (kept, 0.4 * affordable * length as f64 / (length - kept) as f64)
            }
        };
        (kept, (width as usize).clamp(1, GREATEST_WIDTH))
    }
}
