//! The commands, and the arguments of those that take a level.

use std::env;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::arcade::ArcadeArgs;
use super::bracket::BracketArgs;
use super::crease::CreaseArgs;
use super::edit::EditArgs;
use super::examples;
use super::generate::GenerateArgs;
use super::screen::ScreenOptions;
use super::solve::SolveArgs;
use crate::tui::Speed;

/// Push trains of blocks to crush the beasts that hunt you.
#[derive(Parser)]
#[command(name = "beast", version, args_conflicts_with_subcommands = true)]
#[command(after_help = examples::BEAST)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A level to play. Without one the menu opens, or a level that is piped in is judged
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub options: PlayOptions,
}

pub fn seconds(number: &str) -> Result<Duration, &'static str> {
    let seconds = number.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("give the seconds as a number from 0 up")
}

pub fn at_least_one(number: &str) -> Result<NonZero<usize>, &'static str> {
    number.parse().map_err(|_| "give a whole number from 1 up")
}

pub fn command_names() -> Vec<String> {
    Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
}

pub fn is_command(word: &Path) -> bool {
    command_names().iter().any(|name| word == Path::new(name))
}

/// Whether the arguments start with something else, but hold a command further on.
pub fn has_late_command() -> bool {
    env::args_os().skip(1).position(|word| is_command(word.as_ref())).is_some_and(|place| place > 0)
}

#[derive(Subcommand)]
pub enum Command {
    /// Replay a level's moves on screen, then take over
    #[command(after_help = examples::PLAY)]
    Play {
        /// A file, a folder of levels, a built-in level's name, or - for standard input
        level: PathBuf,
        #[command(flatten)]
        options: PlayOptions,
    },
    /// Reopen the latest unfinished game, with its undo history
    #[command(after_help = examples::RESUME)]
    Resume(ScreenOptions),
    /// Judge a level's moves without a screen, and print the verdict
    #[command(after_help = examples::RUN)]
    Run(RunArgs),
    /// Validate levels and packs, and replay each solution
    #[command(after_help = examples::CHECK)]
    Check {
        /// Files, folders of levels, built-in levels' names, or - for standard input
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// List the built-in levels with par and your best
    #[command(after_help = examples::LEVELS)]
    Levels,
    /// Search for the shortest win from a level's start
    #[command(after_help = examples::SOLVE)]
    Solve(SolveArgs),
    /// Print a random level with its solution
    #[command(after_help = examples::GENERATE)]
    Generate(GenerateArgs),
    /// Draw or mend a level
    #[command(after_help = examples::EDIT)]
    Edit(EditArgs),
    /// Play the real-time game of 1984
    #[command(after_help = examples::ARCADE)]
    Arcade(ArcadeArgs),
    /// Draw a knockout tournament
    #[command(after_help = examples::BRACKET)]
    Bracket(BracketArgs),
    /// Find the greatest reward for folding a strip of numbers
    #[command(after_help = examples::CREASE)]
    Crease(CreaseArgs),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: Shell },
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Args)]
pub struct PlayOptions {
    #[command(flatten)]
    pub moves: MovesOptions,
    /// Moves a second in a replay. The default is in the settings
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub speed: Option<Speed>,
    /// Start at the end of the replay
    #[arg(long)]
    pub skip: bool,
    #[command(flatten)]
    pub screen: ScreenOptions,
}

#[derive(Args)]
pub struct RunArgs {
    /// A file, a built-in level's name, or - for standard input (the default)
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub moves: MovesOptions,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args, Default)]
pub struct Judging {
    /// End at the last move instead of standing still until caught
    #[arg(long)]
    pub stop: bool,
    /// Print the map after every turn (to standard error with --json)
    #[arg(long)]
    pub trace: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct MovesOptions {
    /// Use these moves in place of the level's own, such as "3R W D"
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// Use the moves in this file (- for standard input) in place of the level's own
    #[arg(long, value_name = "FILE")]
    pub moves_file: Option<PathBuf>,
}
