//! What the game keeps on disk.

mod atomic;
mod bests;
mod brackets;
mod recordings;

use std::cmp::Reverse;
use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::text::{self, Error, Fault};
use atomic::{Draft, cannot_save};

pub use bests::Standing;
pub use brackets::{BracketFile, News};

/// The folders that the game reads and writes. None is made before something is saved in it.
#[derive(Debug, Clone)]
pub struct Store {
    /// Absent for a user who has no home folder.
    roots: Option<Roots>,
}

#[derive(Debug, Clone)]
struct Roots {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// Under `BEAST_HOME` if that is set, or else in the platform's usual places.
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("BEAST_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home.into());
        }
        let roots = etcetera::choose_base_strategy().ok().map(|base| Roots {
            config: base.config_dir().join("beast"),
            data: base.data_dir().join("beast"),
        });
        Self { roots }
    }

    pub fn at(home: PathBuf) -> Self {
        Self { roots: Some(Roots { config: home.clone(), data: home }) }
    }

    /// The folder of the user's own themes.
    pub fn themes(&self) -> Option<PathBuf> {
        self.roots.as_ref().map(|roots| roots.config.join("themes"))
    }

    /// Saves a new file, named after `title` with the first free number, and returns its path.
    fn add(
        &self,
        folder: &str,
        title: &str,
        extension: &str,
        contents: &str,
    ) -> Result<PathBuf, Error> {
        let folder = self.data(folder)?;
        let stem = Some(text::slug(title)).filter(|stem| !stem.is_empty());
        let stem = stem.as_deref().unwrap_or("untitled");
        Draft::write(&folder, contents)
            .and_then(|draft| {
                draft.add(|number| folder.join(format!("{stem}-{number}.{extension}")))
            })
            .map_err(|error| cannot_save(&folder, &error))
    }

    fn newest_first(&self, folder: &str) -> Result<Vec<PathBuf>, Error> {
        let folder = self.data(folder)?;
        let mut files = if folder.is_dir() { text::list(&folder)?.files } else { Vec::new() };
        // Of those saved within one tick of the disk's clock, the highest number is the newest.
        files.reverse();
        files.sort_by_cached_key(|path| {
            Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        Ok(files)
    }

    fn data(&self, folder: &str) -> Result<PathBuf, Error> {
        let homeless =
            || Fault::new("there is no home folder to save in", "set BEAST_HOME to a folder");
        Ok(self.roots.as_ref().ok_or_else(homeless)?.data.join(folder))
    }
}
