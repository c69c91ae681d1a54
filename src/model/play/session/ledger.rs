//! What is stored of a session's lines of play, and whose credit they are.

use std::sync::Arc;

use super::autosave::Autosave;
use super::daily::DailyGame;
use super::lines::Lines;
use super::opened::OpenedLevel;
use super::sealing::Sealing;
use super::wins::Wins;
use crate::model::source::Origin;
use crate::model::store::{Credit, DailyAttempt, HelpUsed, Seal, Store, StoredGame};
use crate::rules::sim::Status;

pub struct Ledger {
    pub store: Arc<Store>,
    pub autosave: Autosave,
    pub wins: Wins,
    pub daily: Option<DailyGame>,
    pub sealing: Sealing,
    /// Whether the level is known to be among the player's own.
    is_level_stored: bool,
}

impl Ledger {
    pub fn new(
        opened: &OpenedLevel,
        lines: &Lines,
        autosave: Autosave,
        store: &Arc<Store>,
    ) -> Self {
        let level = &opened.level;
        let mut sealing = Sealing::load(level, &lines.history, store);
        if level.moves() != opened.opening() {
            sealing.note_play(level, store);
        }
        Self {
            store: store.clone(),
            autosave,
            wins: Wins::load(level, store),
            daily: None,
            sealing,
            is_level_stored: false,
        }
    }

    /// Whose work the moves so far are.
    pub fn credit(&self, opened: &OpenedLevel, lines: &Lines) -> Credit {
        match lines.credit(opened.has_opening()) {
            Credit::Own if self.daily.as_ref().is_some_and(|daily| !daily.allows_star()) => {
                Credit::Helped
            }
            credit => credit,
        }
    }

    pub fn note_help(&mut self, help: HelpUsed) {
        if let Some(daily) = &mut self.daily {
            daily.note(help, None, &self.store);
        }
    }

    /// A daily room's result shows how each attempt ended.
    pub fn note_attempt(&self, opened: &OpenedLevel, lines: &Lines, seal: Option<Seal>) {
        if let Some(DailyGame { room, .. }) = self.daily {
            let beasts = opened.level.board().creatures().len();
            let attempt = DailyAttempt::new(beasts, lines.history.game(), seal);
            self.store.report_failure("This attempt", self.store.note_daily_attempt(room, attempt));
        }
    }

    /// Stores what follows from moves that the player has just made.
    pub fn note_moves(&mut self, opened: &OpenedLevel, lines: &Lines) {
        self.autosave.note_move();
        let is_won = lines.history.game().status() == Status::Won && self.store_win(opened, lines);
        if is_won && !opened.has_loose_challenge() {
            self.autosave.end(&opened.level, &self.store);
        }
    }

    pub fn store_if_due(&mut self, opened: &OpenedLevel, lines: &Lines) {
        if self.sealing.is_due {
            self.store_level(opened);
            self.sealing.store_line(&opened.level, &self.store);
        }
        if self.autosave.is_due() {
            self.store_level(opened);
            let game = StoredGame {
                level: opened.level.clone(),
                origin: opened.origin.clone(),
                following: opened.following.iter().cloned().collect(),
                daily: self.daily.as_ref().map(|daily| daily.room),
                unverified_daily: None,
                history: lines.outline(),
            };
            self.autosave.store(game, &self.store);
        }
    }

    /// Returns whether the win on the board was stored. A win by the level's own moves is not.
    pub fn store_win(&mut self, opened: &OpenedLevel, lines: &Lines) -> bool {
        self.wins.is_new_best = false;
        if lines.is_on_given() {
            self.note_help(HelpUsed::Solution);
            return false;
        }
        let moves_and_par = opened.level.par().map(|par| (lines.history.game().turns(), par));
        let (help, win) = match self.credit(opened, lines) {
            Credit::Own => (HelpUsed::None, moves_and_par),
            Credit::Helped => (HelpUsed::Moves, moves_and_par),
            Credit::Seen => (HelpUsed::Solution, None),
        };
        if let Some(daily) = &mut self.daily {
            daily.note(help, win, &self.store);
        }
        self.store_level(opened);
        // The day's file may show help from another window, which changes the credit.
        self.wins.add(&lines.recording(&opened.level), self.credit(opened, lines), &self.store)
    }

    /// A stored game or win is reached through its level. So a level that could not be opened again
    /// is put among the player's own, unless they have one with its map.
    fn store_level(&mut self, opened: &OpenedLevel) {
        let is_built_in = matches!(opened.origin, Origin::Builtin(_)) || self.daily.is_some();
        if !self.is_level_stored && !is_built_in && !opened.can_reload(&self.store.files) {
            let keep = || self.store.keep_level(&opened.title(), &opened.level.to_toml());
            self.is_level_stored = self.store.known_level(&opened.level).is_some()
                || self.store.report_failure("This level", keep()).is_some();
        }
    }
}
