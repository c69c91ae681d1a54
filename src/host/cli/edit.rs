//! `beast edit`.

use std::path::PathBuf;

use clap::Args;

use super::input::{EncodingOption, locate};
use super::output::{Exit, Failure};
use super::screen::{ScreenOptions, show};
use crate::base::text::NotFound;
use crate::model::source::Origin;
use crate::ui::Editor;

#[derive(Args)]
pub struct EditArgs {
    /// A level or pack file, which need not exist yet, or a built-in level or folder to copy
    file: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub fn edit(args: &EditArgs) -> Result<Exit, Failure> {
    let files = &args.encoding.files(&args.file);
    let context = args.screen.context_with(files)?;
    let editor = match &args.file {
        Some(word) => {
            let origin = match locate(word, &[], files) {
                // A damaged code or link is not the name of a new file.
                Err(error) if error.kind() == NotFound => Origin::File(word.clone()),
                found => found?,
            };
            Editor::open(&origin, &context)?
        }
        None => Editor::unnamed(&context),
    };
    show(Box::new(editor), context, "write the level in a text editor and try `beast check FILE`")
}
