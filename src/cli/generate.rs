//! `beast generate`.

use std::io::Write;
use std::num::NonZero;

use clap::Args;

use super::outcome::{Exit, Failure};
use super::values::at_least_one;
use crate::chance::fresh_seed;
use crate::solver::{Difficulty, Recipe, Size};

const USUAL_BEASTS: usize = 4;

#[derive(Args)]
pub struct GenerateArgs {
    /// Gives the same level every time, within one version of the generator
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Columns and rows, with the border
    #[arg(long, default_value_t = Size::CLASSIC)]
    size: Size,
    /// How many beasts. The default is 4, or fewer on a small map
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    beasts: Option<NonZero<usize>>,
    /// easy, normal or hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
}

pub fn generate(args: &GenerateArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let recipe = Recipe {
        size: args.size,
        beasts: args
            .beasts
            .map_or((args.size.most_beasts() / 3).clamp(1, USUAL_BEASTS), NonZero::get),
        difficulty: args.difficulty,
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    out.write_all(recipe.generate(|| false)?.to_toml().as_bytes())?;
    Ok(Exit::Done)
}
