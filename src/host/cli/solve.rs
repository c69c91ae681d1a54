//! `beast solve`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::input::{LevelOptions, at_least_one, locate, seconds};
use super::json::SearchReport;
use super::output::{Exit, Failure, note, write_json};
use super::progress::ProgressLine;
use crate::base::text::{count, grouped};
use crate::model::source::Script;
use crate::rules::level::spell;
use crate::rules::sim::Status;
use crate::search::solver::{Answer, Solver};
use crate::search::system::SystemThreads;

#[derive(Args)]
#[command(mut_arg("moves", |arg| {
    arg.help("Search on from where these moves lead, and print the further ones")
}))]
#[command(mut_arg("moves_file", |arg| arg.help("The same, with the moves in this file")))]
pub struct SolveArgs {
    /// A file, a built-in level's name, or - for standard input
    level: PathBuf,
    #[command(flatten)]
    options: LevelOptions,
    /// How long to search. Ctrl-C ends the search early, with the best so far
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// How many searches run at once. The default is one for each core
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    threads: Option<NonZero<usize>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolveReport {
    #[serde(flatten)]
    search: SearchReport,
    #[serde(flatten)]
    whole: Option<WholeWin>,
}

/// The moves that were given, and then those that were found.
#[derive(Serialize)]
struct WholeWin {
    all_moves: Option<String>,
}

pub fn solve(args: &SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let files = &args.options.files(&args.level);
    let origin = args.options.pick(locate(&args.level, &[], files)?, files)?;
    let mut game = origin.load(files)?.start();
    let mut opening = match args.options.script(&origin, files)? {
        Script::Instead(moves) => moves,
        Script::Own => Vec::new(),
    };
    if args.options.has_moves() && game.play_all(&opening) != Status::Playing {
        opening.truncate(game.turns());
        let end = if game.status() == Status::Won { "won" } else { "lost" };
        note(format_args!("These moves end the game on turn {}: it is {end}.", game.turns()));
    }
    let interrupted = Arc::new(AtomicBool::new(false));
    // If this fails, Ctrl-C simply ends the program.
    _ = signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone());

    let solver = Solver { threads: &SystemThreads(args.threads), ..Solver::SYSTEM };
    let mut progress = ProgressLine::new();
    let findings = solver.search(&game, args.time, |findings| {
        progress.show_search(args.time, || match (findings.win(), findings.at_least()) {
            (Some(win), Some(at_least)) => format!(", best {}, at least {at_least}", win.len()),
            _ => ", no win yet".to_owned(),
        });
        !interrupted.load(Ordering::Relaxed)
    });
    drop(progress);

    let report = SearchReport::from(&findings);
    let fewest = findings.at_least().unwrap_or_default();
    let words = match findings.into_answer() {
        Answer::Optimal(moves) => format!("{}, proved the shortest.", count(moves.len(), "move")),
        Answer::Solved(moves) => {
            format!("{}; none has fewer than {}.", count(moves.len(), "move"), grouped(fewest))
        }
        Answer::Unwinnable if game.turns() > 0 => "No further moves win from there.".to_owned(),
        Answer::Unwinnable => "This level is unwinnable: no moves win it.".to_owned(),
        Answer::Unknown => format!(
            "No win was found; none has fewer than {}. Raise --time to search further.",
            count(fewest, "move")
        ),
    };
    let exit = if report.moves.is_some() { Exit::Done } else { Exit::No };
    if args.json {
        let all_moves = report.moves.as_ref().map(|further| spell(opening) + further);
        let whole = args.options.has_moves().then_some(WholeWin { all_moves });
        write_json(&SolveReport { search: report, whole }, out)?;
    } else {
        report.moves.iter().try_for_each(|moves| writeln!(out, "{moves}"))?;
        out.flush()?;
        note(words);
    }
    Ok(exit)
}
