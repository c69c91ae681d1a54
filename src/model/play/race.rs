//! The player's line and the sender's on one level, played side by side.

use std::cmp::Ordering;

use super::Session;
use crate::model::store::{Credit, Store};
use crate::rules::level::{Level, MAX_CHALLENGE_MOVES, Run};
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

/// The player's shortest stored win. One without help comes first, however long it is.
pub fn stored_win(level: &Level, store: &Store) -> Option<Run> {
    [Credit::Own, Credit::Helped]
        .into_iter()
        .find_map(|credit| Some(win(store.win(level, credit)?.moves().to_vec(), credit)))
}

/// The better of the win on the board and the stored one. A win that was only watched is not one.
pub fn best_win(session: &Session, store: &Store) -> Option<Run> {
    let credit = session.credit();
    let game = session.game();
    let is_won = game.status() == Status::Won && game.turns() > 0 && credit != Credit::Seen;
    let on_board = is_won.then(|| win(session.history().played().collect(), credit));
    let wins = on_board.into_iter().chain(stored_win(session.level(), store));
    wins.min_by_key(|run| (run.is_helped, run.moves.len()))
}

fn win(moves: Vec<Move>, credit: Credit) -> Run {
    Run { player: None, moves, is_win: true, is_helped: credit != Credit::Own }
}
