//! A progress bar for the rare game that takes long to judge.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::sim::Game;

const DELAY: Duration = Duration::from_secs(1);
/// The cells looked at between two glances at the clock.
const SLICE: usize = 4_000_000;

/// Appears after a moment, only if standard error is a terminal, and leaves no trace.
pub struct Progress {
    most_turns: usize,
    started: Instant,
    next_glance: usize,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(most_turns: usize) -> Self {
        Self { most_turns, started: Instant::now(), next_glance: 0, bar: None }
    }

    /// Cheap enough to call after every turn.
    pub fn update(&mut self, game: &Game) {
        if game.turns() < self.next_glance {
            return;
        }
        self.next_glance = game.turns() + SLICE / game.turn_cost();
        if self.started.elapsed() >= DELAY {
            self.bar.get_or_insert_with(|| bar(self.most_turns)).set_position(game.turns() as u64);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

fn bar(length: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("turn {human_pos} of {human_len} [{wide_bar}] Ctrl-C cancels");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(length as u64).with_style(style)
}
