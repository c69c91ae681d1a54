//! `beast arcade`.

use clap::Args;

use super::outcome::{Exit, Failure};
use super::screen::{ScreenOptions, show};
use crate::arcade::{Letter, Letters, Reel, Setup};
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
