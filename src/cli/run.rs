//! `beast run`.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::args::{Judging, MovesOptions, RunArgs};
use super::input::locate;
use super::progress::Progress;
use super::{Exit, Failure, arcade, write_json};
use crate::level::{Level, Origin};
use crate::playable::Playable;
use crate::sim::{Game, Move, Standoff};
use crate::text::{Error, Fault};

#[derive(Serialize)]
pub struct Report {
    pub status: String,
    pub score: u32,
    pub turns: usize,
    pub beasts: usize,
    pub board: Vec<String>,
}

pub fn run(args: &RunArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let origin = match args.level.as_deref().map(|word| locate(word, &[])).transpose()? {
        Some(location) => location.into_origin(),
        None if io::stdin().is_terminal() => {
            let remedy = "name one, as in `beast run my-level.txt`, or pipe one in";
            return Err(Error::from(Fault::new("there is no level to judge", remedy)).into());
        }
        None => Origin::Stdin,
    };
    judge(&origin, &args.moves, &args.judging, out)
}

pub fn judge(
    origin: &Origin,
    moves: &MovesOptions,
    judging: &Judging,
    out: &mut impl Write,
) -> Result<Exit, Failure> {
    let level = match moves.load(origin)?.0 {
        Playable::Level(level) => level,
        Playable::Arcade(reel) => return arcade::judge(*reel, judging, out),
    };
    let game = if judging.trace {
        // JSON must be alone on standard output.
        let trace: &mut dyn Write =
            if judging.json { &mut io::BufWriter::new(io::stderr()) } else { out };
        play_out(&level, judging.stop, |game, played| {
            writeln!(trace, "turn {}: {played}\n{game}", game.turns())
        })?
    } else {
        let most_turns = level.moves().len() + if judging.stop { 0 } else { Standoff::PATIENCE };
        let mut progress = Progress::new();
        play_out(&level, judging.stop, |game, _| {
            progress.follow(game, most_turns);
            Ok(())
        })?
    };

    if judging.json {
        let report = Report {
            status: game.status().to_string(),
            score: game.score(),
            turns: game.turns(),
            beasts: game.beasts(),
            board: game.rows().collect(),
        };
        write_json(&report, out)?;
    } else {
        writeln!(out, "{}", game.verdict())?;
    }
    Ok(Exit::Done)
}

/// Plays a level's moves and then, unless told to `stop`, stands still until the game is over.
fn play_out(
    level: &Level,
    stop: bool,
    mut after_turn: impl FnMut(&Game, Move) -> io::Result<()>,
) -> io::Result<Game> {
    let mut game = level.start();
    for &next in level.moves() {
        if game.is_over() {
            break;
        }
        game.play(next);
        after_turn(&game, next)?;
    }
    let mut standoff = Standoff::new(&game);
    while !stop && !game.is_over() {
        standoff.wait(&mut game);
        after_turn(&game, Move::Wait)?;
    }
    Ok(game)
}
