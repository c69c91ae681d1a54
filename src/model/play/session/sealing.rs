//! A session's sealed attempts: the line being typed, the one that ran, and what it can earn.

use super::lines::Lines;
use crate::model::play::{LineEdit, SealedLine};
use crate::model::store::{Seal, Store};
use crate::rules::level::Level;
use crate::rules::sim::{History, LineId, Move};

/// More than anyone can hold in the head.
const LONGEST_LINE: usize = 999;

#[derive(Debug, Clone, Copy)]
enum Phase {
    Open,
    /// The board is frozen.
    Typing {
        at_stake: Option<Seal>,
        /// Whether a game was left to freeze it.
        has_left_game: bool,
    },
    /// This line was sealed, and has earned this mark.
    Ran(LineId, Option<Seal>),
}

pub struct Sealing {
    phase: Phase,
    line: SealedLine,
    /// Whether the line has changed since it was stored.
    pub(super) is_due: bool,
    /// The highest mark that the level has.
    pub seal: Option<Seal>,
    /// Whether this session has seen any play. The store may not show that yet.
    has_seen_play: bool,
    is_play_stored: bool,
}

impl Sealing {
    pub(super) fn load(level: &Level, history: &History, store: &Store) -> Self {
        let record = store.sealed(level);
        Self {
            phase: Phase::Open,
            // A whole line is judged at once, so on a vast map it must be shorter.
            line: SealedLine::new(record.line, LONGEST_LINE.min(history.turns_per_slice())),
            is_due: false,
            seal: record.seal,
            has_seen_play: false,
            is_play_stored: record.is_played,
        }
    }

    /// The line being typed, while the board is frozen.
    pub fn line(&self) -> Option<&SealedLine> {
        matches!(self.phase, Phase::Typing { .. }).then_some(&self.line)
    }

    /// The mark that a win with that line would earn, if any.
    pub fn at_stake(&self) -> Option<Seal> {
        if let Phase::Typing { at_stake, .. } = self.phase { at_stake } else { None }
    }

    /// Whether the current attempt is a sealed line.
    pub(super) fn has_run(&self, history: &History) -> bool {
        matches!(self.phase, Phase::Ran(line, _) if line == history.line_id())
    }

    /// The mark that the current attempt has earned.
    pub(super) fn earned(&self, history: &History) -> Option<Seal> {
        match self.phase {
            Phase::Ran(_, seal) if self.has_run(history) => seal,
            _ => None,
        }
    }

    pub(super) fn is_unplayed(&self, level: &Level, store: &Store) -> bool {
        !self.has_seen_play && store.is_unplayed(level)
    }

    /// Those of the latest line, whether or not the board is frozen.
    pub(super) fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    /// Notes a move. The stored game will show it, so nothing more is stored.
    pub(super) fn note_move(&mut self) {
        self.has_seen_play = true;
    }

    /// Stores play that leaves no other trace. Watching must work where nothing can be stored, so a
    /// failure is not reported.
    pub(super) fn note_play(&mut self, level: &Level, store: &Store) {
        self.has_seen_play = true;
        self.is_play_stored = self.is_play_stored || store.note_played(level).is_ok();
    }

    /// Freezes the board at its start, or after the `opening` that the level teaches with.
    pub(super) fn freeze(&mut self, lines: &mut Lines, opening: &[Move], at_stake: Option<Seal>) {
        self.phase = Phase::Typing { at_stake, has_left_game: lines.start_after(opening) };
    }

    /// Goes back to the game that was left. The line is kept.
    pub(super) fn thaw(&mut self, lines: &mut Lines) {
        if let Phase::Typing { has_left_game: true, .. } = self.phase {
            lines.leave_attempt();
        }
        self.phase = Phase::Open;
    }

    pub(super) fn edit(&mut self, edit: LineEdit) {
        self.line.edit(edit);
        self.is_due |= !matches!(edit, LineEdit::Go(_));
    }

    /// Takes over the line that was being typed on another map.
    pub(super) fn adopt(&mut self, line: &SealedLine) {
        self.edit(LineEdit::EraseAll);
        line.moves().iter().for_each(|&next| self.edit(LineEdit::Add(next)));
    }

    /// Stores that an attempt has begun. Returns the mark that is at stake, if that worked.
    pub(super) fn count(&mut self, level: &Level, earns_mark: bool, store: &Store) -> Option<Seal> {
        let may_be_first = !std::mem::replace(&mut self.has_seen_play, true);
        let counted = store.note_sealed_attempt(level, may_be_first, earns_mark);
        store.report_failure("This sealed attempt", counted)
    }

    /// The current attempt is the line, which has earned `seal`. A line that failed stays to be
    /// mended.
    pub(super) fn note_run(&mut self, history: &History, seal: Option<Seal>) {
        (self.phase, self.seal) = (Phase::Ran(history.line_id(), seal), self.seal.max(seal));
        if seal.is_some() {
            self.edit(LineEdit::EraseAll);
        }
    }

    pub(super) fn store_line(&mut self, level: &Level, store: &Store) {
        let stored = store.keep_sealed_line(level, self.line.moves());
        self.is_due = store.report_failure("This sealed line", stored).is_none();
    }
}
