//! Text to level and back.

mod catalogue;
mod document;
mod drawing;
mod map;
mod notation;
mod origin;
pub(crate) mod pack;
mod plain;
mod script;
mod sketch;
#[cfg(test)]
mod tests;
mod toml;

use std::path::Path;
use std::str::FromStr;

use crate::sim::{Board, Game, Move};
use crate::text::{self, Error, Fault, Table};

pub(crate) use catalogue::Builtin;
use document::Document;
pub(crate) use document::Format;
pub(crate) use drawing::{Drawing, SHORTEST_SIDE};
pub(crate) use map::{parse_size, read_field};
pub use notation::parse_moves;
pub(crate) use notation::{MAX_MOVES, abbreviate, spell};
pub(crate) use origin::Origin;
pub(crate) use script::Script;
pub(crate) use sketch::{Problem, Sketch};

/// A map, with the moves and the words that come with it.
///
/// Get one from [`Level::load`] or [`Level::builtin`], or [`parse`](str::parse) text in the plain
/// or the TOML format. Its name, author and note are single lines free of control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level(Document<Board>);

impl Level {
    /// Reads a level file in either format and any common encoding.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, passes a limit or is not a valid level.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::from_normalised(&text::read_file(path)?)
            .map_err(|error| error.in_file(text::shown(path)))
    }

    /// The built-in level of this name, as `beast levels` lists it.
    pub fn builtin(name: &str) -> Option<Self> {
        Builtin::find(name)?.load().ok()
    }

    /// A new game on this map, at turn 0. The level's [moves](Self::moves) are not yet played.
    pub fn start(&self) -> Game {
        Game::new(self.board().clone(), self.0.hatch)
    }

    /// The level's title.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// Who made the level.
    pub fn author(&self) -> Option<&str> {
        self.0.author.as_deref()
    }

    /// A word to the player.
    pub fn note(&self) -> Option<&str> {
        self.0.note.as_deref()
    }

    /// The scripted moves, which replay when the level opens.
    pub fn moves(&self) -> &[Move] {
        &self.0.moves
    }

    /// The moves that the file gives as a win from the start. Loading does not check that they win.
    pub fn solution(&self) -> Option<&[Move]> {
        self.0.solution.as_deref()
    }

    /// This level with other scripted moves. With a game's moves, that is a recording of it.
    #[must_use]
    pub fn with_moves(self, moves: Vec<Move>) -> Self {
        Self(Document { moves, ..self.0 })
    }

    /// The text of a TOML level file that holds this level. It loads again if it is within the
    /// limits of 16 MiB and 10,000,000 moves.
    pub fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.0.map
    }

    pub(crate) fn par(&self) -> Option<usize> {
        self.solution().map(<[Move]>::len)
    }

    /// Identifies the puzzle whatever its file is called: FNV-1a of the rows, a line each, then
    /// of `hatch` in decimal. Stored progress is filed under it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        text::hash(&format!("{}{}", self.start(), self.0.hatch))
    }

    /// Where `moves` lead, unless finding out would mean looking at more than `budget` cells.
    pub(crate) fn outcome(&self, moves: &[Move], budget: usize) -> Option<Game> {
        let mut game = self.start();
        (moves.len().saturating_mul(game.turn_cost()) <= budget).then(|| {
            game.play_all(moves);
            game
        })
    }

    /// A level that was made, not read.
    pub(crate) fn generated(board: Board, name: String, note: String) -> Self {
        Self(Document { name: Some(name), note: Some(note), ..Document::bare(board) })
    }

    pub(crate) fn with_solution(self, solution: Vec<Move>) -> Self {
        Self(Document { solution: Some(solution), ..self.0 })
    }

    /// Reads a level that another file holds as the table under `key`.
    pub(crate) fn from_table(file: &Table<'_>, key: &str) -> Result<Self, Fault> {
        Document::from_table(file, key).map(Self)
    }

    pub(crate) fn from_normalised(source: &str) -> Result<Self, Error> {
        Document::parse(source).map(Self)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        Self::from_normalised(&text::normalise(source))
    }
}

/// A name, author or note as one printable line, or nothing if it is blank.
pub(crate) fn caption(words: &str) -> Option<String> {
    let words = text::printable(words);
    let line = words.split_whitespace().flat_map(|word| [" ", word]).skip(1).collect::<String>();
    (!line.is_empty()).then_some(line)
}

/// Whether a line is a comment, in a plain level or a move list.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(';')
}
