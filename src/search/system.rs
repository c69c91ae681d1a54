//! The operating system's clock and threads, and the library's searches that run on them.
//!
//! Nothing else below the host may use either, because a browser has neither.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use super::solver::{Answer, Solver, Threads};
use crate::base::clock::{Clock, Instant};
use crate::rules::crease::{Solution, Strip};
use crate::rules::sim::Game;

/// With more than this, threads wait so long for a core that they overrun the time.
const MAX_THREADS_PER_CORE: usize = 4;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Instant {
        static STARTED: LazyLock<std::time::Instant> = LazyLock::new(std::time::Instant::now);
        Instant::default() + STARTED.elapsed()
    }
}

/// As many threads as are asked for, or else one for each core.
pub struct SystemThreads(pub Option<NonZero<usize>>);

impl Threads for SystemThreads {
    fn count(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        self.0.map_or(cores, |wanted| wanted.get().min(MAX_THREADS_PER_CORE * cores))
    }

    fn run(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for number in 1..count {
                // A search can do without a thread that the system refuses.
                _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
            }
            work(0);
        });
    }
}

impl Solver<'_> {
    /// On every core, until the time is up.
    pub const SYSTEM: Self =
        Self { clock: &SystemClock, threads: &SystemThreads(None), is_cancelled: &|| false };
}

/// Searches for the shortest win, on every core and in under 1 GiB. It returns when it has a
/// proof, or when `time` is up. Which of several wins it gives may differ from call to call.
///
/// ```
/// use std::time::Duration;
///
/// let level: beast::Level = "#####\n#O  #\n# ~ #\n#  H#\n#####".parse()?;
/// let answer = beast::solve(&level.start(), Duration::from_secs(5));
/// assert!(matches!(answer, beast::Answer::Optimal(moves) if moves.len() == 3));
/// # Ok::<(), beast::Error>(())
/// ```
pub fn solve(game: &Game, time: Duration) -> Answer {
    Solver::SYSTEM.solve(game, time)
}

impl Strip {
    /// The greatest reward, or the best found when `time` runs out. It uses one thread, and well
    /// under 1 GiB.
    pub fn solve(&self, time: Duration) -> Solution {
        self.solve_until(&mut Solver::SYSTEM.stops_after(time))
    }
}
