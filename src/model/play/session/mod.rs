//! One level being played: the level, the lines of moves on it, and what is stored of them.

mod autosave;
mod daily;
mod ledger;
mod lines;
mod opened;
mod sealer;
mod sealing;
mod wins;

use std::path::PathBuf;
use std::sync::Arc;

use super::as_received;
use crate::base::text::Error;
use crate::model::source::{Address, Origin, Script};
use crate::model::store::{Credit, HelpUsed, Seal, Store, StoredGame};
use crate::rules::level::Level;
use crate::rules::sim::{Game, History, Move, PlayedMove, Report, Source, Status};
use crate::search::generator::daily::DailyRoom;
use autosave::Autosave;
use daily::DailyGame;
pub use daily::WallClock;
use ledger::Ledger;
use lines::Lines;
use opened::OpenedLevel;
use sealer::Sealer;
use sealing::Sealing;

/// What a game is played for. Only a normal game stores its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Normal,
    /// The editor's play-test.
    Test,
    /// To record, for the editor, the moves that a level opens with.
    Opening,
}

/// How a session began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Fresh,
    Resumed,
    /// At turn 0, with an unfinished game of this many turns one undo away.
    OverUnfinished(usize),
}

/// What reading a level's file again did to the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reload {
    Unchanged,
    /// The moves so far were replayed on a new map.
    NewMap,
    /// The file has other moves now, so the game starts again with those.
    NewMoves,
}

/// A game as it stood when it was left.
#[derive(Clone)]
pub struct LeftGame {
    pub mode: Mode,
    pub origin: Origin,
    pub game: Game,
    pub moves: Vec<Move>,
}

pub struct Session {
    mode: Mode,
    start: Start,
    opened: OpenedLevel,
    lines: Lines,
    ledger: Ledger,
}

impl Session {
    /// At turn 0 with the level's moves ahead. An unfinished game goes behind it, where undo finds
    /// it, so that playing on does not lose it.
    pub fn new(level: Level, origin: Origin, script: Script, store: &Arc<Store>) -> Self {
        Self::open(OpenedLevel::new(level, origin, script), store)
    }

    fn open(mut opened: OpenedLevel, store: &Arc<Store>) -> Self {
        opened.level = as_received(opened.level, store);
        let unfinished = store.unfinished(&opened.level);
        // A new challenge is stored before any move. A level with moves is only a replay.
        let is_challenged = opened.has_loose_challenge() && opened.level.moves().is_empty();
        if let Some(stored) = &unfinished {
            opened.level = opened.level.or_challenged_as(&stored.level);
        }
        let level = &opened.level;
        let (start, mut autosave, history) = match unfinished {
            Some(stored) => (
                Start::OverUnfinished(stored.history.turn),
                Autosave::over(&stored),
                History::restore(level.start(), stored.history.restarted()),
            ),
            None => (Start::Fresh, Autosave::default(), History::new(level.start())),
        };
        if is_challenged {
            autosave.note_move();
        }
        let lines = Lines::new(history, level).with_given_queued();
        let ledger = Ledger::new(&opened, &lines, autosave, store);
        Self { mode: Mode::Normal, start, opened, lines, ledger }
    }

    /// A daily room's game goes on to [`Self::for_daily_room`].
    pub fn resume(stored: StoredGame, store: &Arc<Store>) -> Self {
        let autosave = Autosave::resuming(&stored);
        let StoredGame { level, origin, following, history, .. } = stored;
        let lines = Lines::new(History::restore(level.start(), history), &level);
        let opened = OpenedLevel::stored(level, origin, &store.files);
        let ledger = Ledger::new(&opened, &lines, autosave, store);
        Self { mode: Mode::Normal, start: Start::Resumed, opened, lines, ledger }
            .followed_by(following)
    }

    /// Resumes the level's unfinished game, unless the level's own moves have changed since.
    pub fn resume_or_new(level: Level, origin: Origin, store: &Arc<Store>) -> Self {
        match store.unfinished(&level) {
            Some(stored) if stored.level.moves() == level.moves() => {
                let level = as_received(level, store).or_challenged_as(&stored.level);
                Self::resume(StoredGame { level, origin, ..stored }, store)
            }
            _ => Self::new(level, origin, Script::Own, store),
        }
    }

    /// A game for the editor.
    pub fn for_editor(level: Level, mode: Mode, store: &Arc<Store>) -> Self {
        let level = if mode == Mode::Opening { level.with_moves(Vec::new()) } else { level };
        let origin = Origin::Memory(level.clone().into());
        let lines = Lines::new(History::new(level.start()), &level).with_given_queued();
        let opened = OpenedLevel::new(level, origin, Script::Own);
        let ledger = Ledger::new(&opened, &lines, Autosave::default(), store);
        Self { mode, start: Start::Fresh, opened, lines, ledger }
    }

