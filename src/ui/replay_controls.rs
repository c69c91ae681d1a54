//! The clock and the controls of a replay, for both the turn-based game and the arcade.

use std::time::Duration;

use super::context::Context;
use super::keys::InReplay;
use crate::base::clock::Instant;
use crate::model::play::{Race, Session};
use crate::rules::arcade::{RecordedGame, TICKS_PER_SECOND, Tick};
use crate::rules::sim::Report;
use crate::ui::settings::Speed;

/// The shortest time between two frames. A faster replay takes several steps a frame.
const FRAME: Duration = Duration::from_millis(16);
/// The most time that a replay makes up for, after a dialog, a suspension or a slow frame.
const LONGEST_LAG: Duration = Duration::from_millis(50);
/// A moment to take in the map before it starts to move.
const LEAD_IN: Duration = Duration::from_millis(600);
const READING_TIME: Duration = Duration::from_millis(1500);

/// A game that can be replayed in steps: turns, or the ticks of the arcade's clock.
pub trait Replay {
    fn step_length(speed: Speed) -> Duration;
    fn is_at_start(&self) -> bool;
    fn is_at_end(&self) -> bool;
    /// The steps until there is something new to see.
    fn steps_to_change(&self) -> u32;
    /// Takes `steps`, or fewer if that would be slow. Returns the last thing that happened.
    fn advance(&mut self, steps: u32) -> Option<Report>;
    fn step_back(&mut self);
    fn rewind(&mut self);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplayControls {
    Paused,
    Playing {
        /// When the latest step was due.
        since: Instant,
        step_length: Duration,
        next_frame: Instant,
    },
    /// Going to the end since this time, a little at each tick, so that keys still work.
    Skipping(Instant),
}

impl ReplayControls {
    /// As a replay opens: playing, or skipping if the player asked for that.
    pub fn opening(replay: &impl Replay, context: &Context) -> Self {
        let skipping = context.skips_replays.then_some(Self::Skipping(context.now));
        skipping.unwrap_or_else(|| Self::playing(replay, context))
    }

    /// Playing if there is a step ahead, and otherwise paused.
    pub fn playing<R: Replay>(replay: &R, context: &Context) -> Self {
        if replay.is_at_end() {
            return Self::Paused;
        }
        let step_length = R::step_length(context.speed);
        let lead_in = LEAD_IN.min(5 * context.speed.interval()).saturating_sub(step_length);
        let since = if replay.is_at_start() { context.now + lead_in } else { context.now };
        Self::Playing { since, step_length, next_frame: context.now }
    }

    /// For a lesson: after time to read its note, and at half the speed.
    pub fn slowed(mut self) -> Self {
        if let Self::Playing { since, step_length, .. } = &mut self {
            (*since, *step_length) = (*since + READING_TIME, 2 * *step_length);
        }
        self
    }

    pub fn is_running(self) -> bool {
        self != Self::Paused
    }

    pub fn deadline(self, replay: &impl Replay) -> Option<Instant> {
        match self {
            Self::Paused => None,
            Self::Playing { since, step_length, next_frame } => {
                Some(next_frame.max(since + step_length * replay.steps_to_change()))
            }
            Self::Skipping(since) => Some(since),
        }
    }

    /// Takes the steps that are due, and returns the last thing that happened.
    pub fn tick<R: Replay>(&mut self, replay: &mut R, now: Instant) -> Option<Report> {
        let due = match self {
            Self::Paused => return None,
            Self::Playing { since, step_length, next_frame } => {
                let most = *step_length * replay.steps_to_change() + LONGEST_LAG;
                let passed = (now - *since).min(most);
                let due = (passed.as_nanos() / step_length.as_nanos().max(1)) as u32;
                if due > 0 {
                    *since = now - passed.saturating_sub(*step_length * due);
                    *next_frame = now + FRAME;
                }
                due
            }
            Self::Skipping(_) => u32::MAX,
        };
        let event = replay.advance(due);
        if replay.is_at_end() {
            *self = Self::Paused;
        }
        event
    }

    /// Does what a replay key asks, and returns what happened if that took a step.
    pub fn control<R: Replay>(
        &mut self,
        action: InReplay,
        replay: &mut R,
        context: &mut Context,
    ) -> Option<Report> {
        let was = std::mem::replace(self, Self::Paused);
        match action {
            InReplay::Pause if was.is_running() => {}
            InReplay::Pause => {
                if replay.is_at_end() {
                    replay.rewind();
                }
                *self = Self::playing(replay, context);
            }
            InReplay::StepBack => replay.step_back(),
            InReplay::StepForward => return replay.advance(replay.steps_to_change()),
            InReplay::Faster | InReplay::Slower => {
                let factor = if action == InReplay::Faster { 2.0 } else { 0.5 };
                context.speed = context.speed.times(factor);
                *self = was;
                if let Self::Playing { since, step_length, .. } = self {
                    (*since, *step_length) = (context.now, R::step_length(context.speed));
                }
            }
            InReplay::ToStart => replay.rewind(),
            InReplay::ToEnd => {
                *self = Self::Skipping(context.now);
                return self.tick(replay, context.now);
            }
        }
        None
    }
}

impl Replay for Session {
    fn step_length(speed: Speed) -> Duration {
        speed.interval()
    }

    fn is_at_start(&self) -> bool {
        self.game().turns() == 0
    }

    fn is_at_end(&self) -> bool {
        !self.history().can_go_forward()
    }

    fn steps_to_change(&self) -> u32 {
        1
    }

    fn advance(&mut self, steps: u32) -> Option<Report> {
        self.forward(steps as usize)
    }

    fn step_back(&mut self) {
        self.go_to(self.history().turn().saturating_sub(1));
    }

    fn rewind(&mut self) {
        self.restart_replay();
    }
}

impl Replay for Race {
    /// There are two lines to follow.
    fn step_length(speed: Speed) -> Duration {
        2 * speed.interval()
    }

    fn is_at_start(&self) -> bool {
        self.turn() == 0
    }

    fn is_at_end(&self) -> bool {
        self.turn() == self.length()
    }

    fn steps_to_change(&self) -> u32 {
        1
    }

    fn advance(&mut self, steps: u32) -> Option<Report> {
        self.forward(steps as usize)
    }

    fn step_back(&mut self) {
        self.go_to(self.turn().saturating_sub(1));
    }

    fn rewind(&mut self) {
        self.go_to(0);
    }
}

impl Replay for RecordedGame {
    /// The usual speed is real time.
    fn step_length(speed: Speed) -> Duration {
        (Duration::from_secs(1) / TICKS_PER_SECOND).div_f64(speed.relative())
    }

    fn is_at_start(&self) -> bool {
        self.game().now() == 0
    }

    fn is_at_end(&self) -> bool {
        RecordedGame::is_at_end(self)
    }

    fn steps_to_change(&self) -> u32 {
        self.next_frame().saturating_sub(self.game().now()).max(1)
    }

    fn advance(&mut self, steps: Tick) -> Option<Report> {
        const LONGEST_WITHOUT_SEEKING: Tick = 10 * 60 * TICKS_PER_SECOND;
        let time = self.game().now().saturating_add(steps);
        if steps > LONGEST_WITHOUT_SEEKING {
            self.seek(time);
        }
        Some(self.play_to(time)).filter(|report| *report != Report::default())
    }

    fn step_back(&mut self) {
        self.seek(self.game().now().saturating_sub(TICKS_PER_SECOND));
    }

    fn rewind(&mut self) {
        self.seek(0);
    }
}
