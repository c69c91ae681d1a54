//! Turns, score and the end of a game.

use std::fmt;

use super::board::Actor;
use super::{Board, Event, Move};

/// How a game stands. It displays as its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The player and at least one beast are alive.
    Playing,
    /// No beast is left.
    Won,
    /// A beast caught the player.
    Dead,
    /// The player [stood still](Game::stand_still) and was never caught.
    Stalemate,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Dead => "dead",
            Self::Stalemate => "stalemate",
        })
    }
}

/// A game, from [`Level::start`](crate::Level::start). It displays as its map, a row a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    turns: usize,
    score: u32,
    status: Status,
    board: Board,
}

impl Game {
    pub(crate) fn new(board: Board) -> Self {
        let status = if board.creatures().is_empty() { Status::Won } else { Status::Playing };
        Self { turns: 0, score: 0, status, board }
    }

    /// Plays one turn and returns how the game then stands. Once it is over, moves are ignored.
    pub fn play(&mut self, next: Move) -> Status {
        self.take_turn(next);
        self.status
    }

    /// Plays a turn for each move, until they run out or the game is over.
    pub fn play_all(&mut self, moves: &[Move]) -> Status {
        for &next in moves {
            if self.play(next) != Status::Playing {
                break;
            }
        }
        self.status
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The points earned by crushing.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The number of turns played.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The number of beasts alive.
    pub fn beasts(&self) -> usize {
        self.board.creatures().len()
    }

    /// The map's rows from the top, in the symbols of a level file. A dead player is absent.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.board.grid().rows()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    pub(crate) fn beasts_move_next(&self) -> bool {
        !self.turns.is_multiple_of(2)
    }

    /// Whether the player would die in the turn that `next` plays.
    pub(crate) fn is_fatal(&self, next: Move) -> bool {
        !self.is_over() && self.clone().play(next) == Status::Dead
    }

    /// An upper bound on the cells that one turn looks at, for cutting long work into slices.
    pub(crate) fn turn_cost(&self) -> usize {
        let grid = self.board.grid();
        8 * self.beasts() + usize::from(grid.width().max(grid.height()))
    }

    /// Plays one turn and reports the player's step, or the death if the turn ended in one.
    pub(crate) fn take_turn(&mut self, next: Move) -> Event {
        if self.is_over() {
            return Event::Stayed;
        }
        let aim = self.board.player();
        let beasts_move = self.beasts_move_next();
        self.turns += 1;

        let event = match next.direction() {
            Some(direction) => self.board.step(Actor::Player, direction),
            None => Event::Stayed,
        };
        if let Event::Crushed { kind, .. } = event {
            self.score += kind.points();
        }
        if let Event::Caught { .. } = event {
            self.status = Status::Dead;
        } else if self.beasts() == 0 {
            self.status = Status::Won;
        } else if beasts_move && let Some(at) = self.board.chase(aim) {
            self.status = Status::Dead;
            return Event::Caught { at };
        }
        event
    }

    pub(super) fn declare_stalemate(&mut self) {
        self.status = Status::Stalemate;
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}