    pub fn followed_by(mut self, levels: impl IntoIterator<Item = Origin>) -> Self {
        self.opened.following = levels.into_iter().collect();
        self
    }

    /// Makes the game count as `room`, which its level must be.
    pub fn for_daily_room(mut self, room: DailyRoom, clock: WallClock) -> Self {
        let daily = DailyGame::open(room, self.level(), clock, &self.ledger.store);
        if daily.has_had_help() {
            self.note_play();
        }
        self.ledger.daily = Some(daily);
        // The editor opens the origin, which must lack the caption too.
        self.opened.origin = Origin::Memory(self.level().clone().into());
        self
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn start(&self) -> Start {
        self.start
    }

    pub fn origin(&self) -> &Origin {
        &self.opened.origin
    }

    pub fn level(&self) -> &Level {
        &self.opened.level
    }

    pub fn title(&self) -> String {
        self.opened.title()
    }

    pub fn history(&self) -> &History {
        &self.lines.history
    }

    pub fn game(&self) -> &Game {
        self.history().game()
    }

    pub fn best(&self) -> Option<usize> {
        self.ledger.wins.best
    }

    /// Whether the win on the board is the one that beat the best before it.
    pub fn is_new_best(&self) -> bool {
        self.ledger.wins.is_new_best
            && self.credit() == Credit::Own
            && self.ledger.wins.best == Some(self.game().turns())
    }

    pub fn is_first_win(&self) -> bool {
        self.ledger.wins.is_first
    }

    /// Whether the level's moves are the opening that a campaign level comes with.
    pub fn has_opening(&self) -> bool {
        self.opened.has_opening()
    }

    /// Whose work the moves so far are.
    pub fn credit(&self) -> Credit {
        self.ledger.credit(&self.opened, &self.lines)
    }

    /// Whether this attempt is the level's own moves and nothing else.
    pub fn is_watching(&self) -> bool {
        self.lines.is_on_given()
    }

    pub fn own_line(&self) -> Option<&[PlayedMove]> {
        self.lines.own()
    }

    /// A short link that opens this game. With other moves or a challenge, there is none.
    pub fn address(&self) -> Option<Address> {
        let is_plain =
            matches!(self.opened.script, Script::Own) && self.level().challenge().is_none();
        match (self.daily_room(), self.origin()) {
            _ if !is_plain => None,
            (Some(room), _) => Some(Address::Daily { date: Some(room.date), kind: room.kind }),
            (None, &Origin::Builtin(builtin)) => Some(Address::Campaign(builtin)),
            (None, _) => None,
        }
    }

    pub fn daily_room(&self) -> Option<DailyRoom> {
        self.ledger.daily.as_ref().map(|daily| daily.room)
    }

    /// The other room of this daily room's date, if that is still to win.
    pub fn next_daily_room(&self) -> Option<DailyRoom> {
        self.ledger.daily.as_ref().filter(|it| !it.is_other_won).map(|daily| daily.room.other())
    }

    /// The idea of a daily room, while its win is on the board.
    pub fn caption(&self) -> Option<&str> {
        let daily = self.ledger.daily.as_ref().filter(|_| self.game().status() == Status::Won)?;
        Some(&daily.caption)
    }

    /// Help counts as play. A daily room's result and a challenge both tell of it.
    pub fn note_help(&mut self, help: HelpUsed) {
        if help != HelpUsed::None {
            self.note_play();
        }
        if !help.allows_star() {
            // Watching must work where nothing can be stored, so a failure is not reported.
            _ = self.ledger.store.note_moves_shown(self.level());
        }
        self.ledger.note_help(help);
    }

    /// A game that has won a challenge is kept until its race is opened.
    pub fn note_race(&mut self) {
        let is_won = self.game().status() == Status::Won && self.credit() != Credit::Seen;
        if is_won && self.ledger.store.progress(self.level()).is_won() {
            self.ledger.autosave.end(&self.opened.level, &self.ledger.store);
        }
    }

    pub fn can_go_to_next_level(&self) -> bool {
        self.game().status() == Status::Won && !self.opened.following.is_empty()
    }

    pub fn played(&self) -> LeftGame {
        LeftGame {
            mode: self.mode,
            origin: self.opened.origin.clone(),
            game: self.game().clone(),
            moves: self.history().played().collect(),
        }
    }

    pub fn play(&mut self, next: Move, source: Source) -> Option<Report> {
        let report = self.lines.history.play(next, source)?;
        if self.mode == Mode::Normal {
            self.ledger.sealing.note_move();
            if self.game().is_over() {
                self.ledger.note_attempt(&self.opened, &self.lines, None);
            }
            self.ledger.note_moves(&self.opened, &self.lines);
        } else {
            self.note_play();
        }
        Some(report)
    }

    pub fn forward(&mut self, turns: usize) -> Option<Report> {
        let report = self.lines.forward(turns);
        self.after_turn(report)
    }

    pub fn redo(&mut self) -> Option<Report> {
        let report = self.change(History::redo);
        self.after_turn(report)
    }

    pub fn undo(&mut self) {
        self.change(History::undo);
    }

    pub fn go_to(&mut self, turn: usize) {
        self.change(|history| history.go_to(turn));
    }

    pub fn restart(&mut self) {
        let last = self.history().played_entries().last();
        let gives_up = last.is_some_and(|last| last.source != Source::Scripted);
        if gives_up && !self.game().is_over() && !self.is_on_sealed_line() {
            self.ledger.note_attempt(&self.opened, &self.lines, None);
        }
        self.change(History::restart);
    }

    pub fn restart_replay(&mut self) {
        self.lines.rewind();
        self.note_change();
    }

    /// Changes between the player's line and the level's own moves, at the same turn. Returns
    /// whether there is another line.
    pub fn switch_line(&mut self) -> bool {
        let Some(line) = self.lines.other() else { return false };
        self.change(|history| history.open_line(line, history.turn()));
        true
    }

    /// Puts moves ahead, to be replayed.
    pub fn queue(&mut self, moves: &[Move]) {
        self.note_play();
        self.lines.queue(moves);
        self.note_change();
    }

    pub fn sealing(&self) -> &Sealing {
        &self.ledger.sealing
    }

    pub fn sealer(&mut self) -> Sealer<'_> {
        let Self { mode, opened, lines, ledger, .. } = self;
        Sealer { counts: *mode == Mode::Normal, opened, lines, ledger }
    }

