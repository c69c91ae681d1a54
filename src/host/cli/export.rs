//! `beast export`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::input::{LevelOptions, is_dash, locate};
use super::output::{Exit, Failure, refuse_to_replace};
use super::progress::ProgressLine;
use crate::base::text::{Empty, Error, Impossible, WrongContents};
use crate::model::share::{Sender, Subject, written_win};
use crate::rules::level::{Format, Pack, Run};

#[derive(Args)]
pub struct ExportArgs {
    /// A file, a folder of levels, a built-in level's name, a code, a link, or - for standard input
    level: PathBuf,
    /// What to make. Without it, the ending of the output's name decides
    #[arg(long, value_name = "FORM", required_unless_present = "output")]
    to: Option<ExportForm>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    options: LevelOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ExportForm {
    /// One line with the map, the name and the moves
    Code,
    /// One line that asks a friend to beat your moves, and hides them
    Challenge,
    /// Text for a chat or a forum
    Plain,
    /// A level file, a pack or a recording
    Toml,
    /// An animated picture of the game
    Gif,
}

impl ExportForm {
    fn for_path(path: &Path) -> Result<Self, Error> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Ok(Self::Gif),
            Some("txt") => Ok(Self::Plain),
            Some("toml") => Ok(Self::Toml),
            _ => {
                let remedy = "end it in `.toml`, `.txt` or `.gif`, or choose with `--to`";
                Err(Impossible.error("the output's name does not say what to make", remedy))
            }
        }
    }
}

pub fn export(args: &ExportArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let file = args.output.as_deref().filter(|&path| !is_dash(path));
    let form = match (args.to, file) {
        (Some(form), _) => form,
        (None, Some(path)) => ExportForm::for_path(path)?,
        (None, None) => ExportForm::Toml,
    };
    if form == ExportForm::Gif && file.is_none() && io::stdout().is_terminal() {
        let remedy = "name a file for it: `-o game.gif`";
        return Err(Impossible.error("a GIF cannot be shown here", remedy).into());
    }
    file.filter(|_| !args.force).map_or(Ok(()), refuse_to_replace)?;
    let files = &args.options.files(&args.level);
    let origin = locate(&args.level, &[], files)?;
    let may_be_pack =
        !matches!(form, ExportForm::Code | ExportForm::Gif) && !args.options.are_for_one_level();
    let subject = if may_be_pack && let Some(pack) = origin.pack(files)? {
        Subject::Pack { pack: pack.load(files)?, wins: Vec::new(), has_file: true }
    } else {
        let origin = args.options.pick(origin, files)?;
        Subject::of_contents(args.options.load(&origin, files)?.0, origin)
    };
    let contents = match form {
        ExportForm::Code => (subject.code()? + "\n").into_bytes(),
        ExportForm::Challenge => {
            (challenge(subject, args.options.has_moves())? + "\n").into_bytes()
        }
        ExportForm::Plain => subject.file(Format::Plain)?.into_bytes(),
        ExportForm::Toml => subject.file(Format::Toml)?.into_bytes(),
        ExportForm::Gif => {
            gif(&subject).map_err(|error| error.with_advice(Empty, ", or give `--moves`"))?
        }
    };
    match file {
        Some(path) => files.save_as(path, &contents)?,
        None => out.write_all(&contents)?,
    }
    Ok(Exit::Done)
}

/// A level of a pack may go with no win, but a single level must have one.
fn challenge(subject: Subject, has_moves: bool) -> Result<String, Error> {
    let (pack, wins) = match subject {
        Subject::Pack { pack, .. } => {
            let wins = pack.levels.iter().map(written_win).collect();
            (pack, wins)
        }
        Subject::Game { level, .. } => {
            let (win, what) = match has_moves {
                true => (Some(Run::replay(level.start(), level.moves())), "these moves do not win"),
                false => (written_win(&level), "this level has no winning moves or solution"),
            };
            let remedy = "a challenge is a win to beat, so give one with `--moves`";
            let win = win.filter(|run| run.is_win).ok_or_else(|| Impossible.error(what, remedy))?;
            (Pack::of_one(*level), vec![Some(win)])
        }
        Subject::Arcade(_) => {
            let what = "an arcade recording cannot be a challenge";
            return Err(WrongContents.error(what, "make a TOML file or a GIF"));
        }
    };
    Sender::default().challenge(&pack, &wins)
}

fn gif(subject: &Subject) -> Result<Vec<u8>, Error> {
    let mut progress = ProgressLine::new();
    subject.film()?.to_gif(|percent| {
        progress.show(|| format!("making the GIF, {percent}%"));
        ControlFlow::Continue(())
    })
}
