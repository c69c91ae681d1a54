//! A history's attempts as text, a line each: `restart 0 typed UR3D hinted L`.

use std::fmt::Write;

use crate::level::{MAX_MOVES, abbreviate, parse_moves};
use crate::sim::{Attempt, Entry, Opening, Source};
use crate::text::{Fault, offset_in};

const SOURCES: [(Source, &str); 3] =
    [(Source::Typed, "typed"), (Source::Hinted, "hinted"), (Source::Scripted, "scripted")];

/// The moves of all attempts together. Counts let a short line stand for millions.
pub const MOST_MOVES: usize = 4 * MAX_MOVES;

pub fn write(attempts: &[Attempt]) -> String {
    let mut text = String::new();
    for attempt in attempts {
        _ = match attempt.opening {
            Opening::Restart { left_at } => write!(text, "restart {left_at}"),
            Opening::Takeover { left_at } => write!(text, "takeover {left_at}"),
        };
        for run in attempt.entries.chunk_by(|a, b| a.source == b.source) {
            let words = SOURCES.iter().filter(|(source, _)| *source == run[0].source);
            // No one list may pass the limit of a move list.
            for ((_, word), part) in words.cycle().zip(run.chunks(MAX_MOVES)) {
                _ = write!(text, " {word} {}", abbreviate(part.iter().map(|entry| entry.played)));
            }
        }
        text.push('\n');
    }
    text
}

pub fn parse(text: &str) -> Result<Vec<Attempt>, Fault> {
    let mut room = MOST_MOVES;
    let read = |line: &str| {
        let remedy = "write it like `restart 0 typed UR3D hinted L`";
        read_line(line, &mut room).ok_or_else(|| {
            Fault::new("this attempt cannot be read", remedy).at(offset_in(text, line))
        })
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
}

fn read_line(line: &str, room: &mut usize) -> Option<Attempt> {
    let mut words = line.split_whitespace();
    let opening = match (words.next()?, words.next()?.parse().ok()?) {
        ("restart", left_at) => Opening::Restart { left_at },
        ("takeover", left_at) => Opening::Takeover { left_at },
        _ => return None,
    };
    let mut entries = Vec::new();
    while let Some(word) = words.next() {
        let &(source, _) = SOURCES.iter().find(|(_, name)| *name == word)?;
        let moves = parse_moves(words.next()?).ok()?;
        *room = room.checked_sub(moves.len())?;
        entries.extend(moves.into_iter().map(|played| Entry { played, source }));
    }
    Some(Attempt { opening, entries })
}
