//! The player's own level files: recordings, whose moves hold a game, and levels to play again.

use std::path::PathBuf;

use super::{Place, Store};
use crate::base::text::{Error, MAX_BYTES, TooLarge, grouped};
use crate::rules::level::{Format, Level, MAX_MOVES};

impl Store {
    /// Saves under a new name made from `title`, unless it is saved already, and returns the path.
    pub fn save_recording(&self, title: &str, recording: &Level) -> Result<PathBuf, Error> {
        let contents = file_text(recording)?;
        let is_same = |path: &PathBuf| {
            self.files.info(path).is_some_and(|file| file.bytes == contents.len() as u64)
                && self.files.read_stored(path).is_ok_and(|it| it == contents)
        };
        match self.recordings()?.into_iter().find(is_same) {
            Some(path) => Ok(path),
            None => self.add(Place::Recordings, title, "toml", &contents),
        }
    }

    /// The saved recordings, newest first.
    pub fn recordings(&self) -> Result<Vec<PathBuf>, Error> {
        self.newest_first(Place::Recordings)
    }

    /// Keeps the text of a level or a pack among the player's levels, unless it is there already.
    pub fn keep_level(&self, title: &str, contents: &str) -> Result<PathBuf, Error> {
        let extension = if Format::of_text(contents) == Format::Toml { "toml" } else { "txt" };
        let is_same = |path: &PathBuf| self.files.read_stored(path).is_ok_and(|it| it == contents);
        match self.kept_levels()?.into_iter().find(is_same) {
            Some(path) => Ok(path),
            None => self.add(Place::Levels, title, extension, contents),
        }
    }

    /// Newest first.
    pub fn kept_levels(&self) -> Result<Vec<PathBuf>, Error> {
        self.newest_first(Place::Levels)
    }
}

/// The text of a recording, unless it is too large to be opened again.
pub(super) fn file_text(recording: &Level) -> Result<String, Error> {
    let contents = recording.to_toml();
    if recording.moves().len() > MAX_MOVES || contents.len() > MAX_BYTES {
        let limits = format!("{} moves or {} MiB", grouped(MAX_MOVES), MAX_BYTES >> 20);
        let what = format!("cannot save: the recording would pass the limit of {limits}");
        return Err(TooLarge.error(what, "go back to an earlier turn and save that"));
    }
    Ok(contents)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::Move;
    use crate::testing::{ambush, scratch_store};

    #[test]
    fn a_save_never_overwrites_or_repeats_and_stays_in_its_folder() {
        let (home, store) = scratch_store();
        let first = store.save_recording("../Up", &ambush("W")).unwrap();
        let second = store.save_recording("../Up", &ambush("WR")).unwrap();

        assert_eq!(first, home.path().join("recordings/up-1.toml"));
        assert_eq!(store.save_recording("../Up", &ambush("W")).unwrap(), first);
        assert_eq!(Level::load(&first).unwrap(), ambush("W"));
        assert_eq!(store.recordings().unwrap(), [second, first]);
        assert_eq!(fs::read_dir(home.path().join("recordings")).unwrap().count(), 2);
    }

    #[test]
    fn a_recording_that_could_not_be_opened_is_not_written() {
        let (_home, store) = scratch_store();
        let endless = ambush("").with_moves(vec![Move::Wait; MAX_MOVES + 1]);
        assert!(store.save_recording("", &endless).unwrap_err().what().contains("10,000,000"));
        assert!(store.recordings().unwrap().is_empty());
    }
}
