//! `beast backup` and `beast restore`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::output::{Exit, Failure, note, refuse_to_replace};
use crate::host::computer;
use crate::model::store::Backup;

#[derive(Args)]
pub struct BackupArgs {
    /// The file to write
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
pub struct RestoreArgs {
    /// A backup, from this command line or from the menu
    file: PathBuf,
}

pub fn backup(args: &BackupArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    if !args.force {
        refuse_to_replace(&args.file)?;
    }
    let store = computer::store(computer::files());
    let backup = store.backup()?;
    store.files.save_as(&args.file, backup.text.as_bytes())?;
    backup.left_out.iter().for_each(note);
    writeln!(out, "{}", backup.summary(&args.file))?;
    Ok(Exit::Done)
}

pub fn restore(args: &RestoreArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let store = computer::store(computer::files());
    let restored = store.restore(Backup::load(&args.file, &store.files)?);
    store.take_notices().iter().for_each(note);
    let written = restored.summary().iter().try_for_each(|line| writeln!(out, "{line}"));
    restored.failure().map_or(Ok(()), Err)?;
    Ok(written.map(|()| Exit::Done)?)
}
