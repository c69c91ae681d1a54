//! The streak, for a screen that may be open when midnight passes.

use crate::model::play::Streak;
use crate::ui::prelude::*;

/// How often the date is looked at. A timer set for midnight would miss it if the computer slept.
const DATE_CHECK: Duration = Duration::from_secs(60);

pub struct LiveStreak {
    pub streak: Streak,
    pub next_check: Instant,
}

impl LiveStreak {
    pub fn load(context: &Context) -> Self {
        let now = context.host.local_time();
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let left = midnight.map_or(DATE_CHECK, |it| now.duration_until(&it).unsigned_abs());
        let streak = Streak::load(&context.store, &now);
        Self { streak, next_check: context.now + left.min(DATE_CHECK) }
    }

    pub fn keep_up(&mut self, context: &Context) {
        if self.next_check <= context.now || self.streak.today != context.today() {
            *self = Self::load(context);
        }
    }

    /// Such as `Streak: 5 days`.
    pub fn length(&self) -> Option<String> {
        let days = self.streak.days;
        (days > 0).then(|| format!("Streak: {}", count(days, "day")))
    }

    /// The length, and what is left to do today.
    pub fn summary(&self) -> Option<String> {
        let task = match self.streak.won_today {
            _ if self.streak.awaits_yesterday => "win yesterday's to keep it",
            [false, false] => "today is not won yet",
            [true, false] => "today is done, twist to go",
            [false, true] => "today is done, room to go",
            [true, true] => "today is done",
        };
        Some(format!("{} · {task}", self.length()?))
    }
}
