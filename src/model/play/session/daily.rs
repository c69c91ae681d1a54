//! What a session knows of its level as a daily room.

use jiff::civil::Date;

use crate::model::store::{HelpUsed, Store};

#[derive(Debug, Clone, Copy)]
pub struct DailyRoom {
    date: Date,
    /// All the help that was given on the room, in any sitting.
    help: HelpUsed,
}

impl DailyRoom {
    pub fn load(date: Date, store: &Store) -> Self {
        Self { date, help: store.daily_help(date) }
    }

    pub fn date(self) -> Date {
        self.date
    }

    /// Whether a win is still the player's own. A restart does not take help back.
    pub fn allows_star(self) -> bool {
        self.help.allows_star()
    }

    /// Stores help, and a win if `moves_and_par` is one.
    pub fn note(&mut self, help: HelpUsed, moves_and_par: Option<(usize, usize)>, store: &Store) {
        let help = help.max(self.help);
        let noted = store.note_daily(self.date, help, moves_and_par);
        self.help = store.report_failure("This day", noted).unwrap_or(help);
    }
}
