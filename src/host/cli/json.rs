//! The JSON objects that several commands print. Their fields are promised.

use serde::Serialize;

use crate::base::text::{Error, ErrorKind};
use crate::rules::arcade::{RecordedGame, Tick};
use crate::rules::level::spell;
use crate::rules::sim::{Board, Creature, Game, Kind, Pos, Status};
use crate::search::solver::{Answer, Findings};

/// `F` holds the fields that only a level has, or only an arcade game.
#[derive(Serialize)]
pub struct Position<F> {
    status: String,
    score: u32,
    turns: usize,
    beasts: usize,
    board: Vec<String>,
    /// In the order in which they move.
    creatures: Vec<PlacedCreature>,
    #[serde(flatten)]
    further: F,
}

#[derive(Serialize)]
pub struct LevelFields {
    player: Option<Cell>,
    hatch: Option<usize>,
}

#[derive(Serialize)]
pub struct ArcadeFields {
    letter: &'static str,
    level: u32,
    ticks: Tick,
    scores: Vec<u32>,
    lives: Vec<u32>,
}

#[derive(Serialize)]
struct Cell {
    x: u16,
    y: u16,
}

#[derive(Serialize)]
struct PlacedCreature {
    x: u16,
    y: u16,
    kind: &'static str,
}

#[derive(Serialize)]
pub struct SearchReport {
    status: &'static str,
    pub moves: Option<String>,
    at_least: Option<usize>,
}

/// Why some input was refused.
#[derive(Serialize)]
pub struct Refusal {
    kind: ErrorKind,
    message: String,
    remedy: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl<F> Position<F> {
    fn new(status: Status, score: u32, turns: usize, board: &Board, further: F) -> Self {
        let creatures: Vec<_> = board.creatures().iter().map(PlacedCreature::from).collect();
        let (status, beasts) = (status.to_string(), creatures.len());
        let board = board.grid().rows().collect();
        Self { status, score, turns, beasts, board, creatures, further }
    }
}

impl From<&Game> for Position<LevelFields> {
    fn from(game: &Game) -> Self {
        let Pos { x, y } = game.board().player();
        let further = LevelFields {
            player: (game.status() != Status::Dead).then_some(Cell { x, y }),
            hatch: game.hatches_in().map(|turns| game.turns() + turns),
        };
        Self::new(game.status(), game.score(), game.turns(), game.board(), further)
    }
}

impl From<&RecordedGame> for Position<ArcadeFields> {
    fn from(recorded: &RecordedGame) -> Self {
        let (game, recording) = (recorded.game(), recorded.recording());
        let further = ArcadeFields {
            letter: recording.setup.letter.name(),
            level: game.level(),
            ticks: game.now(),
            scores: game.scores(),
            lives: game.players().iter().map(|player| player.lives).collect(),
        };
        Self::new(game.status(), game.score(), recording.inputs(), game.board(), further)
    }
}

impl From<&Creature> for PlacedCreature {
    fn from(&Creature { kind, pos }: &Creature) -> Self {
        let kind = match kind {
            Kind::Beast => "beast",
            Kind::Super => "super",
            Kind::Egg => "egg",
            Kind::Hatched => "hatched",
        };
        Self { x: pos.x, y: pos.y, kind }
    }
}

impl From<&Findings> for SearchReport {
    fn from(findings: &Findings) -> Self {
        let status = match findings.clone().into_answer() {
            Answer::Optimal(_) => "optimal",
            Answer::Solved(_) => "solved",
            Answer::Unwinnable => "unwinnable",
            Answer::Unknown => "unknown",
        };
        let moves = findings.win().map(|moves| spell(moves.iter().copied()));
        Self { status, moves, at_least: findings.at_least() }
    }
}

impl From<&Error> for Refusal {
    fn from(error: &Error) -> Self {
        let (message, remedy) = (error.what().to_owned(), error.remedy().to_owned());
        Self { kind: error.kind(), message, remedy, line: error.line(), column: error.column() }
    }
}
