//! The steps of a sealed attempt: freeze the board, type a line, and run it or leave.

use super::daily::DailyGame;
use super::ledger::Ledger;
use super::lines::Lines;
use super::opened::OpenedLevel;
use crate::model::play::LineEdit;
use crate::model::store::{Credit, HelpUsed, Seal};
use crate::rules::sim::Status;

pub struct Sealer<'a> {
    /// An attempt in the editor earns no mark, and its line is not stored.
    pub(super) counts: bool,
    pub(super) opened: &'a OpenedLevel,
    pub(super) lines: &'a mut Lines,
    pub(super) ledger: &'a mut Ledger,
}

impl Sealer<'_> {
    /// Freezes the board at its start, for a line to be typed.
    pub fn begin(self) {
        let seal = if self.is_unplayed() { Seal::FirstSight } else { Seal::Later };
        let can_earn = self.counts && self.ledger.daily.as_ref().is_none_or(DailyGame::allows_star);
        self.ledger.sealing.freeze(self.lines, self.opened.opening(), can_earn.then_some(seal));
    }

    /// Freezes the board again if a first attempt was left half typed, so that no key spoils it.
    pub fn resume(self) {
        if self.counts && !self.ledger.sealing.moves().is_empty() && self.is_unplayed() {
            self.begin();
        }
    }

    pub fn edit(self, edit: LineEdit) {
        self.ledger.sealing.edit(edit);
        self.ledger.sealing.is_due &= self.counts;
    }

    pub fn leave(self) {
        self.ledger.sealing.thaw(self.lines);
        self.ledger.autosave.note_change(self.lines.is_on_given());
    }

    /// Puts the line ahead, to be watched, and returns whether there is one. Its result is stored
    /// first, so leaving while it runs neither takes a loss back nor loses a win.
    pub fn run(mut self) -> bool {
        if self.ledger.sealing.line().is_none_or(|line| line.moves().is_empty()) {
            return false;
        }
        let start = self.lines.history.turn();
        self.lines.play_all(self.ledger.sealing.moves());
        let seal = if self.counts {
            self.store_result()
        } else {
            self.ledger.sealing.note_play(&self.opened.level, &self.ledger.store);
            None
        };
        self.lines.history.go_to(start);
        self.ledger.sealing.note_run(&self.lines.history, seal);
        true
    }

    /// Returns the mark that the line has earned.
    fn store_result(&mut self) -> Option<Seal> {
        let Self { opened, lines, ledger, .. } = self;
        // This reads the day's file, which may show help from another window.
        ledger.note_help(HelpUsed::None);
        let is_win = lines.history.game().status() == Status::Won;
        let earns_mark = is_win && ledger.credit(opened, lines) == Credit::Own;
        let at_stake = ledger.sealing.count(&opened.level, earns_mark, &ledger.store);
        ledger.note_attempt(opened, lines, at_stake.filter(|_| earns_mark || !is_win));
        ledger.note_moves(opened, lines);
        at_stake.filter(|_| earns_mark)
    }

    fn is_unplayed(&self) -> bool {
        self.ledger.sealing.is_unplayed(&self.opened.level, &self.ledger.store)
    }
}
