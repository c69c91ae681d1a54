//! What a level file holds, whether or not its maps can be played: one level, or a pack of them.

use std::num::NonZero;
use std::sync::Arc;

use super::challenge::Challenge;
use super::line::Header;
use super::notation::MAX_MOVES;
use crate::base::text::{self, Empty, Error, Fault, MAX_BYTES, NeedsLevel, count, over_limit};
use crate::rules::sim::{Board, Move};

/// The turn on which eggs hatch in a level that does not say.
pub const DEFAULT_HATCH: u32 = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Document<M> {
    pub name: Option<String>,
    pub author: Option<String>,
    pub note: Option<String>,
    pub nudge: Option<String>,
    pub map: M,
    pub moves: Vec<Move>,
    pub solution: Option<Vec<Move>>,
    /// Only for a level with no solution, since the length of that is par.
    pub stated_par: Option<usize>,
    pub hatch: u32,
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::cache"))]
    pub challenge: Option<Arc<Challenge>>,
}

/// A map as it is read: strictly for playing, or with its faults for editing.
pub trait Map: Sized {
    /// `lines` are slices of `source`, and not blank. `headers` give the size that is expected.
    fn read<'a>(
        source: &'a str,
        lines: impl Iterator<Item = &'a str>,
        headers: &[Header],
    ) -> Result<Self, Fault>;

    fn rows(&self) -> impl Iterator<Item = String>;

    fn cells(&self) -> usize {
        self.rows().map(|row| row.len()).sum()
    }

    /// The map, unless it is read for editing.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// Tidies a note or a nudge. Only the editor keeps its line breaks.
    fn prose(words: &str) -> Option<String> {
        tidy_line(words)
    }
}

impl<M: Map> Document<M> {
    pub fn bare(map: M) -> Self {
        Self {
            name: None,
            author: None,
            note: None,
            nudge: None,
            map,
            moves: Vec::new(),
            solution: None,
            stated_par: None,
            hatch: DEFAULT_HATCH,
            challenge: None,
        }
    }

    pub fn par(&self) -> Option<usize> {
        self.solution.as_ref().map(Vec::len).or(self.stated_par)
    }

    pub fn with_solution(self, solution: Vec<Move>) -> Self {
        Self { solution: Some(solution), stated_par: None, ..self }
    }

    pub fn total_moves(&self) -> usize {
        self.moves.len() + self.solution.as_ref().map_or(0, Vec::len)
    }

    /// The same words and moves with another map. A challenge holds only for its own map.
    pub fn with_map<N>(&self, map: N) -> Document<N> {
        Document {
            name: self.name.clone(),
            author: self.author.clone(),
            note: self.note.clone(),
            nudge: self.nudge.clone(),
            map,
            moves: self.moves.clone(),
            solution: self.solution.clone(),
            stated_par: self.stated_par,
            hatch: self.hatch,
            challenge: None,
        }
    }
}

/// A name, author or note as one printable line, or nothing if it is blank.
pub fn tidy_line(words: &str) -> Option<String> {
    Some(text::single_spaced(words)).filter(|line| !line.is_empty())
}

/// Applies [`tidy_line`] to each line of `words`, without the blank lines at either end.
pub fn tidy_lines(words: &str) -> Option<String> {
    let lines: Vec<_> =
        words.trim().lines().map(|line| tidy_line(line).unwrap_or_default()).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub const MAX_LEVELS: usize = 1000;
/// As many as the moves and the solution of one level can be.
const MAX_TOTAL_MOVES: usize = 2 * MAX_MOVES;

/// As many as a file can spell out. Codes could expand to far more.
const MAX_TOTAL_CELLS: usize = MAX_BYTES;

/// `L` is a level in some form: a `Level`, a `Sketch`, or the `Origin` to load one from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Pack<L> {
    pub title: Option<String>,
    pub author: Option<String>,
    pub levels: Vec<L>,
}

/// What a text holds. A faulty level does not spoil the others.
pub type Reading<M> = Pack<Result<Document<M>, Error>>;

impl<L> Pack<L> {
    pub fn new(levels: Vec<L>) -> Self {
        Self { title: None, author: None, levels }
    }

    pub fn of_one(level: L) -> Self {
        Self::new(vec![level])
    }

    /// Whether it is only a level, with nothing that makes it a pack.
    pub fn is_one_level(&self) -> bool {
        self.levels.len() == 1 && self.title.is_none() && self.author.is_none()
    }

    /// Such as `Cellars, by Ann: a pack of 12 levels`.
    pub fn summary(&self) -> String {
        format!("{}: a pack of {}", self.heading(), count(self.levels.len(), "level"))
    }

    pub fn heading(&self) -> String {
        let title = self.title.as_deref().unwrap_or("Untitled");
        let author = self.author.as_ref().map(|name| format!(", by {name}")).unwrap_or_default();
        format!("{title}{author}")
    }

    pub fn map<N>(self, change: impl FnMut(L) -> N) -> Pack<N> {
        let levels = self.levels.into_iter().map(change).collect();
        Pack { title: self.title, author: self.author, levels }
    }

    pub fn try_map<N, E>(self, change: impl FnMut(L) -> Result<N, E>) -> Result<Pack<N>, E> {
        let levels = self.levels.into_iter().map(change).collect::<Result<_, _>>()?;
        Ok(Pack { title: self.title, author: self.author, levels })
    }

    /// The level with this number, counted from 1. Only a pack of one needs no number.
    pub fn pick(self, number: Option<NonZero<usize>>) -> Result<L, Error> {
        let total = self.levels.len();
        let levels = count(total, "level");
        let what = match number {
            Some(number) => format!("there is no level {number}: this holds {levels}"),
            None => format!("this is a pack of {levels}"),
        };
        let index = number.map(|number| number.get() - 1).or((total == 1).then_some(0));
        index
            .and_then(|index| self.levels.into_iter().nth(index))
            .ok_or_else(|| NeedsLevel.error(what, format!("choose one from 1 to {total}")))
    }
}

impl<M: Map> Reading<M> {
    /// Reads levels of `source` for as long as they stay within the limits of a pack.
    pub(super) fn gather(
        source: &str,
        levels: impl ExactSizeIterator<Item = Result<Document<M>, Fault>>,
    ) -> Result<Self, Fault> {
        match levels.len() {
            0 => return Err(Empty.fault("this pack has no levels", "add one under `[[level]]`")),
            1..=MAX_LEVELS => {}
            _ => return Err(too_many_levels()),
        }
        let (mut moves, mut cells) = (0, 0);
        let levels = levels.map(|level| {
            if let Ok(level) = &level {
                moves += level.total_moves();
                cells += level.map.cells();
            }
            if moves > MAX_TOTAL_MOVES {
                return Err(too_large(MAX_TOTAL_MOVES, "moves"));
            } else if cells > MAX_TOTAL_CELLS {
                return Err(too_large(MAX_TOTAL_CELLS, "cells"));
            }
            Ok(level.map_err(|fault| fault.within(source)))
        });
        levels.collect::<Result<_, _>>().map(Self::new)
    }
}

pub(super) fn too_many_levels() -> Fault {
    too_large(MAX_LEVELS, "levels")
}

fn too_large(limit: usize, things: &str) -> Fault {
    let remedy = "split it into several files, and put them in a folder";
    over_limit("the pack", limit, &format!("{things} in one file"), remedy)
}
