//! `beast crease`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::input::{EncodingOption, piped, read_path, seconds};
use super::output::{Exit, Failure, note, write_json};
use super::progress::ProgressLine;
use super::screen::{ScreenOptions, show};
use crate::base::text::{Empty, Error, Impossible};
use crate::model::files::Files;
use crate::rules::crease::{Fold, Solution, Strip};
use crate::ui::CreaseScreen;

#[derive(Args)]
pub struct CreaseArgs {
    /// The cells. Without any, they are read from a pipe, or the screen opens
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Also print the folds that reach the reward
    #[arg(long)]
    steps: bool,
    /// Print the reward of the folds in this file (- for standard input), such as `crease 5 +`
    #[arg(long, value_name = "FILE")]
    folds: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
    /// Print the reward, whether it is proved the greatest, and the folds as JSON
    #[arg(long)]
    json: bool,
    /// After this long, print the best found and exit with 1
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// Open the screen with the strip that the Sphinx deals for this seed
    #[arg(long, value_name = "N", conflicts_with_all = ["numbers", "steps", "folds", "json"])]
    seed: Option<u64>,
    #[command(flatten)]
    screen: ScreenOptions,
}

const HOW_TO_GIVE: &str = "give the numbers as arguments, or pipe them in";

#[derive(Serialize)]
struct CreaseJson {
    /// Text, because it may pass what a JSON number can hold.
    reward: String,
    proved: bool,
    folds: Vec<String>,
}

pub fn crease(args: &CreaseArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let files = &args.encoding.files(&args.folds);
    let Some(strip) = strip(args, files)? else {
        let context = args.screen.context()?;
        let screen = match args.seed {
            Some(seed) => CreaseScreen::dealt(seed, &context),
            None => CreaseScreen::resume(&context),
        };
        return show(Box::new(screen), context, HOW_TO_GIVE);
    };
    if let Some(path) = &args.folds {
        let folded = read_path(path, "folds", files)?.parse(|list| strip.follow(list))?;
        let reward = folded.strip().to_string();
        // Only the JSON says whether these folds are the best, so only it needs a search.
        let best = args.json.then(|| search(&strip, args.time));
        let proved = best.is_some_and(|best| best.is_proved() && best.reward() == reward);
        print(reward, proved, &folded.folds(), args, out)?;
        return Ok(Exit::Done);
    }

    let solution = search(&strip, args.time);
    print(solution.reward(), solution.is_proved(), solution.folds(), args, out)?;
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

/// The strip that was given, or nothing if the screen is to open.
fn strip(args: &CreaseArgs, files: &Files) -> Result<Option<Strip>, Error> {
    if args.seed.is_some() {
        return Ok(None);
    }
    if !args.numbers.is_empty() {
        return args.numbers.join(" ").parse().map(Some);
    }
    if args.folds.as_deref() == Some("-".as_ref()) {
        let what = "the strip and the folds cannot both come from standard input";
        return Err(Impossible.error(what, "give the numbers as arguments"));
    }
    match piped("numbers", files)? {
        Some(input) => input.parse(str::parse).map(Some),
        None if args.json || args.folds.is_some() => {
            Err(Empty.error("there is no strip", HOW_TO_GIVE))
        }
        None => Ok(None),
    }
}

fn search(strip: &Strip, time: Duration) -> Solution {
    let (started, mut progress) = (Instant::now(), ProgressLine::new());
    strip.solve_until(&mut || {
        progress.show_search(time, String::new);
        started.elapsed() >= time
    })
}

fn print(
    reward: String,
    proved: bool,
    folds: &[Fold],
    args: &CreaseArgs,
    out: &mut impl Write,
) -> io::Result<()> {
    if args.json {
        let folds = folds.iter().map(Fold::to_string).collect();
        return write_json(&CreaseJson { reward, proved, folds }, out);
    }
    writeln!(out, "{reward}")?;
    folds.iter().filter(|_| args.steps).try_for_each(|fold| writeln!(out, "{fold}"))
}
