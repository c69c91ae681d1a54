//! What the commands that open the screen share.

use std::ffi::OsString;

use clap::Args;

use super::output::{Exit, Failure, note};
use crate::base::text::Error;
use crate::host::computer::{self, Computer};
use crate::host::event_loop;
use crate::model::files::Files;
use crate::ui::{Context, Screen};

// A doc comment here would become the help of every command that has these options.
#[derive(Args)]
pub struct ScreenOptions {
    /// pixel, classic (the look of 1984), emoji, contrast, ascii, or your own by its name or path
    #[arg(long, value_name = "NAME")]
    theme: Option<OsString>,
}

impl ScreenOptions {
    pub fn context(&self) -> Result<Context, Error> {
        self.context_with(&computer::files())
    }

    pub fn context_with(&self, files: &Files) -> Result<Context, Error> {
        let (computer, store) = (Computer::start(files.clone()), computer::store(files.clone()));
        Context::new(computer, store, self.theme.as_deref())
    }
}

/// Shows `first` until the player leaves. `otherwise` says how to do without a terminal.
pub fn show(first: Box<dyn Screen>, context: Context, otherwise: &str) -> Result<Exit, Failure> {
    event_loop::run(first, context, otherwise)?.notices.into_iter().for_each(note);
    Ok(Exit::Done)
}
