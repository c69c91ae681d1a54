//! The arcade's unfinished game, its recordings and the player's own letters.

use std::path::PathBuf;

use super::slot::{Revision, Slot};
use super::{Store, games, recordings};
use crate::arcade::{Letter, Letters, Recording, Reel, Rules};
use crate::text::Error;

pub(super) const UNFINISHED: &str = "arcade.toml";

impl Store {
    pub fn unfinished_arcade(&self) -> Option<Reel> {
        self.slot(self.arcade_path().ok()?, Reel::load).fetch().ok()?
    }

    /// Another game that is stored there becomes a recording if this one `is_new`.
    pub fn keep_arcade(&self, game: &Recording, is_new: bool) -> Result<(), Error> {
        self.arcade_slot()?.revise(|stored| {
            if let Some(displaced) = stored.filter(|_| is_new) {
                self.save_arcade_recording(&displaced)?;
            }
            Ok(Revision::Write(game.to_toml()))
        })
    }

    /// Makes a recording of a game, which is then no longer unfinished, and returns its path.
    pub fn finish_arcade(&self, game: &Recording) -> Result<PathBuf, Error> {
        let path = self.save_arcade_recording(game)?;
        self.arcade_slot()?.revise(|stored| {
            let is_same = stored.is_some_and(|stored| stored.setup == game.setup);
            Ok(if is_same { Revision::Remove } else { Revision::Keep })
        })?;
        Ok(path)
    }

    /// A faulty table of the player's own stays where it is, for its writer to mend.
    pub fn letters(&self) -> Result<Letters, Error> {
        let own = self.letters_slot().map_or(Ok(None), |slot| slot.peek())?;
        own.map_or_else(Letters::built_in, Ok)
    }

    pub fn keep_letter(&self, letter: Letter, rules: Rules) -> Result<(), Error> {
        self.letters_slot()?.revise(|stored| {
            let mut letters = stored.map_or_else(Letters::built_in, Ok)?;
            letters.set(letter, rules);
            Ok(Revision::Write(letters.custom_toml()))
        })
    }

    fn save_arcade_recording(&self, game: &Recording) -> Result<PathBuf, Error> {
        self.add(
            recordings::FOLDER,
            &format!("arcade {}", game.setup.letter),
            "toml",
            &game.to_toml(),
        )
    }

    fn arcade_path(&self) -> Result<PathBuf, Error> {
        Ok(self.data(games::FOLDER)?.join(UNFINISHED))
    }

    fn arcade_slot(&self) -> Result<Slot<'_, Recording>, Error> {
        Ok(self.slot(self.arcade_path()?, Recording::parse))
    }

    fn letters_slot(&self) -> Result<Slot<'_, Letters>, Error> {
        Ok(self
            .slot(self.config("letters.toml")?, |source| Letters::built_in()?.with_custom(source)))
    }
}
