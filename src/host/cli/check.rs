//! `beast check`.

use std::io::Write;
use std::iter::once;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::input::{EncodingOption, locate, seconds};
use super::json::{Refusal, SearchReport};
use super::output::{Exit, Failure, complain, unless_pipe_closed, with_flags, write_json};
use super::progress::ProgressLine;
use crate::base::text::{self, Error, count};
use crate::model::files::Files;
use crate::model::source::{Contents, Opened, Origin};
use crate::rules::level::{Level, abbreviate};
use crate::rules::sim::Status;
use crate::search::solver::{Findings, Solver};

#[derive(Args)]
pub struct CheckArgs {
    /// Files, folders of levels, built-in levels' names, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also search each level, and fail it if par can be beaten or nothing wins
    #[arg(long)]
    par: bool,
    /// How long --par searches each level
    #[arg(long, value_name = "SECONDS", default_value = "5", requires = "par")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    encoding: EncodingOption,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CheckResult {
    level: String,
    #[serde(rename = "status")]
    exit: Exit,
    message: String,
    par: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<SearchReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Refusal>,
}

/// Reports every file. The exit code is that of the worst result.
pub fn check(args: &CheckArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let files = &args.encoding.files(&args.paths);
    let mut reports = Vec::new();
    for path in &args.paths {
        for (label, contents) in levels(path, files) {
            let contents = contents.map_err(with_flags);
            let report = CheckResult::new(label, &contents, args.par.then_some(args.time));
            if let Err(error) = contents {
                complain(error);
            } else if !args.json {
                let mark = if report.exit == Exit::Done { "ok" } else { "FAILED" };
                // Flushed to stay in order with the errors.
                let written = writeln!(out, "{mark:<6}  {}: {}", report.level, report.message);
                unless_pipe_closed(written.and_then(|()| out.flush()))?;
            }
            reports.push(report);
        }
    }
    if args.json {
        unless_pipe_closed(write_json(&reports, out))?;
    }
    Ok(reports.iter().map(|report| report.exit).max().unwrap_or(Exit::Done))
}

impl CheckResult {
    fn new(label: String, contents: &Result<Contents, Error>, time: Option<Duration>) -> Self {
        let (exit, message) = match contents {
            Ok(Contents::Level(level)) => replay_solution(level),
            Ok(Contents::Arcade(recorded)) => {
                (Exit::Done, format!("the game replays to a score of {}", recorded.game().score()))
            }
            Err(error) => (Exit::BadInput, error.what().to_owned()),
        };
        let error = contents.as_ref().err().map(Refusal::from);
        let mut report = Self { level: label, exit, message, par: None, search: None, error };
        if let Ok(Contents::Level(level)) = contents {
            report.par = level.par();
            time.inspect(|&time| report.add_search(level, time));
            if let Some(words) = level.misstated_par() {
                (report.exit, report.message) = (Exit::No, format!("{}; {words}", report.message));
            }
        }
        report
    }

    fn add_search(&mut self, level: &Level, time: Duration) {
        // A solution that does not win sets no par.
        let solution = level.solution().filter(|_| self.exit == Exit::Done);
        let mut progress = ProgressLine::new();
        let mut findings = Solver::SYSTEM.search(&level.start(), time, |_| {
            progress.show_search(time, String::new);
            true
        });
        if let Some(solution) = solution {
            let mut game = level.start();
            game.play_all(solution);
            findings.add_win(solution[..game.turns()].to_vec());
        }
        let (exit, words) = judge_par(level.par().filter(|_| self.exit == Exit::Done), &findings);
        self.exit = self.exit.max(exit);
        self.message = format!("{}; {words}", self.message);
        self.search = Some(SearchReport::from(&findings));
    }
}

fn judge_par(par: Option<usize>, findings: &Findings) -> (Exit, String) {
    let spelt =
        |win: &[_]| format!("{} wins in {}", abbreviate(win.to_vec()), count(win.len(), "move"));
    match (findings.win(), par, findings.are_complete()) {
        (Some(win), Some(par), _) if win.len() < par => {
            (Exit::No, format!("par can be beaten: {}", spelt(win)))
        }
        (Some(win), Some(par), true) if win.len() > par => {
            (Exit::No, format!("par {par} cannot be reached: the shortest win is {}", win.len()))
        }
        (Some(_), Some(_), true) => (Exit::Done, "par is proved the shortest".to_owned()),
        (Some(_), Some(_), false) => (Exit::Done, "no shorter win was found in time".to_owned()),
        (Some(win), None, _) => (Exit::Done, spelt(win)),
        (None, _, true) => (Exit::No, "it is proved that no moves win".to_owned()),
        (None, _, false) => (Exit::Done, "no win was found in time, or ruled out".to_owned()),
    }
}

type Labelled = (String, Result<Contents, Error>);

/// The levels of a pack are loaded one by one, as they are asked for.
fn levels<'a>(path: &Path, files: &'a Files) -> Box<dyn Iterator<Item = Labelled> + 'a> {
    let origin = match locate(path, &[], files) {
        Ok(origin) => origin,
        Err(error) => return Box::new(once((text::shown(path), Err(error)))),
    };
    match Opened::load(&origin, files, &|| false) {
        Ok(Opened::Pack(pack)) => {
            let load = |level: Origin| (level.label(), Contents::load(&level, files, &|| false));
            Box::new(pack.levels.into_iter().map(load))
        }
        Ok(Opened::One(contents)) => Box::new(once((origin.label(), Ok(contents)))),
        Err(error) => Box::new(once((origin.label(), Err(error)))),
    }
}

fn replay_solution(level: &Level) -> (Exit, String) {
    let Some(solution) = level.solution() else {
        return (Exit::Done, "valid, with no solution to replay".to_owned());
    };
    let mut game = level.start();
    let mut progress = ProgressLine::new();
    for &next in solution {
        if game.play(next) != Status::Playing {
            break;
        }
        progress.show_turn(&game, solution.len());
    }
    let turns = game.turns();
    let words = match game.status() {
        Status::Won if turns < solution.len() => {
            let spare = count(solution.len() - turns, "move");
            format!("wins on turn {turns}; par counts {spare} after that")
        }
        Status::Won => format!("wins in {}", count(turns, "move")),
        Status::Dead => format!("does not win: the player dies on turn {turns}"),
        _ => format!("does not win: it ends with {} alive", count(game.beasts(), "beast")),
    };
    let exit = if game.status() == Status::Won { Exit::Done } else { Exit::No };
    (exit, format!("the solution {words}"))
}
