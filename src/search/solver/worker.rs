//! One thread's part in a search. It runs ever wider beams against the best win so far, and after
//! each gives the proofs a share of time that depends on whether they look able to finish.
//!
//! Beams that differ only by chance mostly find the same win, so the threads' beams also differ in
//! how many alike positions they keep. They share nothing but the best win.

use std::time::Duration;

use super::beam::Beam;
use super::breadth_first::{BreadthFirst, SearchProgress};
use super::depth_first::{DepthFirst, Halt};
use super::search_board::scramble;
use super::shared::SharedSearch;

/// Values for [`Beam::alike`]. Each finds wins that the other misses, so the threads alternate.
const ALIKE: [u8; 2] = [3, 200];
const BREADTH_FIRST_MEMORY: usize = 320 << 20;
/// Starting a proof again costs a little, so it is never given less time than this.
const MIN_SHARE: Duration = Duration::from_millis(1);

pub struct Worker<'a, 'b> {
    shared: &'a SharedSearch<'b>,
    number: u64,
    beam_memory: usize,
    plan: BeamPlan,
    /// Its searches are each deeper than the last.
    depth_first: DepthFirst,
    depth_first_took: Duration,
    /// Only the first worker has one, and only until its memory runs out.
    breadth_first: Option<BreadthFirst>,
}

impl<'a, 'b> Worker<'a, 'b> {
    pub fn new(shared: &'a SharedSearch<'b>, number: u64, beam_memory: usize) -> Self {
        Self {
            shared,
            number,
            beam_memory,
            plan: BeamPlan::default(),
            depth_first: DepthFirst::new(shared.game, scramble(number)),
            depth_first_took: Duration::ZERO,
            breadth_first: (number == 0)
                .then(|| BreadthFirst::new(shared.game, BREADTH_FIRST_MEMORY)),
        }
    }

    pub fn run(mut self) {
        for round in (0..).take_while(|_| !self.shared.time_left().is_zero()) {
            let beam_took = self.run_beam(scramble(self.number << 32 | round));
            self.run_breadth_first(beam_took);
            self.run_depth_first(beam_took);
        }
    }

    /// Returns how long it took.
    fn run_beam(&mut self, salt: u64) -> Duration {
        let (shared, started) = (self.shared, self.shared.clock.now());
        let findings = shared.findings();
        let best = findings.win().unwrap_or_default();
        let time = if self.may_prove() { shared.time_left() / 6 } else { shared.time_left() };
        let mut next = self.plan.next(time, best.len(), salt);
        let (kept, width) = (next.kept, next.width);

        let mut position = shared.game.clone();
        position.play_all(&best[..kept]);
        let shorter_than = findings.to_beat() - kept;
        let alike = ALIKE[if kept == 0 { self.number } else { salt >> 32 } as usize % ALIKE.len()];
        let beam = Beam { width, alike, shorter_than, salt, memory: self.beam_memory };
        let mut widen = |positions, turns| {
            next.pace
                .as_mut()
                .map_or(0, |pace| pace.width(shared.clock.now() - started, positions, turns))
        };
        if let Some(ending) = beam.search(&position, &mut widen, &mut shared.timer(Duration::MAX)) {
            shared.offer([&best[..kept], &ending].concat());
        }
        let took = shared.clock.now() - started;
        self.plan.record(&next, took);
        took
    }

    fn run_breadth_first(&mut self, beam_took: Duration) {
        let (shared, Some(search)) = (self.shared, &mut self.breadth_first) else { return };
        let findings = shared.findings();
        let share = match findings.win() {
            // Only this search can prove that nothing wins.
            None => 2 * beam_took,
            Some(win) if search.is_hopeful(win.len()) => 4 * beam_took,
            Some(_) => beam_took / 32,
        };
        let progress = search.advance(findings.to_beat(), &mut shared.timer(share.max(MIN_SHARE)));
        shared.rule_out_fewer_than(search.fewest_turns().min(findings.to_beat()));
        match progress {
            SearchProgress::Unfinished => return,
            SearchProgress::OutOfMemory => {}
            SearchProgress::Shortest(moves) => shared.offer(moves),
            SearchProgress::NothingShorter => shared.rule_out_fewer_than(findings.to_beat()),
        }
        self.breadth_first = None;
    }

    fn run_depth_first(&mut self, beam_took: Duration) {
        let (shared, until_now) = (self.shared, self.depth_first_took);
        while !shared.time_left().is_zero() {
            let findings = shared.findings();
            let share = match findings.win() {
                None => beam_took / 2,
                Some(_) if self.may_prove() => 8 * beam_took,
                Some(_) => beam_took / 32,
            };
            let share = share.max(MIN_SHARE).saturating_sub(self.depth_first_took - until_now);
            // The search that would end the proof rules out all that the one before it does.
            let skip = |turns| if turns + 2 == findings.to_beat() { turns + 1 } else { turns };
            let turns = findings.at_least().and_then(|turns| self.depth_first.depth(skip(turns)));
            let Some(turns) = turns.filter(|_| !share.is_zero()) else { return };

            let (started, dead_ends, mut timer) =
                (shared.clock.now(), shared.dead_ends(), shared.timer(share));
            let mut keep_going = |work| timer(work) && !dead_ends.is_outgrown();
            let result = self.depth_first.rule_out(turns, &dead_ends, &mut keep_going);
            self.depth_first_took += shared.clock.now() - started;
            match result {
                Ok(()) => shared.rule_out_fewer_than(usize::from(turns) + 1),
                Err(Halt::Won(moves)) => shared.offer(moves),
                Err(Halt::Stopped) => {}
            }
        }
    }

