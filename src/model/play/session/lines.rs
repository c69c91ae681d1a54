//! The lines of moves in a game: the player's, and the one that the level comes with.

use std::cell::Cell;

use crate::model::store::Credit;
use crate::rules::level::Level;
use crate::rules::sim::{History, LineId, Move, Outline, PlayedMove, Report, Source, Status};

pub struct Lines {
    /// A change that may leave the player's line must go through [`Self::travel`].
    pub history: History,
    /// The level's own moves.
    given: Vec<Move>,
    /// The player's latest line, remembered when the cursor leaves it for the given one.
    left: Option<Vec<PlayedMove>>,
    /// The last answer of [`Self::is_on_given`], which each step in a long replay asks for.
    on_given: Cell<Option<(LineId, bool)>>,
}

impl Lines {
    pub fn new(history: History, level: &Level) -> Self {
        Self { history, given: level.moves().to_vec(), left: None, on_given: Cell::default() }
    }

    /// Puts the given moves ahead of the cursor.
    pub fn with_given_queued(mut self) -> Self {
        if !self.given.is_empty() {
            self.history.queue(&self.given, Source::Scripted);
        }
        self
    }

    /// Whether this attempt is the given moves and nothing else.
    pub fn is_on_given(&self) -> bool {
        let line = self.history.line_id();
        let known = self.on_given.get().filter(|&(asked, _)| asked == line);
        let answer = known.map_or_else(|| self.is_given(self.history.entries()), |(_, it)| it);
        self.on_given.set(Some((line, answer)));
        answer
    }

    /// The player's latest moves: this attempt, unless that is empty or is the given moves.
    pub fn own(&self) -> Option<&[PlayedMove]> {
        let lines = [self.history.entries()].into_iter().chain(self.left.as_deref());
        lines.chain(self.history.lines()).find(|line| !line.is_empty() && !self.is_given(line))
    }

    /// The line to switch to: the player's if the cursor is on the given one, or else the given.
    pub fn other(&self) -> Option<Vec<PlayedMove>> {
        let other =
            if self.is_on_given() { self.own()?.to_vec() } else { scripted(&self.given).collect() };
        (!other.is_empty()).then_some(other)
    }

    /// Whose work the moves so far are. Given moves that are only an opening are no help.
    pub fn credit(&self, are_an_opening: bool) -> Credit {
        let entries = self.history.played_entries();
        let opening = self.given.iter().filter(|_| are_an_opening);
        let is_opening = |(entry, next): &(&PlayedMove, &Move)| {
            entry.played == **next && entry.source != Source::Hinted
        };
        let free = entries.iter().zip(opening).take_while(is_opening).count();
        match entries.last() {
            Some(last) if last.source == Source::Scripted => Credit::Seen,
            _ if entries[free..].iter().all(|entry| entry.source == Source::Typed) => Credit::Own,
            _ => Credit::Helped,
        }
    }

    /// `level` with the moves so far in place of its own.
    pub fn recording(&self, level: &Level) -> Level {
        level.clone().with_moves(self.history.played().collect())
    }

    /// Plays `turns` of the moves ahead, or as many as take a moment's work.
    pub fn forward(&mut self, turns: usize) -> Option<Report> {
        let (turns, before) = (turns.min(self.history.turns_per_slice()), self.history.turn());
        self.history.skip(turns.checked_sub(1)?);
        self.history.forward().or_else(|| (self.history.turn() > before).then(Report::default))
    }

    /// Puts moves ahead. If the player has moves there, those stay in an attempt of their own.
    pub fn queue(&mut self, moves: &[Move]) {
        let (played, ahead) = self.history.entries().split_at(self.history.turn());
        if ahead.iter().all(|entry| entry.source == Source::Scripted) {
            return self.history.queue(moves, Source::Scripted);
        }
        let line = played.iter().copied().chain(scripted(moves)).collect();
        self.history.open_line(line, played.len());
    }

    /// The history to store. After a win that was only watched, it ends at the last move that the
    /// player made, since that is where their game stands.
    pub fn outline(&self) -> Outline {
        let mut outline = self.history.outline();
        if self.history.game().status() == Status::Won {
            let is_own = |entry: &PlayedMove| entry.source != Source::Scripted;
            let last = self.history.played_entries().iter().rposition(is_own);
            outline.turn = last.map_or(0, |last| last + 1);
            // A later attempt may have been opened from the watched moves, and then needs them.
            if let [only] = &mut outline.attempts[outline.attempt..] {
                only.entries.truncate(outline.turn);
            }
        }
        outline
    }

    /// Goes to turn 0 with this attempt's moves ahead, or the given ones if it has none.
    pub fn rewind(&mut self) {
        if self.history.length() == 0 {
            self.history.queue(&self.given, Source::Scripted);
        } else {
            self.history.go_to(0);
        }
    }

    /// Goes to an attempt that holds only `opening`, played. Returns whether that took a new one.
    pub fn start_after(&mut self, opening: &[Move]) -> bool {
        let entries: Vec<_> = scripted(opening).collect();
        let is_elsewhere = self.history.entries() != entries || self.history.turn() < opening.len();
        if is_elsewhere {
            self.travel(|history| history.open_line(entries, opening.len()));
        }
        is_elsewhere
    }

    /// Goes back to where the attempt before this one was left.
    pub fn leave_attempt(&mut self) {
        self.history.go_to(0);
        self.history.undo();
    }

    /// Plays typed moves at once, without any that come after a win or a death.
    pub fn play_all(&mut self, moves: &[Move]) {
        let mut game = self.history.game().clone();
        game.play_all(moves);
        let moves = &moves[..game.turns() - self.history.game().turns()];
        self.history.queue(moves, Source::Typed);
        self.history.skip(moves.len());
    }

    /// Moves the cursor in a way that may leave the player's line.
    pub fn travel<T>(&mut self, travel: impl FnOnce(&mut History) -> T) -> T {
        if !self.given.is_empty() && !self.is_on_given() {
            self.left = self.own().map(<[PlayedMove]>::to_vec);
        }
        travel(&mut self.history)
    }

    fn is_given(&self, line: &[PlayedMove]) -> bool {
        !line.is_empty()
            && line.len() == self.given.len()
            && line.iter().copied().eq(scripted(&self.given))
    }
}

fn scripted(moves: &[Move]) -> impl Iterator<Item = PlayedMove> {
    moves.iter().map(|&played| PlayedMove { played, source: Source::Scripted })
}
