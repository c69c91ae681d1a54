//! Turns, score and the end of a game, with or without a live player.

use std::fmt;

use super::board::{Actor, Board, Seat};
use super::moves::Move;
use super::report::{Death, Report, StepResult};

/// How a game stands. It displays as its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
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

/// A game, from [`Level::start`](crate::Level::start). It displays as its map, a row a line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    turns: usize,
    score: u32,
    status: Status,
    /// The turn at whose end eggs hatch.
    hatch: usize,
    death: Option<Death>,
    board: Board,
}

impl Game {
    pub(crate) fn new(board: Board, hatch: u32) -> Self {
        let status = if board.creatures().is_empty() { Status::Won } else { Status::Playing };
        Self { turns: 0, score: 0, status, hatch: hatch as usize, death: None, board }
    }

    /// Plays one turn and returns how the game then stands. Once it is over, moves are ignored.
    pub fn play(&mut self, next: Move) -> Status {
        self.take_turn(next, None);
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

    /// The result of the game as it stands: a line with `aHHHH!` if the player died, then the
    /// score.
    pub fn verdict(&self) -> String {
        verdict(self.status(), self.score())
    }

    /// Waits until the player is caught. If the position repeats first, or 10,000 turns pass,
    /// the game ends in a [stalemate](Status::Stalemate).
    pub fn stand_still(&mut self) -> Status {
        let mut check = StalemateCheck::new(self);
        while !self.is_over() {
            check.wait(self);
        }
        self.status()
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

    pub(crate) fn death(&self) -> Option<Death> {
        self.death
    }

    /// Plays one turn, more slowly than [`Self::play`], and tells all that happened in it.
    pub(crate) fn play_reported(&mut self, next: Move) -> Report {
        let mut report = Report::default();
        self.take_turn(next, Some(&mut report));
        report
    }

    fn take_turn(&mut self, next: Move, mut report: Option<&mut Report>) {
        if self.is_over() {
            return;
        }
        let (player, aim) = (Actor::Player(Seat::First), self.board.player());
        let beasts_move = self.beasts_move_next();
        self.turns += 1;

        let mut follows_push = false;
        if let Some(direction) = next.direction() {
            if let Some(report) = &mut report {
                report.steps.push(self.board.describe(player, direction));
            }
            let result = self.board.step(player, direction);
            follows_push = !matches!(result, StepResult::Stayed | StepResult::Walked);
            match result {
                StepResult::Crushed { kind, .. } => self.score += kind.points(),
                StepResult::Caught(death) => return self.end_in(death),
                _ => {}
            }
        }
        let chase = match &mut report {
            _ if !beasts_move => None,
            Some(report) => self.board.chase_reporting(aim, |_, step| report.steps.push(step)),
            None => self.board.chase(aim),
        };
        if let Some(StepResult::Caught(death)) = chase {
            self.end_in(Death { follows_push, ..death });
        } else if self.beasts() == 0 {
            self.status = Status::Won;
        } else if self.turns == self.hatch {
            if let Some(report) = report {
                let eggs = self.board.creatures().iter().filter(|creature| creature.kind.hatches());
                report.hatched = eggs.map(|egg| egg.pos).collect();
            }
            self.board.hatch(|_| true);
        }
    }

    fn end_in(&mut self, death: Death) {
        (self.status, self.death) = (Status::Dead, Some(death));
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

pub const SCREAM: &str = "aHHHH!";

pub fn verdict(status: Status, score: u32) -> String {
    if status == Status::Dead { format!("{SCREAM}\n{score}") } else { score.to_string() }
}

/// Standing still, a turn at a time, while watching for a repeated position.
///
/// This is Brent's cycle search: it remembers one position, renewed at each power of two.
pub struct StalemateCheck {
    remembered: Board,
    waited: usize,
}

impl StalemateCheck {
    /// The turns after which the game is a stalemate even without a repeat.
    pub const MAX_WAITS: usize = 10_000;

    pub fn new(game: &Game) -> Self {
        Self { remembered: game.board().clone(), waited: 0 }
    }

    pub fn wait(&mut self, game: &mut Game) {
        self.waited += 1;
        // Beasts move every second turn, so only boards an even number of turns apart can repeat.
        if game.play(Move::Wait) != Status::Playing || !self.waited.is_multiple_of(2) {
            return;
        }
        // A board with eggs is no repeat, because they are nearer to hatching.
        if self.waited >= Self::MAX_WAITS
            || (*game.board() == self.remembered && !game.board().has_eggs())
        {
            game.status = Status::Stalemate;
        } else if self.waited.is_power_of_two() {
            self.remembered.clone_from(game.board());
        }
    }
}
