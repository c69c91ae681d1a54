//! How wide the next beam should be, and where it should start.

use std::time::Duration;

const FIRST_WIDTH: usize = 100;
const MAX_WIDTH: usize = 1 << 20;

/// Chooses each beam so that the time is used, and none is cut off unfinished.
#[derive(Default)]
pub struct BeamPlan {
    /// The last beam from the start: its width, and how long it took.
    widest: Option<(usize, Duration)>,
}

impl BeamPlan {
    /// Takes note of a beam that ran from the start.
    pub fn record(&mut self, width: usize, took: Duration) {
        self.widest = Some((width, took));
    }

    /// How many moves of the best win, which has `length`, to keep; and the width to go on with.
    pub fn next(&self, time_left: Duration, length: usize, chance: u64) -> (usize, usize) {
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
        (kept, (width as usize).clamp(1, MAX_WIDTH))
    }
}