    /// Whether depth-first search may get as deep as the best win in time. Each depth takes
    /// about four times as long as the last, but this assumes two, as the best win often shrinks.
    fn may_prove(&self) -> bool {
        let findings = self.shared.findings();
        let (Some(win), Some(at_least)) = (findings.win(), findings.at_least()) else {
            return false;
        };
        let searches_left = win.len().saturating_sub(at_least).min(1000) as i32;
        let so_far = self.depth_first_took.max(MIN_SHARE).as_secs_f64();
        self.depth_first.depth(win.len() - 1).is_some()
            && so_far * 2f64.powi(searches_left) < 4.0 * self.shared.time.as_secs_f64()
    }
}

const FIRST_WIDTH: usize = 100;
const MAX_WIDTH: usize = 1 << 20;
/// Beams of a fixed width give wins early, but add nothing to the last one. They go on until one
/// takes this part of the time that is left.
const EARLY_SHARE: u32 = 48;

/// Where the next beam should start, and how wide it should be at each turn.
///
/// Some quick beams come first, then one that takes most of the time, then new endings to the best
/// win.
#[derive(Default)]
struct BeamPlan {
    /// The width of the last beam from the start that had a fixed one, and how long it took.
    widest: Option<(usize, Duration)>,
    /// How long the last paced beam from the start took.
    paced_for: Duration,
}

struct NextBeam {
    /// How many moves of the best win it keeps.
    kept: usize,
    /// Its width, or the least that the pace may set.
    width: usize,
    pace: Option<Pace>,
}

impl BeamPlan {
    /// `length` is that of the best win, or 0 without one.
    fn next(&self, time: Duration, length: usize, chance: u64) -> NextBeam {
        let fixed = |width: usize| NextBeam { kept: 0, width: width.min(MAX_WIDTH), pace: None };
        let paced = |kept, time| NextBeam {
            kept,
            width: FIRST_WIDTH,
            pace: Some(Pace { time, spent: Duration::ZERO }),
        };
        let Some((width, took)) = self.widest else { return fixed(FIRST_WIDTH) };
        if took < time / EARLY_SHARE && width < MAX_WIDTH {
            fixed(4 * width)
        } else if length < 2 {
            // With no win there is no telling how many turns the time must last.
            let growth = 0.6 * time.div_duration_f64(took.max(Duration::from_micros(1)));
            fixed(((width as f64 * growth.min(4.0)) as usize).max(1))
        } else if time < self.paced_for {
            paced(length / 4 + chance as usize % (length / 2), time / 2)
        } else {
            paced(0, time - time / 16)
        }
    }

    fn record(&mut self, beam: &NextBeam, took: Duration) {
        match beam.pace {
            None => self.widest = Some((beam.width, took)),
            Some(_) if beam.kept == 0 => self.paced_for = took,
            Some(_) => {}
        }
    }
}

/// Shares a beam's time evenly among its turns, so that it is neither early nor cut off.
struct Pace {
    time: Duration,
    /// When the turn before ended.
    spent: Duration,
}

impl Pace {
    /// The width for the next turn, after one that had `positions` and ended when the beam had
    /// `spent` so long.
    fn width(&mut self, spent: Duration, positions: usize, turns_left: usize) -> usize {
        let before = std::mem::replace(&mut self.spent, spent);
        let took = (self.spent - before).max(Duration::from_nanos(1));
        let growth =
            self.time.saturating_sub(self.spent).div_duration_f64(took) / turns_left as f64;
        ((positions as f64 * growth) as usize).min(MAX_WIDTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const BEST: usize = 40;

    /// Plans a beam with `time` left, and records that it `took` so long.
    fn run(plan: &mut BeamPlan, time: Duration, length: usize, took: Duration) -> NextBeam {
        let beam = plan.next(time, length, 7);
        plan.record(&beam, took);
        beam
    }

    #[test]
    fn quick_beams_come_first_then_a_long_one_then_endings() {
        let mut plan = BeamPlan::default();
        let beams = [
            run(&mut plan, SECOND, 0, SECOND / 100),
            run(&mut plan, SECOND, BEST, SECOND / 25),
            run(&mut plan, SECOND, BEST, SECOND * 9 / 10),
            run(&mut plan, SECOND / 10, BEST, SECOND / 20),
        ];
        assert_eq!(
            beams.map(|beam| (beam.kept, beam.width, beam.pace.map(|pace| pace.time))),
            [
                (0, FIRST_WIDTH, None),
                (0, 4 * FIRST_WIDTH, None),
                (0, FIRST_WIDTH, Some(SECOND * 15 / 16)),
                (17, FIRST_WIDTH, Some(SECOND / 20)),
            ]
        );
    }

    #[test]
    fn without_a_win_a_beam_is_narrowed_to_fit_the_time() {
        let mut plan = BeamPlan::default();
        run(&mut plan, 3 * SECOND, 0, 2 * SECOND);
        let beam = plan.next(SECOND, 0, 7);
        assert_eq!((beam.kept, beam.width, beam.pace.is_some()), (0, 30, false));
    }
}
