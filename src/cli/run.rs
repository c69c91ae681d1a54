//! `beast run`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;

use super::input::{MovesOptions, locate};
use super::judge::{Judging, judge};
use super::outcome::{Exit, Failure};
use crate::level::Origin;
use crate::text::{Error, Fault};

#[derive(Args)]
pub struct RunArgs {
    /// A file, a built-in level's name, or - for standard input (the default)
    level: Option<PathBuf>,
    #[command(flatten)]
    moves: MovesOptions,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: &RunArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let origin = match args.level.as_deref().map(|word| locate(word, &[])).transpose()? {
        Some(location) => location.into_origin(),
        None if io::stdin().is_terminal() => {
            let remedy = "name one, as in `beast run my-level.txt`, or pipe one in";
            return Err(Error::from(Fault::new("there is no level to judge", remedy)).into());
        }
        None => Origin::Stdin,
    };
    judge(&origin, &args.moves, &args.judging, out)
}
