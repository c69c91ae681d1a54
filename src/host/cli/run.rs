//! `beast run`: judging moves or a recording without a screen.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::input::{LevelOptions, STDIN, is_dash};
use super::json::Position;
use super::output::{Exit, Failure, write_json};
use super::progress::ProgressLine;
use super::referee::referee;
use crate::base::text::{Empty, Impossible, WrongContents};
use crate::host::blocking::Blocking;
use crate::model::source::Contents;
use crate::rules::arcade::RecordedGame;
use crate::rules::level::Level;
use crate::rules::sim::{Game, Move, StalemateCheck};

#[derive(Args)]
pub struct RunArgs {
    /// A file, a built-in level's name, or - for standard input (the default)
    level: Option<PathBuf>,
    #[command(flatten)]
    options: LevelOptions,
    #[command(flatten)]
    judging: Judging,
    /// Print the position as JSON, and again after each line of standard input, which holds moves,
    /// `try MOVES` or `undo N`
    #[arg(long, requires = "level", conflicts_with = "trace")]
    live: bool,
}

pub fn run(args: &RunArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    if args.level.is_none() && io::stdin().is_terminal() {
        let remedy = "name one, as in `beast run my-level.txt`, or pipe one in";
        return Err(Empty.error("there is no level to judge", remedy).into());
    }
    let (options, word) = (&args.options, args.level.as_deref().unwrap_or(STDIN.as_ref()));
    if args.live && (is_dash(word) || options.has_piped_moves()) {
        let what = "--live needs standard input for the moves that it reads";
        return Err(Impossible.error(what, "name a file in place of `-`").into());
    }
    let contents = options.open(word)?;
    if !args.live {
        return judge(contents, &args.judging, out);
    }
    let Contents::Level(level) = contents else {
        let what = "--live is for a level, not for an arcade recording";
        return Err(WrongContents.error(what, "name a level").into());
    };
    referee(&level, io::stdin().lock(), out)?;
    Ok(Exit::Done)
}

#[derive(Args, Default)]
pub struct Judging {
    /// End at the last move instead of standing still until caught
    #[arg(long)]
    stop: bool,
    /// Print the map after every turn (to standard error with --json)
    #[arg(long)]
    trace: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Judging {
    fn announce<P: Serialize>(
        &self,
        verdict: &str,
        position: impl FnOnce() -> P,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.json { write_json(&position(), out) } else { writeln!(out, "{verdict}") }
    }
}

pub fn judge(contents: Contents, judging: &Judging, out: &mut impl Write) -> Result<Exit, Failure> {
    let mut errors = io::BufWriter::new(Blocking(io::stderr()));
    // JSON must be alone on standard output.
    let trace: &mut dyn Write = if judging.json { &mut errors } else { out };
    let trace = judging.trace.then_some(trace);
    match contents {
        Contents::Level(level) => {
            let game = play_out(&level, judging.stop, trace)?;
            judging.announce(&game.verdict(), || Position::from(&game), out)?;
        }
        Contents::Arcade(mut recorded) => {
            trace.map_or(Ok(()), |trace| trace_arcade(&mut recorded, trace))?;
            judging.announce(&recorded.game().verdict(), || Position::from(&*recorded), out)?;
        }
    }
    Ok(Exit::Done)
}

/// Plays a level's moves and then, unless told to `stop`, stands still until the game is over.
fn play_out(level: &Level, stop: bool, mut trace: Option<&mut dyn Write>) -> io::Result<Game> {
    let most_turns = level.moves().len() + if stop { 0 } else { StalemateCheck::MAX_WAITS };
    let mut progress = ProgressLine::new();
    let mut after_turn = |game: &Game, played| match &mut trace {
        Some(trace) => writeln!(trace, "turn {}: {played}\n{game}", game.turns()),
        None => {
            progress.show_turn(game, most_turns);
            Ok(())
        }
    };
    let mut game = level.start();
    for &next in level.moves() {
        if game.is_over() {
            break;
        }
        game.play(next);
        after_turn(&game, next)?;
    }
    let mut stalemate = StalemateCheck::new(&game);
    while !stop && !game.is_over() {
        stalemate.wait(&mut game);
        after_turn(&game, Move::Wait)?;
    }
    Ok(game)
}

fn trace_arcade(recorded: &mut RecordedGame, out: &mut dyn Write) -> io::Result<()> {
    recorded.seek(0);
    while !recorded.is_at_end() {
        recorded.play_to(recorded.next_frame());
        writeln!(out, "tick {}", recorded.game().now())?;
        recorded.game().rows().chain([String::new()]).try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}
