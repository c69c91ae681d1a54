//! `beast edit`.

use std::path::PathBuf;

use clap::Args;

use super::input::locate;
use super::outcome::{Exit, Failure};
use super::screen::{ScreenOptions, show};
use crate::level::Origin;
use crate::tui::Editor;

#[derive(Args)]
pub struct EditArgs {
    /// A level file, which need not exist yet, or a built-in level to start from
    file: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub fn edit(args: &EditArgs) -> Result<Exit, Failure> {
    let context = args.screen.context()?;
    let editor = match &args.file {
        Some(word) => {
            let found = locate(word, &[]);
            Editor::open(&found.unwrap_or_else(|_| Origin::File(word.clone())), &context)?
        }
        None => Editor::unnamed(&context),
    };
    show(Box::new(editor), context, "write the level in a text editor and try `beast check FILE`")?;
    Ok(Exit::Done)
}
