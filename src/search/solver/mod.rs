//! Finding wins, proving them shortest and giving hints.

mod beam;
mod bound;
mod breadth_first;
mod depth_first;
mod hint;
mod positions;
mod search_board;
mod shared;
mod survey;
#[cfg(test)]
mod tests;
mod worker;

use std::time::Duration;

use crate::base::clock::Clock;
use crate::rules::sim::{Game, Status, Tile};
pub use beam::Beam;
use bound::Bound;
pub use hint::{Hint, LineResult, Undos};
use search_board::SearchBoard;
use shared::SharedSearch;
pub use shared::{Answer, Findings};
pub use survey::Survey;
use worker::Worker;

/// For all the beams together.
const BEAM_MEMORY: usize = 256 << 20;
/// For each thread's own copies of the map.
const MAP_MEMORY: usize = 128 << 20;
/// What a thread needs of that on any map, most of it for tours.
const SEARCH_MEMORY: usize = 2 << 20;

/// The threads that a search may use.
pub trait Threads: Sync {
    /// How many there are, with the caller's own.
    fn count(&self) -> usize;

    /// Calls `work` with 0 on this thread, and with each other number below `count` on a thread of
    /// its own, if one can be had. Returns when all have ended.
    fn run(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}

/// Only the thread that calls.
pub struct OneThread;

impl Threads for OneThread {
    fn count(&self) -> usize {
        1
    }

    fn run(&self, _count: usize, work: &(dyn Fn(usize) + Sync)) {
        work(0);
    }
}

/// All that a search takes from its caller.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub clock: &'a dyn Clock,
    pub threads: &'a dyn Threads,
    /// Asked every few milliseconds. Once it has said yes, it must go on saying so.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Solver<'_> {
    /// Searches for the shortest win, until there is a proof or `time` is up.
    pub fn solve(self, game: &Game, time: Duration) -> Answer {
        self.search(game, time, |_| true).into_answer()
    }

    /// The same, but it stops at any win.
    pub fn find_any_win(self, game: &Game, time: Duration) -> Answer {
        self.search(game, time, |findings| findings.win().is_none()).into_answer()
    }

    /// `watch` is shown the findings every few milliseconds, and says whether to go on.
    pub fn search(
        self,
        game: &Game,
        time: Duration,
        mut watch: impl FnMut(&Findings) -> bool + Send,
    ) -> Findings {
        match game.status() {
            Status::Won => return Findings::WON,
            Status::Playing
                if game.board().grid().places_where(Tile::is_pushable).next().is_some() => {}
            // Only a block can crush.
            _ => return Findings::UNWINNABLE,
        }
        let watch = move |findings: &Findings| watch(findings) && !(self.is_cancelled)();
        let shared = SharedSearch::new(game, self.clock, time, Box::new(watch));
        let board = SearchBoard::new(game);
        shared.rule_out_fewer_than(Bound::new(&board).fewest_turns(&board));

        let most_workers = MAP_MEMORY / (16 * game.board().footprint() + SEARCH_MEMORY);
        let workers = self.threads.count().min(most_workers).max(1);
        let work = |number| Worker::new(&shared, number as u64, BEAM_MEMORY / workers).run();
        self.threads.run(workers, &work);
        shared.findings()
    }

    /// Says whether `time` has passed since this call, or the search is cancelled.
    pub fn stops_after(self, time: Duration) -> impl Fn() -> bool {
        let end = self.clock.now() + time;
        move || self.clock.now() >= end || (self.is_cancelled)()
    }
}
