//! Text to level and back.

mod catalogue;
mod map;
mod notation;
mod origin;
pub(crate) mod pack;
mod plain;
mod script;
#[cfg(test)]
mod tests;
mod toml;

use std::hash::Hasher;
use std::path::Path;
use std::str::FromStr;

use crate::sim::{Board, Game, Move};
use crate::text::{self, Error, Fault};

pub(crate) use catalogue::Builtin;
pub(crate) use map::MAX_SIDE;
pub use notation::parse_moves;
pub(crate) use notation::{MAX_MOVES, abbreviate, spell};
pub(crate) use origin::Origin;
pub(crate) use script::Script;

/// The turn on which eggs hatch in a level that does not say.
const DEFAULT_HATCH: u32 = 40;

/// A map, with the moves and the words that come with it.
///
/// Get one from [`Level::load`] or [`Level::builtin`], or [`parse`](str::parse) text in the plain
/// or the TOML format. Its name, author and note are single lines free of control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    name: Option<String>,
    author: Option<String>,
    note: Option<String>,
    board: Board,
    moves: Vec<Move>,
    solution: Option<Vec<Move>>,
    hatch: u32,
}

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
        Game::new(self.board.clone(), self.hatch)
    }

    /// The level's title.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who made the level.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// A word to the player.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The scripted moves, which replay when the level opens.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that the file gives as a win from the start. Loading does not check that they win.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// This level with other scripted moves. With a game's moves, that is a recording of it.
    #[must_use]
    pub fn with_moves(self, moves: Vec<Move>) -> Self {
        Self { moves, ..self }
    }

    /// The text of a TOML level file that holds this level. It loads again if it is within the
    /// limits of 16 MiB and 10,000,000 moves.
    pub fn to_toml(&self) -> String {
        toml::write(self)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn par(&self) -> Option<usize> {
        self.solution().map(<[Move]>::len)
    }

    /// Identifies the puzzle whatever its file is called: FNV-1a of the rows, a line each, then
    /// of `hatch` in decimal. Stored progress is filed under it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        for row in self.board.grid().rows() {
            hasher.write(row.as_bytes());
            hasher.write(b"\n");
        }
        hasher.write(self.hatch.to_string().as_bytes());
        hasher.finish()
    }

    /// A level that was made, not read.
    pub(crate) fn generated(board: Board, name: String, note: String) -> Self {
        Self { name: Some(name), note: Some(note), ..Self::bare(board) }
    }

    pub(crate) fn with_solution(self, solution: Vec<Move>) -> Self {
        Self { solution: Some(solution), ..self }
    }

    fn bare(board: Board) -> Self {
        let moves = Vec::new();
        Self {
            name: None,
            author: None,
            note: None,
            board,
            moves,
            solution: None,
            hatch: DEFAULT_HATCH,
        }
    }

    fn from_normalised(source: &str) -> Result<Self, Error> {
        let level = if source.trim().is_empty() {
            let remedy =
                "a level needs a map; the smallest is the rows `#####`, `#O~H#` and `#####`";
            Err(Fault::new("the input is empty", remedy).because(text::Cause::Empty))
        } else if toml::is_toml(source) {
            toml::parse(source)
        } else {
            // With its `map` key misspelt, TOML is best told so by the TOML parser.
            plain::parse(source).or_else(|fault| {
                if toml::has_long_text(source) { toml::parse(source) } else { Err(fault) }
            })
        };
        level.map_err(|fault| fault.within(source))
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        Self::from_normalised(&text::normalise(source))
    }
}

/// A name, author or note as one printable line, or nothing if it is blank.
fn caption(words: &str) -> Option<String> {
    let words = text::printable(words);
    let line = words.split_whitespace().flat_map(|word| [" ", word]).skip(1).collect::<String>();
    (!line.is_empty()).then_some(line)
}

/// Whether a line is a comment, in a plain level or a move list.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(';')
}
