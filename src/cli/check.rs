//! `beast check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::{Location, locate};
use super::outcome::{Exit, Failure};
use super::output::{complain, unless_pipe_closed};
use super::progress::ProgressLine;
use crate::level::{Level, Origin, pack};
use crate::playable::Playable;
use crate::sim::Status;
use crate::text::{Error, count};

/// Reports every file, and ends as the worst of them deserves.
pub fn check(paths: &[PathBuf], out: &mut impl Write) -> Result<Exit, Failure> {
    let mut worst = Exit::Done;
    for origin in paths.iter().flat_map(|path| origins(path)) {
        let exit = match origin.and_then(|origin| Ok((Playable::load(&origin)?, origin))) {
            Ok((playable, origin)) => {
                let (exit, finding) = match playable {
                    Playable::Level(level) => examine(&level),
                    Playable::Arcade(reel) => (
                        Exit::Done,
                        format!("the game replays to a score of {}", reel.game().score()),
                    ),
                };
                let mark = if exit == Exit::Done { "ok" } else { "FAILED" };
                // Flushed to stay in order with the errors.
                let written = writeln!(out, "{mark:<6}  {}: {finding}", origin.label());
                unless_pipe_closed(written.and_then(|()| out.flush()))?;
                exit
            }
            Err(error) => {
                complain(error);
                Exit::BadInput
            }
        };
        worst = worst.max(exit);
    }
    Ok(worst)
}

fn origins(path: &Path) -> Vec<Result<Origin, Error>> {
    let found = locate(path, &[]).and_then(|location| match location {
        Location::Level(origin) => Ok(vec![origin]),
        Location::Pack(folder) => Ok(pack::open(&folder)?.into_iter().map(Origin::File).collect()),
    });
    match found {
        Ok(origins) => origins.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    }
}

fn examine(level: &Level) -> (Exit, String) {
    let Some(solution) = level.solution() else {
        return (Exit::Done, "valid, with no solution to replay".to_owned());
    };
    let mut game = level.start();
    let mut progress = ProgressLine::new();
    for &next in solution {
        if game.play(next) != Status::Playing {
            break;
        }
        progress.follow(&game, solution.len());
    }
    let turns = game.turns();
    match game.status() {
        Status::Won if turns < solution.len() => {
            let spare = count(solution.len() - turns, "move");
            (
                Exit::Done,
                format!("the solution wins on turn {turns}; par counts {spare} after that"),
            )
        }
        Status::Won => (Exit::Done, format!("the solution wins in {}", count(turns, "move"))),
        Status::Dead => {
            (Exit::No, format!("the solution does not win: the player dies on turn {turns}"))
        }
        _ => (
            Exit::No,
            format!(
                "the solution does not win: it ends with {} alive",
                count(game.beasts(), "beast")
            ),
        ),
    }
}
