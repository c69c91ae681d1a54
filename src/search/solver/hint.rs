//! What to tell a player about a line of moves: how it goes, where it went wrong, and what wins.

use std::time::Duration;

use super::depth_first::{DeadEnds, DepthFirst, Halt};
use super::{Answer, Solver};
use crate::rules::sim::{Game, Move, Status};

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// These moves win from here.
    Line(Vec<Move>),
    /// These do too, but they miss par, which needs some turns undone.
    OffPar(Vec<Move>, Undos),
    Undo(Undos),
    /// The last turn from which a win was found, if one was even from the start.
    LastChance(Option<usize>),
    /// Not even the start can be won.
    Hopeless,
    NothingYet,
}

/// There is no win until this many turns are undone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Undos {
    pub turns: usize,
    /// Whether a win from there was found. If not, the time ran out.
    pub is_enough: bool,
}

/// How a line of moves goes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct LineResult {
    /// The turns on which a creature is crushed.
    pub crushes: Vec<usize>,
    /// The turns that it lasts. Moves after a win or a death do not count.
    pub turns: usize,
    pub status: Status,
}

impl LineResult {
    pub fn of(mut game: Game, line: &[Move], is_cancelled: &dyn Fn() -> bool) -> Self {
        let mut crushes = Vec::new();
        for &next in line {
            if game.is_over() || is_cancelled() {
                break;
            }
            let alive = game.beasts();
            game.play(next);
            crushes.extend((game.beasts() < alive).then(|| game.turns()));
        }
        Self { crushes, turns: game.turns(), status: game.status() }
    }
}

impl Solver<'_> {
    /// A hint for the position that `played` leads to from `start`. A win as short as `solution`
    /// is looked for first. Each of the searches may take `time`.
    pub fn hint(
        self,
        start: &Game,
        played: &[Move],
        solution: Option<&[Move]>,
        time: Duration,
    ) -> Hint {
        let for_par = solution.map(|solution| self.hint_for_par(start, played, solution, time));
        if let Some(line @ Hint::Line(_)) = for_par {
            return line;
        }
        match self.solve(&self.position(start, played), time) {
            Answer::Optimal(moves) | Answer::Solved(moves) => match for_par {
                Some(Hint::Undo(undos)) => Hint::OffPar(moves, undos),
                _ => Hint::Line(moves),
            },
            Answer::Unknown => Hint::NothingYet,
            Answer::Unwinnable => {
                match self.fewest_undos(start, played, time, &|it| *it != Answer::Unwinnable) {
                    _ if (self.is_cancelled)() => Hint::NothingYet,
                    Some(undos) => Hint::Undo(undos),
                    None => Hint::Hopeless,
                }
            }
        }
    }

    /// The last turn of `line` from which a win is found, with `time` for each that is tried.
    pub fn last_chance(self, start: &Game, line: &[Move], time: Duration) -> Option<usize> {
        let (end, wins) = (self.position(start, line), |it: &Answer| it.moves().is_some());
        if wins(&self.find_any_win(&end, time)) {
            return Some(end.turns());
        }
        Some(end.turns() - self.fewest_undos(start, &line[..end.turns()], time, &wins)?.turns)
    }

    /// The fewest turns to undo from a lost position, for a search's answer to be `good_enough`.
    ///
    /// Every position after a lost one is lost, so the turning point is found by doubling the
    /// number of turns undone, and then halving the gap.
    fn fewest_undos(
        self,
        start: &Game,
        played: &[Move],
        time: Duration,
        good_enough: &dyn Fn(&Answer) -> bool,
    ) -> Option<Undos> {
        let (mut lost, mut open) = (0, None::<Undos>);
        while !(self.is_cancelled)() {
            let turns = match open {
                Some(undos) if undos.turns == lost + 1 => break,
                Some(undos) => usize::midpoint(lost, undos.turns),
                None if lost == played.len() => break,
                None => (2 * lost).clamp(1, played.len()),
            };
            let position = self.position(start, &played[..played.len() - turns]);
            let answer = self.find_any_win(&position, time);
            if good_enough(&answer) {
                open = Some(Undos { turns, is_enough: answer.moves().is_some() });
            } else {
                lost = turns;
            }
        }
        open
    }

    fn position(self, start: &Game, played: &[Move]) -> Game {
        let mut game = start.clone();
        for moves in played.chunks(256).take_while(|_| !(self.is_cancelled)()) {
            game.play_all(moves);
        }
        game
    }

    /// Like [`Self::hint`], but only a win that makes par counts. Par is the length of `solution`.
    ///
    /// It runs on one thread, and is quick because few turns are left to search. The hint is
    /// `Hopeless` only if the solution does not win and nothing as short does.
    pub(super) fn hint_for_par(
        self,
        start: &Game,
        played: &[Move],
        solution: &[Move],
        time: Duration,
    ) -> Hint {
        let (must_stop, par) = (self.stops_after(time), solution.len());
        let solution_wins = start.clone().play_all(solution) == Status::Won;
        // All the positions are of one map, so what one search rules out serves the next.
        let mut dead_ends = DeadEnds::new();
        let mut win_after = |opening: &[Move]| {
            if let Some(ending) = solution.strip_prefix(opening).filter(|_| solution_wins) {
                return Err(Halt::Won(ending.to_vec()));
            }
            if must_stop() {
                return Err(Halt::Stopped);
            }
            let mut game = start.clone();
            match game.play_all(opening) {
                Status::Playing => {}
                Status::Won => return Err(Halt::Won(Vec::new())),
                Status::Dead | Status::Stalemate => return Ok(()),
            }
            let mut search = DepthFirst::new(&game, 0);
            let turns = search.depth(par - opening.len()).ok_or(Halt::Stopped)?;
            loop {
                match search
                    .rule_out(turns, &dead_ends, &mut |_| !must_stop() && !dead_ends.is_outgrown())
                {
                    Err(Halt::Stopped) if dead_ends.is_outgrown() => dead_ends = dead_ends.larger(),
                    result => return result,
                }
            }
        };

        for kept in (0..=played.len().min(par)).rev() {
            let turns = played.len() - kept;
            return match win_after(&played[..kept]) {
                Ok(()) => continue,
                Err(Halt::Won(ending)) if turns == 0 => Hint::Line(ending),
                Err(Halt::Stopped) if turns == 0 => Hint::NothingYet,
                Err(halt) => Hint::Undo(Undos { turns, is_enough: halt != Halt::Stopped }),
            };
        }
        Hint::Hopeless
    }
}
