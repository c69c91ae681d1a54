//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::sim::Game;

const DELAY: Duration = Duration::from_secs(1);
/// The cells that a game looks at between two glances at the clock.
const SLICE: usize = 4_000_000;

/// Appears after a moment, only if standard error is a terminal, and leaves no trace.
pub struct Progress {
    label: &'static str,
    length: u64,
    started: Instant,
    next_glance: usize,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn of_turns(most: usize) -> Self {
        Self::new("turn {human_pos} of {human_len}", most as u64)
    }

    /// Counted in seconds.
    pub fn of_time(most: Duration) -> Self {
        Self::new("searching, {pos} of {len} s{msg}", most.as_secs())
    }

    fn new(label: &'static str, length: u64) -> Self {
        Self { label, length, started: Instant::now(), next_glance: 0, bar: None }
    }

    /// Cheap enough to call after every turn.
    pub fn follow(&mut self, game: &Game) {
        if game.turns() >= self.next_glance {
            self.next_glance = game.turns() + SLICE / game.turn_cost();
            self.show(game.turns() as u64);
        }
    }

    pub fn say(&self, words: String) {
        if let Some(bar) = self.bar.as_ref().filter(|bar| bar.message() != words) {
            bar.set_message(words);
        }
    }

    pub fn show(&mut self, position: u64) {
        if self.bar.is_none() && self.started.elapsed() >= DELAY {
            let style =
                ProgressStyle::with_template(&format!("{} [{{bar:16}}] Ctrl-C stops", self.label));
            let style =
                style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
            self.bar = Some(ProgressBar::new(self.length).with_style(style));
        }
        if let Some(bar) = self.bar.as_ref().filter(|bar| bar.position() != position) {
            bar.set_position(position);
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
