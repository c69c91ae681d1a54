//! Writing files so that a reader, or a crash, finds all of one or none of it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::text::{self, Cause, Error, Fault};

const STAGED: &str = ".beast-staged-";
/// A game that holds a lock for longer than this has been stopped in the middle of a save.
const PATIENCE: Duration = Duration::from_millis(1500);

/// A whole file on disk that has no proper name yet. It is hidden, and is removed if dropped.
pub struct Staged(NamedTempFile);

impl Staged {
    pub fn write(folder: &Path, contents: &str) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(STAGED);
        // A temporary file is private by default, but this one is to be shared like any other.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(folder)?;
        file.write_all(contents.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    /// Takes the first free path among `numbered(1)`, `numbered(2)` and so on, even if another
    /// process is after the same ones.
    pub fn add(mut self, numbered: impl Fn(u64) -> PathBuf) -> io::Result<PathBuf> {
        let mut number = 1;
        loop {
            let path = numbered(number);
            match self.0.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => self.0 = taken.file,
                Err(failed) => return Err(failed.error),
            }
            number += 1;
        }
    }
}

/// Makes or replaces a file. A link stays a link and the permissions stay as they were. A
/// read-only file is refused, though a rename could get past that.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    match &old {
        Some(old) if !old.is_file() => return Err(ErrorKind::InvalidInput.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
        _ => {}
    }
    let Staged(file) = Staged::write(path.parent().unwrap_or(&path), contents)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

/// Why a write failed, in a player's words.
pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::ReadOnlyFilesystem => "cannot save: it is read-only".to_owned(),
        ErrorKind::WouldBlock => "cannot save: another game has it locked".to_owned(),
        ErrorKind::NotFound => "cannot save: there is no such folder".to_owned(),
        ErrorKind::InvalidInput => "cannot save: that is not an ordinary file".to_owned(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            "cannot save: a file is where a folder should be".to_owned()
        }
        kind => format!("cannot save: {kind}"),
    }
}

pub fn cannot_save(folder: &Path, error: &io::Error) -> Error {
    let remedy = "make it writable, free some space, or set BEAST_HOME to another folder";
    let fault = Fault::new(reason(error), remedy);
    Error::from(fault.because(Cause::Inaccessible)).in_file(text::shown(folder))
}

/// Waits until no other game is changing `folder`, and keeps them out until this is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    let started = Instant::now();
    while let Err(error) = file.try_lock() {
        match error {
            TryLockError::WouldBlock if started.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(1))
            }
            error => return Err(error.into()),
        }
    }
    sweep(folder);
    Ok(file)
}

/// Removes the staged files that kills have left. A new one may be another game's.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().as_encoded_bytes().starts_with(STAGED.as_bytes())
            && age() > Some(Duration::from_secs(60))
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Renames a damaged file, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