    /// Whether this attempt is a sealed line.
    pub fn is_on_sealed_line(&self) -> bool {
        self.ledger.sealing.has_run(self.history())
    }

    /// The mark that this attempt has earned.
    pub fn earned_seal(&self) -> Option<Seal> {
        self.ledger.sealing.earned(self.history())
    }

    /// Does a slice of the work of a long seek.
    pub fn continue_seek(&mut self) {
        self.lines.history.continue_seek();
    }

    pub fn save_recording(&self) -> Result<PathBuf, Error> {
        self.ledger.store.save_recording(&self.title(), &self.lines.recording(self.level()))
    }

    pub fn can_reload(&self) -> bool {
        self.opened.can_reload(&self.ledger.store.files)
    }

    pub fn reload(&mut self) -> Result<Reload, Error> {
        let opened = self.opened.reloaded(&self.ledger.store)?;
        let has_same_moves = opened.level.moves() == self.level().moves();
        if has_same_moves && opened.level.fingerprint() == self.level().fingerprint() {
            self.opened = opened;
            return Ok(Reload::Unchanged);
        }
        self.store_if_due();
        let mut next = Self::open(opened, &self.ledger.store);
        if has_same_moves && self.history().turn() > 0 {
            let (line, turn) = (self.history().entries().to_vec(), self.history().turn());
            next.lines.travel(|history| history.open_line(line, turn));
            next.note_play();
            if self.ledger.autosave.is_on() {
                next.ledger.autosave.note_move();
            }
        }
        if let Some(line) = self.sealing().line() {
            next.sealer().begin();
            next.ledger.sealing.adopt(line);
        }
        *self = next;
        Ok(if has_same_moves { Reload::NewMap } else { Reload::NewMoves })
    }

    /// The session of the next level that can be opened, and the fault of any that cannot.
    pub fn next(&mut self) -> (Option<Self>, Option<Error>) {
        let store = &self.ledger.store;
        let (next, fault) = self.opened.take_next(&store.files);
        let next = next.map(|(level, origin)| Self::resume_or_new(level, origin, store));
        (next.map(|next| next.followed_by(self.opened.following.drain(..))), fault)
    }

    pub fn has_unstored_work(&self) -> bool {
        self.ledger.autosave.is_due() || self.ledger.sealing.is_due
    }

    pub fn store_if_due(&mut self) {
        self.ledger.store_if_due(&self.opened, &self.lines);
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        self.note_change();
        self.lines.travel(change)
    }

    fn note_play(&mut self) {
        self.ledger.sealing.note_play(&self.opened.level, &self.ledger.store);
    }

    fn note_change(&mut self) {
        self.ledger.autosave.note_change(self.is_watching());
    }

    fn after_turn(&mut self, report: Option<Report>) -> Option<Report> {
        if report.is_some() {
            self.note_change();
            let is_new_win = self.game().status() == Status::Won && !self.is_on_sealed_line();
            if is_new_win && self.mode == Mode::Normal {
                self.ledger.store_win(&self.opened, &self.lines);
            }
        }
        report
    }
}
