//! The attempts that other windows have stored on a level, or that a backup holds.

use crate::model::store::unfinished::of_other_windows;
use crate::rules::sim::{Attempt, Opening, Outline, PlayedMove};

/// An attempt's moves, and the turn at which its player left it.
type Line = (Vec<PlayedMove>, usize);

/// The part of `stored` that is not `known`, as a history of its own with the cursor in its last
/// attempt.
pub fn history(stored: Outline, known: &[Attempt]) -> Option<Outline> {
    let is_same = |(entries, _): &Line, known: &Attempt| *entries == known.entries;
    of_lines(of_other_windows(lines(stored), known, is_same))
}

/// The same for the part of `theirs` that no attempt of `ours` starts with.
pub fn beyond(theirs: Outline, ours: &Outline) -> Option<Outline> {
    let order = |a: &[PlayedMove], b: &[PlayedMove]| {
        let key = |entry: &PlayedMove| (entry.played as u8, entry.source as u8);
        a.iter().map(key).cmp(b.iter().map(key))
    };
    let mut known: Vec<_> = ours.attempts.iter().map(|attempt| &attempt.entries[..]).collect();
    known.sort_by(|a, b| order(a, b));
    let mut lines = lines(theirs);
    lines.retain(|(entries, _)| {
        let next = known.get(known.partition_point(|it| order(it, entries).is_lt()));
        !next.is_some_and(|it| it.starts_with(entries))
    });
    of_lines(lines)
}

fn of_lines(mut lines: Vec<Line>) -> Option<Outline> {
    lines.retain(|(entries, _)| !entries.is_empty());
    let alone = |(entries, turn)| Outline {
        attempts: vec![Attempt { opening: Opening::Restart { left_at: 0 }, entries }],
        attempt: 0,
        turn,
    };
    lines.into_iter().map(alone).reduce(joined)
}

/// One history, in which undo leads from the start of `later` into `earlier`. The cursor of
/// `earlier` must be in its last attempt.
pub fn joined(mut earlier: Outline, mut later: Outline) -> Outline {
    if let Some(first) = later.attempts.first_mut() {
        first.opening = Opening::Restart { left_at: earlier.turn };
    }
    let attempt = earlier.attempts.len() + later.attempt;
    earlier.attempts.append(&mut later.attempts);
    Outline { attempts: earlier.attempts, attempt, turn: later.turn }
}

fn lines(history: Outline) -> Vec<Line> {
    let left_at = |attempt: &Attempt| match attempt.opening {
        Opening::Restart { left_at } | Opening::Takeover { left_at } => left_at,
    };
    let mut turns: Vec<_> = history.attempts.iter().skip(1).map(left_at).collect();
    turns.extend(history.attempts.last().map(|last| last.entries.len()));
    turns[history.attempt] = history.turn;
    history.attempts.into_iter().map(|attempt| attempt.entries).zip(turns).collect()
}
