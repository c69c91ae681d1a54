//! What to tell a player who is stuck.

use super::{Answer, Effort};
use crate::sim::{Game, Move};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// These moves win from here.
    Line(Vec<Move>),
    /// The game is lost until this many turns are undone. Whether it can be won from there is
    /// either known, or not yet.
    Undo {
        turns: usize,
        is_enough: bool,
    },
    /// Not even the start can be won.
    Hopeless,
    NothingYet,
}

/// A hint for the position that `played` leads to from `start`.
pub fn hint(
    start: &Game,
    played: &[Move],
    effort: Effort,
    is_cancelled: impl Fn() -> bool,
) -> Hint {
    let position = |undone: usize| {
        let mut game = start.clone();
        for moves in played[..played.len() - undone].chunks(256).take_while(|_| !is_cancelled()) {
            game.play_all(moves);
        }
        game
    };
    match effort.solve(&position(0), |_| !is_cancelled()) {
        Answer::Optimal(moves) | Answer::Solved(moves) => return Hint::Line(moves),
        Answer::Unknown => return Hint::NothingYet,
        Answer::Unwinnable => {}
    }

    // Every position after a lost one is lost, so the turning point is found by doubling the
    // number of turns undone, and then halving the gap.
    let (mut lost, mut open) = (0, None::<(usize, bool)>);
    while !is_cancelled() {
        let undone = match open {
            Some((turns, is_enough)) if turns == lost + 1 => {
                return Hint::Undo { turns, is_enough };
            }
            Some((turns, _)) => usize::midpoint(lost, turns),
            None if lost == played.len() => return Hint::Hopeless,
            None => (2 * lost).clamp(1, played.len()),
        };
        match effort.solve(&position(undone), |win| win.is_none() && !is_cancelled()) {
            Answer::Unwinnable => lost = undone,
            answer => open = Some((undone, answer.moves().is_some())),
        }
    }
    Hint::NothingYet
}
