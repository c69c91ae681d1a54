//! The player's line and the sender's on one level, played side by side.

use std::cmp::Ordering;

use super::Session;
use crate::model::store::{Credit, Store};
use crate::rules::level::{Challenge, Level, MAX_CHALLENGE_MOVES, Run};
use crate::rules::sim::{Game, Move, Report, Status};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Own,
    Sender,
}

pub struct Race {
    start: Game,
    own: Lane,
    sender: Lane,
    turn: usize,
    /// Whose blocks and beasts are on the board.
    pub shown: Side,
}

pub struct Lane {
    pub run: Run,
    pub game: Game,
}

impl Race {
    /// The board is the player's, unless only the sender has a win to show.
    pub fn new(level: &Level, own: Run, sender: Run) -> Self {
        let shown = if own.is_win { Side::Own } else { Side::Sender };
        let lane = |run| Lane { run, game: level.start() };
        Self { start: level.start(), own: lane(own), sender: lane(sender), turn: 0, shown }
    }

    pub fn lane(&self, side: Side) -> &Lane {
        match side {
            Side::Own => &self.own,
            Side::Sender => &self.sender,
        }
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn length(&self) -> usize {
        self.own.run.moves.len().max(self.sender.run.moves.len()).min(MAX_CHALLENGE_MOVES)
    }

    /// `Greater` if the player has won it.
    pub fn standing(&self) -> Ordering {
        self.own.run.against(&self.sender.run)
    }

    /// Returns what happened in the last of these turns, on the board that is shown.
    pub fn forward(&mut self, turns: usize) -> Option<Report> {
        let end = self.turn.saturating_add(turns).min(self.length());
        let mut report = None;
        for turn in self.turn..end {
            let [own, sender] = [&mut self.own, &mut self.sender]
                .map(|lane| lane.run.moves.get(turn).map(|&next| lane.game.play_reported(next)));
            report = if self.shown == Side::Own { own } else { sender };
        }
        self.turn = end;
        report
    }

    pub fn go_to(&mut self, turn: usize) {
        self.turn = turn.min(self.length());
        for Lane { run, game } in [&mut self.own, &mut self.sender] {
            *game = self.start.clone();
            game.play_all(&run.moves[..self.turn.min(run.moves.len())]);
        }
    }
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Own { Self::Sender } else { Self::Own }
    }
}

/// The level as this player should get it. An answer opens as a race only for the player whom it
/// replies to, who has as short a win or has sent one from the editor. Anyone else gets its better
/// win as a challenge.
pub fn as_received(level: Level, store: &Store) -> Level {
    let Some(Challenge { sender, answered: Some(answered) }) = level.challenge() else {
        return level;
    };
    let has_won = stored_wins(&level, store).any(|own| own.against(answered).is_ge());
    if has_won || store.sealed(&level).is_sent {
        return level;
    }
    let sender = if sender.against(answered).is_ge() { sender } else { answered }.clone();
    level.with_challenge(Some(Challenge { sender, answered: None }))
}

/// The player's shortest stored win. One without help comes first, however long it is.
pub fn stored_win(level: &Level, store: &Store) -> Option<Run> {
    best_of(stored_wins(level, store), level, store)
}

/// The better of the win on the board and the stored one. A win that was only watched is not one.
pub fn best_win(session: &Session, store: &Store) -> Option<Run> {
    let (level, game, credit) = (session.level(), session.game(), session.credit());
    let is_won = game.status() == Status::Won && game.turns() > 0 && credit != Credit::Seen;
    let on_board = is_won.then(|| win(session.history().played().collect(), credit));
    best_of(on_board.into_iter().chain(stored_wins(level, store)), level, store)
}

fn stored_wins(level: &Level, store: &Store) -> impl Iterator<Item = Run> {
    [Credit::Own, Credit::Helped]
        .into_iter()
        .filter_map(|credit| Some(win(store.win(level, credit)?.moves().to_vec(), credit)))
}

/// A win that was typed after its moves were shown sets a best, but is not sent as unaided.
fn best_of(wins: impl Iterator<Item = Run>, level: &Level, store: &Store) -> Option<Run> {
    let mut best = wins.min_by_key(|run| (run.is_helped, run.moves.len()))?;
    let limit = store.sealed(level).helped_below;
    best.is_helped |= limit.is_some_and(|limit| best.moves.len() < limit as usize);
    Some(best)
}

fn win(moves: Vec<Move>, credit: Credit) -> Run {
    Run { player: None, moves, is_win: true, is_helped: credit != Credit::Own }
}
