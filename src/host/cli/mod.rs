//! The command line. Only the binary calls this, and it is not promised to other programs.

mod arcade;
mod args;
mod backup;
mod bracket;
mod check;
mod crease;
mod edit;
mod export;
mod generate;
mod input;
mod json;
mod levels;
mod output;
mod play;
mod progress;
mod referee;
mod run;
mod screen;
mod solve;

#[cfg(not(windows))]
use std::env::args_os;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::FromArgMatches;
use clap::error::ErrorKind;
// A Windows shell leaves `*` for the program to expand.
#[cfg(windows)]
use wild::args_os;

use crate::base::text::{self, Impossible};
use crate::host::blocking::Blocking;
use crate::host::clipboard;
use args::{Cli, Command};
use output::{Exit, Failure, complain, note, unless_pipe_closed};
use play::PlayOptions;

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    if args_os().skip(1).eq([clipboard::HOLD_ARGUMENT]) {
        return clipboard::hold().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let matches = args::command().try_get_matches_from(args_os());
    let outcome = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) if !cli.level.as_deref().is_some_and(args::is_command) => dispatch(cli),
        Err(usage) if usage.kind() != ErrorKind::ArgumentConflict || !args::has_late_command() => {
            report_usage(&usage)
        }
        _ => {
            let remedy = "write it like `beast play LEVEL --theme emoji`";
            Err(Impossible.error("options go after the command", remedy).into())
        }
    };
    let exit = match outcome {
        Ok(exit) => exit,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
        Err(failure) => {
            complain(failure);
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

fn dispatch(cli: Cli) -> Result<Exit, Failure> {
    let out = &mut BufWriter::new(Blocking(io::stdout()));

    let exit = match cli.command {
        None => match cli.level {
            Some(word) => play_level_or_letter(&word, &cli.options, out),
            None => play::without_level(&cli.options, out),
        },
        Some(Command::Play { level, options }) => {
            let files = &options.level.files(&level);
            play::play(input::locate(&level, &[], files)?, &options, files, out)
        }
        Some(Command::Resume(screen)) => play::resume(&screen, out),
        Some(Command::Edit(args)) => edit::edit(&args),
        Some(Command::Run(args)) => run::run(&args, out),
        Some(Command::Check(args)) => check::check(&args, out),
        Some(Command::Levels(args)) => levels::list(&args, out),
        Some(Command::Solve(args)) => solve::solve(&args, out),
        Some(Command::Generate(args)) => generate::generate(&args, out),
        Some(Command::Export(args)) => export::export(&args, out),
        Some(Command::Daily(args)) => play::daily(&args, out),
        Some(Command::Arcade(args)) => arcade::arcade(&args),
        Some(Command::Bracket(args)) => bracket::bracket(&args, out),
        Some(Command::Crease(args)) => crease::crease(&args, out),
        Some(Command::Backup(args)) => backup::backup(&args, out),
        Some(Command::Restore(args)) => backup::restore(&args, out),
        Some(Command::Completions { shell }) => args::completions(shell, out),
        Some(Command::Man) => args::man(out),
    }?;
    unless_pipe_closed(out.flush())?;
    Ok(exit)
}

/// A single letter starts the arcade, unless a file or a level has that name.
fn play_level_or_letter(
    word: &Path,
    options: &PlayOptions,
    out: &mut impl Write,
) -> Result<Exit, Failure> {
    let files = &options.level.files(word);
    let letter = word.to_str().and_then(|word| word.parse().ok());
    match (input::locate(word, &args::command_names(), files), letter) {
        (Err(_), Some(letter)) => arcade::at_letter(letter, options.for_arcade()?),
        (location, _) => play::play(location?, options, files, out),
    }
}

fn report_usage(usage: &clap::Error) -> Result<Exit, Failure> {
    if !usage.use_stderr() {
        usage.print()?;
        return Ok(Exit::Done);
    }
    // The message quotes the arguments, which may hold anything.
    usage.to_string().lines().map(text::printable).for_each(note);
    Ok(Exit::BadInput)
}
