//! `beast crease`.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;

use super::input::piped;
use super::outcome::{Exit, Failure};
use super::output::note;
use super::progress::ProgressLine;
use super::screen::{ScreenOptions, show};
use super::values::seconds;
use crate::chance::fresh_seed;
use crate::crease::Strip;
use crate::tui::CreaseScreen;

#[derive(Args)]
pub struct CreaseArgs {
    /// The cells. Without any, they are read from a pipe, or the screen opens
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Also print the folds that reach the reward
    #[arg(long)]
    steps: bool,
    /// After this long, print the best found and exit with 1
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// Open the screen with the strip that the Sphinx deals for this seed
    #[arg(long, value_name = "N", conflicts_with_all = ["numbers", "steps"])]
    seed: Option<u64>,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub fn crease(args: &CreaseArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let strip: Strip = if !args.numbers.is_empty() {
        args.numbers.join(" ").parse()?
    } else if let Some(input) = args.seed.is_none().then(|| piped("numbers")).transpose()?.flatten()
    {
        input.parse(str::parse)?
    } else {
        let context = args.screen.context()?;
        let screen = CreaseScreen::dealt(args.seed.unwrap_or_else(fresh_seed), &context);
        show(Box::new(screen), context, "give the numbers as arguments, or pipe them in")?;
        return Ok(Exit::Done);
    };

    let (started, mut progress) = (Instant::now(), ProgressLine::new());
    let solution = strip.solve_until(|| {
        progress.searching(args.time, String::new);
        started.elapsed() >= args.time
    });
    drop(progress);
    writeln!(out, "{}", solution.reward())?;
    if args.steps {
        solution.folds().iter().try_for_each(|fold| writeln!(out, "{fold}"))?;
    }
    if solution.is_proved() {
        return Ok(Exit::Done);
    }
    out.flush()?;
    note(format_args!(
        "This is the best found in {} s, but it is not proved the greatest. Raise --time to \
         search on.",
        args.time.as_secs_f64()
    ));
    Ok(Exit::No)
}
