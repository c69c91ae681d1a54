//! The commands, and the completions and the manual page that are made from them. Each command's
//! own options are in its module.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{Exit, Failure};
use super::play::{DailyArgs, PlayOptions};
use super::screen::ScreenOptions;
use super::{arcade, backup, bracket, check, crease, edit, export, generate, levels, run, solve};

/// The end of each command's help, under its name in square brackets. A test runs every example.
const EXAMPLES: &str = include_str!("../../../assets/examples.txt");

/// Push trains of blocks to crush the beasts that hunt you.
#[derive(Parser)]
#[command(name = "beast", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A level to play, or an arcade letter. Without one the menu opens, or a level that is piped
    /// in is judged
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub options: PlayOptions,
}

/// The whole command line, with its examples.
pub fn command() -> clap::Command {
    let with_examples = |command: clap::Command| {
        let section = EXAMPLES.split_once(&format!("[{}]\n", command.get_name()));
        let examples = section.and_then(|(_, rest)| rest.split("\n[").next());
        command.after_help(examples.unwrap_or_default().trim_end())
    };
    with_examples(Cli::command()).mut_subcommands(with_examples)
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
    Play {
        /// A level or a pack in a file or a folder, a built-in level's name, or - for standard input
        level: PathBuf,
        #[command(flatten)]
        options: PlayOptions,
    },
    /// Reopen the latest unfinished game, with its undo history
    Resume(ScreenOptions),
    /// Judge a level's moves without a screen, and print the verdict
    Run(run::RunArgs),
    /// Validate levels and packs, and replay each solution
    Check(check::CheckArgs),
    /// List the built-in levels with par and your best
    Levels(levels::LevelsArgs),
    /// Search for the shortest win from a level's start
    Solve(solve::SolveArgs),
    /// Print a random level with its solution
    Generate(generate::GenerateArgs),
    /// Play the room of the day, which is the same for everyone
    Daily(DailyArgs),
    /// Draw or mend a level
    Edit(edit::EditArgs),
    /// Turn a level, a game or a pack into something to share
    Export(export::ExportArgs),
    /// Play the real-time game of 1984
    Arcade(arcade::ArcadeArgs),
    /// Draw a knockout tournament
    Bracket(bracket::BracketArgs),
    /// Find the greatest reward for folding a strip of numbers
    Crease(crease::CreaseArgs),
    /// Write your progress, levels and settings to one file
    Backup(backup::BackupArgs),
    /// Merge a backup into what is stored here, replacing nothing
    Restore(backup::RestoreArgs),
    /// Print a script that completes commands and options in a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<Exit, Failure> {
    // The generator panics if it cannot write, as after `| head`.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "beast", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}

/// One page for all the commands, so that there is one file to install.
pub fn man(out: &mut impl Write) -> Result<Exit, Failure> {
    let mut beast = command().disable_help_subcommand(true);
    beast.build();
    let page = Man::new(beast.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    write_command(&beast, out)?;
    for command in beast.get_subcommands() {
        writeln!(out, ".SH \"BEAST {}\"", command.get_name().to_uppercase())?;
        write_command(command, out)?;
    }
    out.write_all(include_bytes!("../../../assets/manual-tail.roff"))?;
    Ok(Exit::Done)
}

/// A subcommand's sections become subsections.
fn write_command(command: &clap::Command, out: &mut impl Write) -> Result<(), Failure> {
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    let level = if command.has_subcommands() { ".SH" } else { ".SS" };
    write!(out, "{}", String::from_utf8_lossy(&roff).replace(".SH", level))?;
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace("Examples:\n", "").replace('-', "\\-");
        writeln!(out, "{level} EXAMPLES\n.nf\n{examples}\n.fi")?;
    }
    Ok(())
}
