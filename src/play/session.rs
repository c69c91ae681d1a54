//! One level being played: its history, its best, and what is stored of it.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use crate::level::{Level, Origin, Script};
use crate::room;
use crate::share::Subject;
use crate::sim::{Entry, Game, History, Move, Report, Source, Status};
use crate::store::{Credit, HelpUsed, SavedGame, Standing, Store};
use crate::text::{self, Error};

/// What a game is played for. Only a normal one stores anything.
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

/// How a session stands to the level's unfinished game in the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Autosave {
    /// Nothing has been typed since it opened, or since it was won.
    Off,
    UpToDate,
    Due,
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
pub struct Played {
    pub mode: Mode,
    pub origin: Origin,
    pub game: Game,
    pub moves: Vec<Move>,
}

pub struct Session {
    store: Arc<Store>,
    mode: Mode,
    start: Start,
    origin: Origin,
    script: Script,
    level: Level,
    /// The levels that a win leads on to.
    following: VecDeque<Origin>,
    history: History,
    /// The player's latest line, kept when the cursor leaves it for the level's own moves.
    left_line: Option<Vec<Entry>>,
    autosave: Autosave,
    best: Option<usize>,
    /// Whether the latest win set `best`.
    is_new_best: bool,
    /// Whether the level had never been won before the latest win.
    is_first_win: bool,
}

impl Session {
    /// At turn 0 with the level's moves ahead. An unfinished game goes behind it, where undo finds
    /// it, so that playing on does not lose it.
    pub fn new(level: Level, origin: Origin, script: Script, store: &Arc<Store>) -> Self {
        let mut session = Self { script, ..Self::bare(level, origin, Mode::Normal, store) };
        if let Some(saved) = store.unfinished(&session.level) {
            session.start = Start::OverUnfinished(saved.history.turn);
            session.history = History::restore(session.level.start(), saved.history.restarted());
        }
        session.with_script()
    }

    pub fn resume(saved: SavedGame, store: &Arc<Store>) -> Self {
        let SavedGame { level, origin, following, history } = saved;
        Self {
            start: Start::Resumed,
            history: History::restore(level.start(), history),
            autosave: Autosave::UpToDate,
            ..Self::bare(level, origin, Mode::Normal, store).followed_by(following)
        }
    }

    /// Where the player left the level, unless it now has other moves to show.
    pub fn resume_or_new(level: Level, origin: Origin, store: &Arc<Store>) -> Self {
        match store.unfinished(&level) {
            Some(saved) if saved.level.moves() == level.moves() => {
                Self::resume(SavedGame { level, origin, ..saved }, store)
            }
            _ => Self::new(level, origin, Script::Own, store),
        }
    }

    /// A game for the editor.
    pub fn trial(level: Level, mode: Mode, store: &Arc<Store>) -> Self {
        let level = if mode == Mode::Opening { level.with_moves(Vec::new()) } else { level };
        Self::bare(level.clone(), Origin::Memory(level.into()), mode, store).with_script()
    }

    pub fn followed_by(self, levels: impl IntoIterator<Item = Origin>) -> Self {
        Self { following: levels.into_iter().collect(), ..self }
    }

    fn bare(level: Level, origin: Origin, mode: Mode, store: &Arc<Store>) -> Self {
        Self {
            store: store.clone(),
            mode,
            start: Start::Fresh,
            origin,
            script: Script::Own,
            following: VecDeque::new(),
            history: History::new(level.start()),
            left_line: None,
            autosave: Autosave::Off,
            best: store.best(&level),
            is_new_best: false,
            is_first_win: false,
            level,
        }
    }

