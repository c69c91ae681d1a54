//! `beast generate`.

use std::io::Write;
use std::num::NonZero;

use clap::Args;

use super::input::at_least_one;
use super::output::{Exit, Failure};
use crate::base::chance::fresh_seed;
use crate::search::generator::field::{Difficulty, Recipe, Size};
use crate::search::generator::room::RoomRecipe;

const USUAL_BEASTS: usize = 4;

#[derive(Args)]
pub struct GenerateArgs {
    /// Make a small room with a proved par, not a field of scattered blocks
    #[arg(long)]
    room: bool,
    /// Gives the same level every time, within one version of the generator
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Columns and rows, with the border. The default is 40x23, or for a room about 7x7
    #[arg(long)]
    size: Option<Size>,
    /// How many beasts. The default is 4, or fewer on a small map or in a room
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    beasts: Option<NonZero<usize>>,
    /// easy, normal or hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
}

pub fn generate(args: &GenerateArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let (seed, difficulty) = (args.seed.unwrap_or_else(fresh_seed), args.difficulty);
    let beasts = args.beasts.map(NonZero::get);
    let level = if args.room {
        RoomRecipe { size: args.size, beasts, difficulty, seed }.generate(&|| false)?
    } else {
        let size = args.size.unwrap_or(Size::CLASSIC);
        let beasts = beasts.unwrap_or((size.most_beasts() / 3).clamp(1, USUAL_BEASTS));
        Recipe { size, beasts, difficulty, seed }.generate(&|| false)?
    };
    out.write_all(level.to_toml().as_bytes())?;
    Ok(Exit::Done)
}
