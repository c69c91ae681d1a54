//! Brackets, stored after every change.

use std::path::{Path, PathBuf};

use super::stored_file::is_damage;
use super::{Place, Store, cannot_store};
use crate::base::text::{self, Error, Fault, MAX_BYTES, TooLarge};
use crate::model::files::Lock;
use crate::rules::bracket::Tournament;

/// The link between a tournament on screen and its file.
#[derive(Debug, Default)]
pub struct BracketFile {
    /// The path, and what we last knew to be there. Absent until it is first stored.
    stored: Option<(PathBuf, Tournament)>,
}

/// A lock on the brackets' folder. Other running games wait until it is dropped.
pub struct BracketLock {
    _lock: Lock,
    pub news: Option<FileNews>,
}

/// What happened to a file since we last read or wrote it.
pub enum FileNews {
    Changed(Tournament),
    Damaged { set_aside: PathBuf },
}

impl Store {
    /// The stored brackets, the most recently changed first.
    pub fn brackets(&self) -> Result<Vec<PathBuf>, Error> {
        self.newest_first(Place::Brackets)
    }

    pub fn bracket(&self, path: &Path) -> Result<Tournament, Error> {
        Tournament::parse(&self.files.read(path)?).map_err(|error| error.in_file(text::shown(path)))
    }

    /// Saves a drawing as text under a new name, and returns the path.
    pub fn save_drawing(&self, title: &str, drawing: &str) -> Result<PathBuf, Error> {
        self.add(Place::Drawings, title, "txt", drawing)
    }
}

impl BracketFile {
    pub fn open(path: &Path, store: &Store) -> Result<(Self, Tournament), Error> {
        let tournament = store.bracket(path)?;
        Ok((Self { stored: Some((path.to_owned(), tournament.clone())) }, tournament))
    }

    pub fn holds(&self, tournament: &Tournament) -> bool {
        self.stored.as_ref().is_some_and(|(_, known)| known == tournament)
    }

    pub fn delete(&mut self, _lock: BracketLock, store: &Store) -> Result<(), Error> {
        self.stored.as_ref().map_or(Ok(()), |(path, _)| store.remove(path))?;
        self.stored = None;
        Ok(())
    }

    /// Locks the file and rereads it. Call it before each change, to avoid a stale copy.
    pub fn lock(&mut self, store: &Store) -> Result<BracketLock, Error> {
        let _lock = store.lock(&store.path(Place::Brackets)?)?;
        let Some((path, known)) = self.stored.as_mut().filter(|(path, _)| store.files.exists(path))
        else {
            return Ok(BracketLock { _lock, news: None });
        };
        let news = match store.bracket(path) {
            Ok(found) if found == *known => None,
            Ok(found) => {
                known.clone_from(&found);
                Some(FileNews::Changed(found))
            }
            Err(error) if is_damage(&error) => {
                Some(FileNews::Damaged { set_aside: store.set_aside(path)? })
            }
            Err(error) => return Err(error),
        };
        Ok(BracketLock { _lock, news })
    }

    pub fn store(
        &mut self,
        _lock: BracketLock,
        store: &Store,
        tournament: &Tournament,
    ) -> Result<(), Error> {
        let path = match &self.stored {
            Some((path, known)) if known == tournament && store.files.exists(path) => return Ok(()),
            Some((path, _)) => {
                let written = store.files.replace(path, contents(tournament)?.as_bytes());
                written.map_err(|error| cannot_store(path, &error))?;
                path.clone()
            }
            None => store.add(Place::Brackets, &tournament.name, "toml", &contents(tournament)?)?,
        };
        self.stored = Some((path, tournament.clone()));
        Ok(())
    }
}

/// The file's text, unless it would be too large to open again.
fn contents(tournament: &Tournament) -> Result<String, Fault> {
    Some(tournament.to_toml()).filter(|contents| contents.len() <= MAX_BYTES).ok_or_else(|| {
        let what = format!("the file would pass the limit of {} MiB", MAX_BYTES >> 20);
        TooLarge.fault(what, "use shorter names")
    })
}
