//! `beast backup` and `beast restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::input::is_dash;
use super::output::{Exit, Failure, note, refuse_to_replace};
use crate::host::computer;
use crate::model::store::Backup;

#[derive(Args)]
pub struct BackupArgs {
    /// The file to write, or - for standard output
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
pub struct RestoreArgs {
    /// A backup, from this command line or from the menu, or - for standard input
    file: PathBuf,
}

pub fn backup(args: &BackupArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let file = Some(args.file.as_path()).filter(|&path| !is_dash(path));
    file.filter(|_| !args.force).map_or(Ok(()), refuse_to_replace)?;
    let store = computer::store(computer::files());
    let backup = store.backup()?;
    backup.left_out.iter().for_each(note);
    match file {
        Some(path) => {
            store.files.save_as(path, backup.text.as_bytes())?;
            writeln!(out, "{}", backup.summary(path))?;
        }
        None => out.write_all(backup.text.as_bytes())?,
    }
    Ok(Exit::Done)
}

pub fn restore(args: &RestoreArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let store = computer::store(computer::files());
    let restored = store.restore(match args.file.to_str() {
        Some("-") => Backup::read(io::stdin())?,
        _ => Backup::load(&args.file, &store.files)?,
    });
    store.take_notices().iter().for_each(note);
    let written = restored.summary().iter().try_for_each(|line| writeln!(out, "{line}"));
    restored.failure().map_or(Ok(()), Err)?;
    Ok(written.map(|()| Exit::Done)?)
}
