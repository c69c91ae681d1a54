//! `beast arcade`, and `beast run` for its recordings.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::args::Judging;
use super::screen::{ScreenOptions, show};
use super::{Exit, Failure, run, write_json};
use crate::arcade::{Letter, Letters, Reel, Setup, Tick};
use crate::chance::fresh_seed;
use crate::tui::Arcade;

#[derive(Args)]
pub struct ArcadeArgs {
    /// The difficulty: A to K rise from easy to hard, L to O are your own, and P to Z go on to pro
    #[arg(default_value_t)]
    letter: Letter,
    /// Gives the same fields every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Two share the keyboard, on the arrows and on W A S D
    #[arg(long, value_name = "1|2", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    #[command(flatten)]
    screen: ScreenOptions,
}

/// The fields of a level's report, and then the arcade's own.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    outcome: run::Report,
    letter: &'static str,
    level: u32,
    ticks: Tick,
    scores: Vec<u32>,
    lives: Vec<u32>,
}

pub fn arcade(args: &ArcadeArgs) -> Result<Exit, Failure> {
    let (context, letter) = (args.screen.context()?, args.letter);
    let letters = if letter.is_custom() { context.store.letters() } else { Letters::built_in() }?;
    let setup = Setup {
        letter,
        rules: letters.rules(letter),
        seed: args.seed.unwrap_or_else(fresh_seed),
        players: args.players.into(),
    };
    show(Box::new(Arcade::new(Reel::new(setup))), context, "judge a recording: `beast run FILE`")?;
    Ok(Exit::Done)
}

/// `reel` is at its end.
pub fn judge(mut reel: Reel, judging: &Judging, out: &mut impl Write) -> Result<Exit, Failure> {
    match (judging.trace, judging.json) {
        (false, _) => {}
        (true, false) => trace(&mut reel, out)?,
        (true, true) => trace(&mut reel, &mut io::BufWriter::new(io::stderr()))?,
    }
    let (game, recording) = (reel.game(), reel.recording());
    if judging.json {
        let report = Report {
            outcome: run::Report {
                status: game.status().to_string(),
                score: game.score(),
                turns: recording.inputs(),
                beasts: game.board().creatures().len(),
                board: game.rows().collect(),
            },
            letter: recording.setup.letter.name(),
            level: game.level(),
            ticks: game.now(),
            scores: game.players().iter().map(|player| player.score).collect(),
            lives: game.players().iter().map(|player| player.lives).collect(),
        };
        write_json(&report, out)?;
    } else {
        writeln!(out, "{}", game.verdict())?;
    }
    Ok(Exit::Done)
}

fn trace(reel: &mut Reel, out: &mut impl Write) -> io::Result<()> {
    reel.seek(0);
    while !reel.is_at_end() {
        reel.play_to(reel.next_frame());
        writeln!(out, "tick {}", reel.game().now())?;
        reel.game().rows().chain([String::new()]).try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}
