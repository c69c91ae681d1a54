//! Finding the game to resume, whether it is a level or an arcade game.

use std::path::PathBuf;

use super::arcade;
use super::games::{FOLDER, SavedGame};
use super::home::Store;
use crate::arcade::Recording;

pub enum Unfinished {
    Level(Box<SavedGame>),
    Arcade(Box<Recording>),
}

impl Store {
    /// The most recently played of those that can be read.
    pub fn latest_unfinished(&self) -> Option<Unfinished> {
        let is_in_use = |path: &PathBuf| path.extension().is_some_and(|end| end == "toml");
        let mut paths = self.newest_first(FOLDER).ok()?.into_iter().filter(is_in_use);
        paths.find_map(|path| {
            if path.ends_with(arcade::UNFINISHED) {
                Some(Unfinished::Arcade(self.unfinished_arcade()?.into()))
            } else {
                Some(Unfinished::Level(self.file(path, SavedGame::parse).fetch().ok()??.into()))
            }
        })
    }
}
