//! What a session knows of its level as a daily room.

use jiff::ZonedDateTime;

use crate::model::store::{HelpUsed, Store};
use crate::rules::level::Level;
use crate::search::generator::daily::DailyRoom;

/// Gives the player's date, time and time zone, which decide whether a win is in time.
pub type WallClock = Box<dyn Fn() -> ZonedDateTime>;

pub struct DailyGame {
    pub room: DailyRoom,
    /// It gives the idea away.
    pub caption: String,
    /// Whether the date's other room was won when this one opened.
    pub is_other_won: bool,
    /// All the help that was given on the room, in any sitting.
    help: HelpUsed,
    clock: WallClock,
}

impl DailyGame {
    pub fn open(room: DailyRoom, level: &Level, clock: WallClock, store: &Store) -> Self {
        // If nothing can be stored, the first move says so.
        _ = store.note_daily_opened(room, &clock());
        Self {
            room,
            caption: room.caption(level),
            is_other_won: store.daily_record(room.other()).win.is_some(),
            help: store.daily_record(room).help,
            clock,
        }
    }

    /// Whether a win is still the player's own. A restart does not take help back.
    pub fn allows_star(&self) -> bool {
        self.help.allows_star()
    }

    pub fn has_had_help(&self) -> bool {
        self.help != HelpUsed::None
    }

    /// Stores help, and a win if `moves_and_par` is one.
    pub fn note(&mut self, help: HelpUsed, moves_and_par: Option<(usize, usize)>, store: &Store) {
        let help = help.max(self.help);
        let noted = store.note_daily(self.room, help, moves_and_par, &(self.clock)());
        self.help = store.report_failure("This day", noted).unwrap_or(help);
    }
}