    fn with_script(mut self) -> Self {
        if !self.level.moves().is_empty() {
            self.history.queue(self.level.moves(), Source::Scripted);
        }
        self
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn start(&self) -> Start {
        self.start
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn title(&self) -> String {
        self.origin.title(&self.level)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// Whether the win on the board is the one that set the best.
    pub fn is_new_best(&self) -> bool {
        self.is_new_best && self.credit() == Credit::Own && self.best == Some(self.game().turns())
    }

    pub fn is_first_win(&self) -> bool {
        self.is_first_win
    }

    /// Whose work the moves so far are. The opening that a campaign level comes with is no help.
    pub fn credit(&self) -> Credit {
        let entries = self.history.played_entries();
        let has_opening = matches!((&self.origin, &self.script), (Origin::Builtin(_), Script::Own));
        let opening = self.level.moves().iter().filter(|_| has_opening);
        let given = entries
            .iter()
            .zip(opening)
            .take_while(|(entry, next)| entry.played == **next && entry.source != Source::Hinted)
            .count();
        match entries.last() {
            Some(last) if last.source == Source::Scripted => Credit::Seen,
            _ if entries[given..].iter().all(|entry| entry.source == Source::Typed) => Credit::Own,
            _ => Credit::Helped,
        }
    }

    /// Whether the player has just won unaided, in no more moves than par.
    pub fn is_at_par(&self) -> bool {
        self.game().status() == Status::Won
            && self.level.par().is_some_and(|par| self.game().turns() <= par)
            && self.credit() == Credit::Own
    }

    /// Whether this attempt is the level's own moves and nothing else.
    pub fn is_watching(&self) -> bool {
        self.is_script(self.history.entries())
    }

    /// The player's latest moves: this attempt, unless that is empty or is the level's own moves.
    pub fn own_line(&self) -> Option<&[Entry]> {
        let mut lines = [self.history.entries()]
            .into_iter()
            .chain(self.left_line.as_deref())
            .chain(self.history.lines());
        lines.find(|line| !line.is_empty() && !self.is_script(line))
    }

    fn is_script(&self, line: &[Entry]) -> bool {
        !line.is_empty()
            && line.len() == self.level.moves().len()
            && line.iter().copied().eq(self.script_entries())
    }

    fn script_entries(&self) -> impl Iterator<Item = Entry> {
        self.level.moves().iter().map(|&played| Entry { played, source: Source::Scripted })
    }

    /// Its date, if this is a daily room. A file or a play-test of one may have been changed.
    pub fn daily_date(&self) -> Option<Date> {
        room::date_of(&self.level)
            .filter(|_| self.mode == Mode::Normal && matches!(self.origin, Origin::Memory(_)))
    }

    /// A daily room's result says what help was used.
    pub fn note_help(&self, help: HelpUsed) {
        self.note_daily(help, None);
    }

    fn note_daily(&self, help: HelpUsed, moves: Option<usize>) {
        if let Some(date) = self.daily_date() {
            self.store.report_failure(
                "This day",
                self.store.note_daily(date, help, moves.zip(self.level.par())),
            );
        }
    }

    pub fn can_go_on(&self) -> bool {
        self.game().status() == Status::Won && !self.following.is_empty()
    }

    pub fn played(&self) -> Played {
        Played {
            mode: self.mode,
            origin: self.origin.clone(),
            game: self.game().clone(),
            moves: self.history.played().collect(),
        }
    }

    pub fn play(&mut self, next: Move, source: Source) -> Option<Report> {
        let report = self.history.play(next, source)?;
        if self.mode == Mode::Normal {
            self.autosave = Autosave::Due;
        }
        self.after_turn(Some(report))
    }

    /// Plays `turns` of the moves ahead, or as many as take a moment's work.
    pub fn forward(&mut self, turns: usize) -> Option<Report> {
        let turns = turns.min(self.history.turns_a_slice());
        let before = self.history.turn();
        self.history.skip(turns.checked_sub(1)?);
        let report =
            self.history.forward().or_else(|| (self.history.turn() > before).then(Report::default));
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
        self.change(History::restart);
    }

    /// Goes to turn 0 with this attempt's moves ahead, or the level's own if it has none.
    pub fn restart_replay(&mut self) {
        if self.history.length() == 0 {
            self.history.queue(self.level.moves(), Source::Scripted);
        } else {
            self.history.go_to(0);
        }
        self.note_change();
    }

    /// Changes between the player's line and the level's own moves, at the same turn. Returns whether there is another line.
    pub fn switch_line(&mut self) -> bool {
        let other = if self.is_watching() {
            self.own_line().map(<[Entry]>::to_vec)
        } else {
            Some(self.script_entries().collect())
        };
        let Some(line) = other.filter(|line| !line.is_empty()) else { return false };
        self.change(|history| history.open_line(line, history.turn()));
        true
    }

    /// Puts moves ahead, to be replayed.
    pub fn queue(&mut self, moves: &[Move]) {
        self.history.queue(moves, Source::Scripted);
    }

    /// Does a slice of the work of a long seek.
    pub fn continue_seek(&mut self) {
        self.history.continue_seek();
    }

    pub fn to_share(&self) -> Subject {
        let (level, origin) = (self.level.clone().into(), self.origin.clone());
        Subject::Game { level, origin, played: self.history.played().collect() }
    }

    pub fn save_recording(&self) -> Result<PathBuf, Error> {
        self.store.save_recording(&self.title(), &self.recording())
    }

    /// Whether there is a file to read again. A pipe would be empty by now, or would never answer.
    pub fn can_reload(&self) -> bool {
        self.origin.path().is_some_and(|path| !text::is_stream(path))
    }

    pub fn reload(&mut self) -> Result<Reload, Error> {
        let level = self.script.load(&self.origin)?;
        if level.fingerprint() == self.level.fingerprint() && level.moves() == self.level.moves() {
            self.level = level;
            return Ok(Reload::Unchanged);
        }
        self.save_if_due();
        let mut next = Self::new(level, self.origin.unread(), self.script.clone(), &self.store)
            .followed_by(self.following.drain(..));
        let has_same_moves = next.level.moves() == self.level.moves();
        if has_same_moves && self.history.turn() > 0 {
            next.history.open_line(self.history.entries().to_vec(), self.history.turn());
            next.autosave =
                if self.autosave == Autosave::Off { Autosave::Off } else { Autosave::Due };
        }
        *self = next;
        Ok(if has_same_moves { Reload::NewMap } else { Reload::NewMoves })
    }

    /// The session of the next level. Levels that cannot be opened are passed over, so that they do
    /// not end the pack, and the first fault among them is returned too.
    pub fn next(&mut self) -> (Option<Self>, Option<Error>) {
        let mut fault = None;
        while let Some(origin) = self.following.pop_front() {
            match origin.load() {
                Ok(level) => {
                    let next = Self::resume_or_new(level, origin, &self.store);
                    return (Some(next.followed_by(self.following.drain(..))), fault);
                }
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        (None, fault)
    }

    pub fn is_save_due(&self) -> bool {
        self.autosave == Autosave::Due
    }

    pub fn save_if_due(&mut self) {
        if self.is_save_due() {
            self.save();
        }
    }

    /// Stores the game as unfinished, or forgets it if the player has won it.
    fn save(&mut self) {
        if self.game().status() == Status::Won && !self.is_watching() {
            self.autosave = Autosave::Off;
            self.store.report_failure("This game", self.store.forget_unfinished(&self.level));
            return;
        }
        let outcome = self.store.keep_unfinished(&SavedGame {
            level: self.level.clone(),
            origin: self.origin.clone(),
            following: self.following.iter().cloned().collect(),
            history: self.history.outline(),
        });
        let is_saved = self.store.report_failure("This game", outcome).is_some();
        self.autosave = if is_saved { Autosave::UpToDate } else { Autosave::Due };
    }

    fn recording(&self) -> Level {
        self.level.clone().with_moves(self.history.played().collect())
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        self.note_change();
        if !self.level.moves().is_empty() && !self.is_watching() {
            self.left_line = self.own_line().map(<[Entry]>::to_vec);
        }
        change(&mut self.history)
    }

    fn note_change(&mut self) {
        if self.autosave == Autosave::UpToDate {
            self.autosave = if self.is_watching() { Autosave::Off } else { Autosave::Due };
        }
    }

    fn after_turn(&mut self, report: Option<Report>) -> Option<Report> {
        if report.is_some() {
            self.note_change();
            if self.game().status() == Status::Won {
                self.save_win();
            }
        }
        report
    }

    /// A win that the level's own moves make is nobody's.
    fn save_win(&mut self) {
        self.is_new_best = false;
        if self.mode != Mode::Normal || self.is_watching() {
            return;
        }
        let credit = self.credit();
        match credit {
            Credit::Own => self.note_daily(HelpUsed::None, Some(self.game().turns())),
            Credit::Helped => self.note_daily(HelpUsed::Moves, Some(self.game().turns())),
            Credit::Seen => self.note_help(HelpUsed::Solution),
        }
        self.is_first_win = credit != Credit::Seen && !self.store.progress(&self.level).is_won();
        let standing = self.store.offer_win(&self.recording(), credit);
        match (self.store.report_failure("This win", standing), credit) {
            (Some(Standing::Unbeaten { best }), Credit::Own) => self.best = Some(best),
            (Some(Standing::NewBest), Credit::Own) => {
                (self.best, self.is_new_best) = (Some(self.game().turns()), true);
            }
            _ => {}
        }
        if self.autosave != Autosave::Off {
            self.save();
        }
    }
}
