//! The game's own folders, and what it stores in them. Each kind of file has a module.

mod arcade;
mod author;
mod backup;
mod bests;
mod bracket_form;
mod brackets;
mod crease;
mod daily;
mod daily_attempts;
mod drafts;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod games;
mod known;
mod level_file;
mod pars;
mod place;
mod recordings;
mod scores;
mod sealed;
mod settings;
mod stored_file;
mod unfinished;

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::base::text::{Error, Fault, Inaccessible};
use crate::model::files::{self, FileKind, Files};
pub use backup::Backup;
pub use bests::{Credit, Progress};
pub use bracket_form::BracketForm;
pub use brackets::{BracketFile, FileNews};
pub use crease::StoredCrease;
pub use daily::{DailyRecord, HelpUsed};
pub use daily_attempts::DailyAttempt;
pub use drafts::{Draft, DraftId, OwnDraft};
#[cfg(any(test, fuzzing))]
pub use fuzz::fuzz;
pub use games::StoredGame;
pub use level_file::{ExtraText, LevelFile};
pub use pars::FoundPar;
use place::Place;
pub use scores::{Score, ScoreClass, Table};
pub use sealed::Seal;
use stored_file::{LockedFile, StoredFile};
pub use unfinished::Unfinished;

/// The folders that the game reads and writes. None is made before something is written to it.
pub struct Store {
    pub files: Files,
    /// Absent for a user who has no home folder.
    folders: Option<Folders>,
    /// What the player has yet to be told: that a file was set aside, or could not be stored.
    notices: Mutex<Vec<String>>,
}

pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Store {
    pub fn new(files: Files, folders: Option<Folders>) -> Self {
        Self { files, folders, notices: Mutex::default() }
    }

    /// With everything in one folder.
    pub fn at(files: Files, home: PathBuf) -> Self {
        Self::new(files, Some(Folders { config: home.clone(), data: home }))
    }

    /// The folder of the user's own themes.
    pub fn themes(&self) -> Option<PathBuf> {
        self.path(Place::Themes).ok()
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.notices.lock().map(|mut notices| mem::take(&mut *notices)).unwrap_or_default()
    }

    /// Turns a failure to store into a notice, because it must not stop the game.
    pub fn report_failure<T>(&self, subject: &str, outcome: Result<T, Error>) -> Option<T> {
        let notice = |error: Error| format!("{subject} is not stored: {}", error.one_line());
        outcome.map_err(|error| self.report(notice(error))).ok()
    }

    pub fn report(&self, notice: String) {
        if let Ok(mut notices) = self.notices.lock() {
            notices.push(notice);
        }
    }

    /// Writes a new file, named after `title` with the first free number, and returns its path.
    fn add(
        &self,
        folder: Place,
        title: &str,
        extension: &str,
        contents: &str,
    ) -> Result<PathBuf, Error> {
        let folder = self.path(folder)?;
        let stem = files::stem_for(title);
        self.files.make_folder(&folder).map_err(|error| cannot_store(&folder, &error))?;
        let mut number = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{stem}-{number}.{extension}"));
            if self.create(&path, contents)? {
                return Ok(path);
            }
        }
    }

    /// Writes a file unless its name is taken, and returns whether it did.
    fn create(&self, path: &Path, contents: &str) -> Result<bool, Error> {
        if self.files.exists(path) {
            return Ok(false);
        }
        match self.files.create(path, contents.as_bytes()) {
            Ok(()) => Ok(true),
            // Another window took the name first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(cannot_store(path.parent().unwrap_or(path), &error)),
        }
    }

    fn newest_first(&self, folder: Place) -> Result<Vec<PathBuf>, Error> {
        let folder = self.path(folder)?;
        if !self.files.is(FileKind::Folder, &folder) {
            return Ok(Vec::new());
        }
        let mut paths = self.files.list(&folder)?.files;
        // Of those written within one tick of the disk's clock, the highest number is the newest.
        paths.reverse();
        paths.sort_by_cached_key(|path| Reverse(self.files.info(path).map(|file| file.modified)));
        Ok(paths)
    }

    fn path_by_hash(&self, folder: Place, hash: u64) -> Result<PathBuf, Error> {
        Ok(self.path(folder)?.join(format!("{hash:016x}.toml")))
    }

    fn path(&self, place: Place) -> Result<PathBuf, Error> {
        let Folders { config, data } = self.folders()?;
        Ok(if place.is_config() { config } else { data }.join(place.name()))
    }

    fn folders(&self) -> Result<&Folders, Fault> {
        let no_home = || {
            Inaccessible.fault("there is no home folder to save in", "set BEAST_HOME to a folder")
        };
        self.folders.as_ref().ok_or_else(no_home)
    }
}

fn cannot_store(path: &Path, error: &io::Error) -> Error {
    let remedy = "make it writable, free some space, or set BEAST_HOME to another folder";
    files::cannot_save(path, error, remedy)
}
