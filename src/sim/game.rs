//! Turns, score and the end of a game.

use std::fmt;

use super::{Actor, Board, Event, Move, Seat};

/// How a game stands. It displays as its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The player and at least one beast are alive.
    Playing,
    /// No beast is left.
    Won,
    /// The player was caught, crushed or blown up.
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
    /// The turn at whose end eggs hatch.
    hatch: usize,
    board: Board,
}

impl Game {
    pub(crate) fn new(board: Board, hatch: u32) -> Self {
        let status = if board.creatures().is_empty() { Status::Won } else { Status::Playing };
        Self { turns: 0, score: 0, status, hatch: hatch as usize, board }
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

    /// The number of creatures alive, eggs included.
    pub fn beasts(&self) -> usize {
        self.board.creatures().len()
    }

    /// The map's rows from the top, in the symbols of a level file. A dead player is absent.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.board.grid().rows()
    }

    /// Equal for two games of one level exactly when all that can follow is the same in both.
    /// It is for the benchmarks, and is not promised.
    #[doc(hidden)]
    pub fn position(&self) -> impl Eq + std::hash::Hash + use<> {
        (self.board.clone(), self.beasts_move_next(), self.hatches_in())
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

    /// The turns until the eggs hatch, if there are any.
    pub(crate) fn hatches_in(&self) -> Option<usize> {
        self.hatch.checked_sub(self.turns).filter(|_| self.board.has_eggs())
    }

    /// Whether the player would die in the turn that `next` plays.
    pub(crate) fn is_fatal(&self, next: Move) -> bool {
        !self.is_over() && self.clone().play(next) == Status::Dead
    }

    /// Roughly how many cells one turn looks at. It is used to cut long work into slices.
    pub(crate) fn turn_cost(&self) -> usize {
        let grid = self.board.grid();
        8 * self.beasts() + usize::from(grid.width().max(grid.height()))
    }

    /// Plays one turn and reports what mattered most in it: a death, or else the player's crush.
    pub(crate) fn take_turn(&mut self, next: Move) -> Event {
        if self.is_over() {
            return Event::Stayed;
        }
        let aim = self.board.player();
        let beasts_move = self.beasts_move_next();
        self.turns += 1;

        let mut event = match next.direction() {
            Some(direction) => self.board.step(Actor::Player(Seat::First), direction),
            None => Event::Stayed,
        };
        if let Event::Crushed { kind, .. } = event {
            self.score += kind.points();
        }
        let is_death = |event| matches!(event, Event::Caught { .. });
        if beasts_move
            && !is_death(event)
            && let Some(chase) = self.board.chase(aim)
            && (is_death(chase) || !matches!(event, Event::Crushed { .. }))
        {
            event = chase;
        }
        if is_death(event) {
            self.status = Status::Dead;
        } else if self.beasts() == 0 {
            self.status = Status::Won;
        } else if self.turns == self.hatch {
            self.board.hatch();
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
