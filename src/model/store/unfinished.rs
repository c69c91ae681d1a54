//! What unfinished games of every kind share.
//!
//! One rule prevents their loss: a window replaces only what it last read or wrote itself.
//! Whatever else is stored stays behind it, to be taken up later.

use std::path::PathBuf;

use super::games::StoredGame;
use super::{Place, Store, arcade};
use crate::rules::arcade::Recording;

pub enum Unfinished {
    Level(Box<StoredGame>),
    Arcade(Box<Recording>),
}

impl Store {
    /// The most recently played game that can be read.
    pub fn latest_unfinished(&self) -> Option<Unfinished> {
        let is_in_use = |path: &PathBuf| path.extension().is_some_and(|end| end == "toml");
        let mut paths = self.newest_first(Place::Games).ok()?.into_iter().filter(is_in_use);
        paths.find_map(|path| {
            if arcade::is_unfinished_game(&path) {
                Some(Unfinished::Arcade(self.unfinished_arcade()?.into()))
            } else {
                Some(Unfinished::Level(
                    self.file(path, StoredGame::parse).read_or_set_aside().ok()??.into(),
                ))
            }
        })
    }
}

/// What is left of `stored` without the things that this window knows. Each of those accounts for
/// one copy, since two windows may have played the same.
pub(super) fn of_other_windows<T, K>(
    mut stored: Vec<T>,
    known: &[K],
    is_same: impl Fn(&T, &K) -> bool,
) -> Vec<T> {
    for known in known {
        if let Some(place) = stored.iter().position(|item| is_same(item, known)) {
            stored.remove(place);
        }
    }
    stored
}
