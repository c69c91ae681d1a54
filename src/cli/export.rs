//! `beast export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::input::{MovesOptions, Pick, locate};
use super::outcome::{Exit, Failure};
use super::output::note;
use crate::level::{Format, Origin, Pack};
use crate::playable::Playable;
use crate::store;
use crate::text::{Error, Fault};

#[derive(Args)]
pub struct ExportArgs {
    /// A file, a folder of levels, a built-in level's name, a code, or - for standard input
    level: PathBuf,
    /// What to make. Without it, the ending of the output's name decides
    #[arg(long, value_name = "FORM", required_unless_present = "output")]
    to: Option<Form>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    moves: MovesOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// One line with the map, the name and the moves
    Code,
    /// Text for a chat or a forum
    Plain,
    /// A level file, a pack or a recording
    Toml,
}

impl Form {
    fn for_path(path: &Path) -> Self {
        match Format::for_path(path) {
            Format::Plain => Self::Plain,
            Format::Toml => Self::Toml,
        }
    }

    fn format(self) -> Option<Format> {
        match self {
            Self::Plain => Some(Format::Plain),
            Self::Toml => Some(Format::Toml),
            Self::Code => None,
        }
    }
}

pub fn export(args: &ExportArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let file = args.output.as_deref().filter(|&path| path != "-");
    let form = args.to.or(file.map(Form::for_path)).unwrap_or(Form::Toml);
    let origin = locate(&args.level, &[])?;
    let is_one = args.pick.is_given() || args.moves.are_given();
    let contents = match form.format() {
        Some(format) if !is_one && let Some(pack) = origin.pack()? => whole_pack(pack, format)?,
        _ => one_game(args.moves.load(&args.pick.within(origin)?)?.0, form)?,
    };
    match file {
        Some(path) => store::save_as(path, &contents)?,
        None => out.write_all(&contents)?,
    }
    Ok(Exit::Done)
}

/// A level that has no name takes its file's, so that lists show the same titles.
fn whole_pack(pack: Pack<Origin>, format: Format) -> Result<Vec<u8>, Error> {
    let pack = pack.try_map(|origin| {
        let level = origin.load()?;
        level.remarks().into_iter().for_each(note);
        let title = matches!(origin, Origin::File(_)).then(|| origin.title(&level));
        Ok::<_, Error>(level.or_named(title))
    })?;
    pack.to_text(format).map(String::into_bytes)
}

fn one_game(playable: Playable, form: Form) -> Result<Vec<u8>, Error> {
    let text = match (playable, form) {
        (Playable::Level(level), Form::Code) => level.to_code() + "\n",
        (Playable::Level(level), Form::Plain) => Pack::of_one(*level).to_text(Format::Plain)?,
        (Playable::Level(level), Form::Toml) => Pack::of_one(*level).to_text(Format::Toml)?,
        (Playable::Arcade(reel), Form::Toml) => reel.recording().to_toml(),
        (Playable::Arcade(_), Form::Code | Form::Plain) => {
            let what = "an arcade recording has no code and no plain form";
            return Err(Fault::new(what, "use `--to toml`").into());
        }
    };
    Ok(text.into_bytes())
}
