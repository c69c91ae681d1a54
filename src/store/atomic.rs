//! Writing files so that a reader, or a crash, finds all of one or none of it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::text::{self, Cause, Error, Fault};

/// A whole file on disk that has no proper name yet. It is hidden, and is removed if dropped.
pub struct Draft(NamedTempFile);

impl Draft {
    pub fn write(folder: &Path, contents: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        // A temporary file is private by default, but this one is to be shared like any other.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(folder)?;
        file.write_all(contents.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.0.persist(path)?;
        Ok(())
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

pub fn cannot_save(folder: &Path, error: &io::Error) -> Error {
    let remedy = "make the folder writable, free some space, or set BEAST_HOME to another folder";
    let fault = Fault::new(format!("cannot save: {}", error.kind()), remedy);
    Error::from(fault.because(Cause::Inaccessible)).in_file(text::shown(folder))
}

/// Waits until no other game is changing `folder`, and keeps them out until this is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}

/// Renames a damaged file, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
