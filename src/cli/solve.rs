//! `beast solve`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;

use super::input::{Pick, locate};
use super::json::SearchReport;
use super::outcome::{Exit, Failure};
use super::output::{note, write_json};
use super::progress::ProgressLine;
use super::values::{at_least_one, seconds};
use crate::solver::{Answer, Effort};
use crate::text::{count, grouped};

#[derive(Args)]
pub struct SolveArgs {
    /// A file, a built-in level's name, or - for standard input
    level: PathBuf,
    #[command(flatten)]
    pick: Pick,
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

pub fn solve(args: &SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let game = args.pick.within(locate(&args.level, &[])?)?.load()?.start();
    let interrupted = Arc::new(AtomicBool::new(false));
    // If this fails, Ctrl-C simply ends the program.
    _ = signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone());

    let mut effort = Effort::within(args.time);
    effort.threads = args.threads.unwrap_or(effort.threads);
    let mut progress = ProgressLine::new();
    let findings = effort.search(&game, |findings| {
        progress.searching(args.time, || match (findings.win(), findings.at_least()) {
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
        Answer::Unwinnable => "This level is unwinnable: no moves win it.".to_owned(),
        Answer::Unknown => format!(
            "No win was found; none has fewer than {}. Raise --time to search further.",
            count(fewest, "move")
        ),
    };
    let exit = if report.moves.is_some() { Exit::Done } else { Exit::No };
    if args.json {
        write_json(&report, out)?;
    } else {
        report.moves.iter().try_for_each(|moves| writeln!(out, "{moves}"))?;
        out.flush()?;
        note(words);
    }
    Ok(exit)
}
