//! The clock of a replay.

use std::time::{Duration, Instant};

use crate::sim::{Event, History};
use crate::tui::context::Context;

/// The shortest time between two frames of a replay. Faster ones play several moves a frame.
pub const FRAME: Duration = Duration::from_millis(16);
/// The most time that a replay makes up for, after a dialog, a suspension or a slow frame.
const LONGEST_LAG: Duration = Duration::from_millis(50);
/// A moment to take in the map before it starts to move.
pub const LEAD_IN: Duration = Duration::from_millis(600);
/// The cells looked at between two checks for a key: some milliseconds' worth.
const SLICE: usize = 16_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replay {
    Paused,
    Playing {
        next_move: Instant,
        next_frame: Instant,
    },
    /// On the way to the end since this time, in slices, so that keys are still heard.
    Rushing(Instant),
}

impl Replay {
    pub fn is_running(self) -> bool {
        self != Self::Paused
    }

    /// Playing if there is a move ahead, and otherwise paused.
    pub fn playing(history: &History, context: &Context) -> Self {
        if !history.can_go_forward() {
            return Self::Paused;
        }
        let interval = context.speed.interval();
        let delay = match history.game().turns() {
            0 => LEAD_IN.min(5 * interval).max(interval),
            _ => interval,
        };
        Self::Playing { next_move: context.now + delay, next_frame: context.now }
    }

    /// Takes up a new speed without waiting out the old one.
    pub fn retime(&mut self, context: &Context) {
        if let Self::Playing { next_move, .. } = self {
            *next_move = (*next_move).min(context.now + context.speed.interval());
        }
    }

    pub fn deadline(self) -> Option<Instant> {
        match self {
            Self::Paused => None,
            Self::Playing { next_move, next_frame } => Some(next_move.max(next_frame)),
            Self::Rushing(since) => Some(since),
        }
    }

    /// Plays the moves that are due, and returns what the last of them did.
    pub fn advance(&mut self, history: &mut History, context: &Context) -> Option<Event> {
        let due = self.take_due_moves(context).min((SLICE / history.game().turn_cost()).max(1));
        let last = (0..due).map_while(|_| history.forward()).last();
        if !history.can_go_forward() {
            *self = Self::Paused;
        }
        last
    }

    fn take_due_moves(&mut self, context: &Context) -> usize {
        match self {
            Self::Playing { next_move, next_frame } if *next_move <= context.now => {
                let interval = context.speed.interval();
                let lag = (context.now - *next_move).min(LONGEST_LAG);
                let due = lag.div_duration_f64(interval) as u32 + 1;
                *next_move = context.now + (due * interval).saturating_sub(lag);
                *next_frame = context.now + FRAME;
                due as usize
            }
            Self::Paused | Self::Playing { .. } => 0,
            Self::Rushing(_) => usize::MAX,
        }
    }
}
