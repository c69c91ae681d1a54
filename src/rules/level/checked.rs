//! A level whose map has been checked, and so can be played.

use std::str::FromStr;
use std::sync::Arc;

use super::challenge::Challenge;
use super::document::{Document, Pack, Reading, tidy_line};
use super::paste::CleanText;
use super::toml::LevelTable;
use super::{code, par};
use crate::base::text::{self, Error, Fault};
use crate::rules::sim::{Board, Game, Move};

/// A map, with the moves and the words that come with it.
///
/// Get one from [`Level::load`] or [`Level::builtin`], or [`parse`](str::parse) text in the plain
/// or the TOML format. Its name, author and note are single lines free of control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Level(pub(super) Document<Board>);

impl Level {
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

    /// A remark to the player.
    pub fn note(&self) -> Option<&str> {
        self.0.note.as_deref()
    }

    /// The first hint: some words that point to the idea without giving the moves.
    pub fn nudge(&self) -> Option<&str> {
        self.0.nudge.as_deref()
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

    pub(crate) fn to_code(&self) -> String {
        code::write(&self.0)
    }

    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        self.0.challenge.as_deref()
    }

    pub(crate) fn with_challenge(self, challenge: Option<Challenge>) -> Self {
        Self(Document { challenge: challenge.map(Arc::new), ..self.0 })
    }

    /// This level with the challenge of `other`, if it has none and the two are one puzzle. The
    /// par comes too, if this has none.
    pub(crate) fn or_challenged_as(self, other: &Self) -> Self {
        if self.challenge().is_some()
            || other.challenge().is_none()
            || other.start() != self.start()
        {
            return self;
        }
        let stated_par = if self.par().is_none() { other.par() } else { self.0.stated_par };
        Self(Document { challenge: other.0.challenge.clone(), stated_par, ..self.0 })
    }

    /// The challenge, to be stored beside a form of the level that leaves it out.
    pub(crate) fn challenge_code(&self) -> Option<String> {
        self.challenge().and_then(|_| Pack::of_one(self.clone()).to_challenge().ok())
    }

    /// This level without its note, its nudge and its solution.
    pub(crate) fn without_help(self) -> Self {
        Self(Document { note: None, nudge: None, solution: None, ..self.0 })
    }

    /// This level, with `name` if it has none.
    pub(crate) fn or_named(self, name: Option<String>) -> Self {
        Self(Document { name: self.0.name.or_else(|| tidy_line(&name?)), ..self.0 })
    }

    pub(crate) fn board(&self) -> &Board {
        &self.0.map
    }

    pub(crate) fn par(&self) -> Option<usize> {
        self.0.par()
    }

    /// What is wrong with a `Par:` line that could not be used, and so joined the note.
    pub(crate) fn misstated_par(&self) -> Option<String> {
        par::misstated(self.note()?, self.par())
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

    /// A level from the generator.
    pub(crate) fn generated(board: Board, name: String, note: String) -> Self {
        Self(Document { name: Some(name), note: Some(note), ..Document::bare(board) })
    }

    pub(crate) fn with_note(self, note: String) -> Self {
        Self(Document { note: tidy_line(&note), ..self.0 })
    }

    pub(crate) fn with_hatch(self, hatch: u32) -> Self {
        Self(Document { hatch, ..self.0 })
    }

    pub(crate) fn with_nudge(self, nudge: String) -> Self {
        Self(Document { nudge: Some(nudge), ..self.0 })
    }

    pub(crate) fn with_solution(self, solution: Vec<Move>) -> Self {
        Self(self.0.with_solution(solution))
    }

    /// Validates a level that is a table in another file, whose text is `source`.
    pub(crate) fn from_table(table: LevelTable, source: &str) -> Result<Self, Fault> {
        table.validate(source).map(Self)
    }

    pub(crate) fn to_table(&self) -> LevelTable {
        LevelTable::from(&self.0)
    }

    /// Parses text that needs no clean-up: the game wrote it, or it was cleaned already.
    pub(crate) fn parse_verbatim(source: &str) -> Result<Self, Error> {
        let clean = CleanText { text: source.to_owned(), fences: Vec::new() };
        Reading::read(&clean)?.pick(None)?.map(Self)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        Document::parse(source).map(Self)
    }
}
