//! The player's shortest wins on each level, stored as recordings under the level's fingerprint.

use super::recordings::file_text;
use super::{Place, Store, StoredFile};
use crate::base::text::{Damaged, Error};
use crate::rules::level::Level;
use crate::rules::sim::{Move, Status};

/// Whether the player had help with a win. The shortest win of each kind is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Credit {
    /// Every move was typed. Only this makes a personal best.
    Own,
    /// The player typed the winning move, but not all the others.
    Helped,
    /// The player only watched it.
    Seen,
}

impl Credit {
    fn folder(self) -> Place {
        match self {
            Self::Own => Place::Bests,
            Self::Helped => Place::Helped,
            Self::Seen => Place::Seen,
        }
    }
}

/// How far the player has come on a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    NotWon,
    Seen,
    Helped,
    Best(usize),
}

impl Progress {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Helped | Self::Best(_))
    }

    pub fn is_at_par(self, par: Option<usize>) -> bool {
        matches!((self, par), (Self::Best(best), Some(par)) if best <= par)
    }
}

impl Store {
    /// The recording of the shortest win on `level`, if one is stored and readable.
    pub fn win(&self, level: &Level, credit: Credit) -> Option<Level> {
        self.win_file(level, credit).ok()?.read().ok()?
    }

    /// The turns of the player's own best win on `level`.
    pub fn best(&self, level: &Level) -> Option<usize> {
        self.win(level, Credit::Own).map(|win| win.moves().len())
    }

    pub fn progress(&self, level: &Level) -> Progress {
        match self.best(level) {
            Some(best) => Progress::Best(best),
            None if self.win(level, Credit::Helped).is_some() => Progress::Helped,
            None if self.win(level, Credit::Seen).is_some() => Progress::Seen,
            None => Progress::NotWon,
        }
    }

    /// Stores `win`, a recording, unless a stored one is as short. Returns the turns of that one.
    pub fn offer_win(&self, win: &Level, credit: Credit) -> Result<Option<usize>, Error> {
        let (file, stored) = self.win_file(win, credit)?.lock_and_read()?;
        match stored.map(|stored| stored.moves().len()) {
            Some(best) if best <= win.moves().len() => Ok(Some(best)),
            _ => file.write(&file_text(win)?).map(|()| None),
        }
    }

    /// The recording of a win as it was stored, with the name that its level had then.
    pub(super) fn win_as_stored(&self, level: &Level, credit: Credit) -> Option<Level> {
        let path = self.path_by_hash(credit.folder(), level.fingerprint()).ok()?;
        self.file(path, Level::parse_verbatim).read().ok()?
    }

    fn win_file<'a>(
        &'a self,
        level: &'a Level,
        credit: Credit,
    ) -> Result<StoredFile<'a, Level>, Error> {
        Ok(self.file(self.path_by_hash(credit.folder(), level.fingerprint())?, |source| {
            checked_win(level, Level::parse_verbatim(source)?.moves())
        }))
    }
}

/// The recording of `moves` on `level`, up to their win.
pub(super) fn checked_win(level: &Level, moves: &[Move]) -> Result<Level, Error> {
    let mut game = level.start();
    if game.play_all(moves) != Status::Won {
        return Err(Damaged.error("the stored moves do not win", "win the level again"));
    }
    Ok(level.clone().with_moves(moves[..game.turns()].to_vec()))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::testing::{ambush, scratch_store};

    /// A level won by `R` after any number of waits.
    fn win_in(turns: usize) -> Level {
        format!("#####\n#O~H#\n#####\n{}R", "W".repeat(turns - 1)).parse().unwrap()
    }

    #[test]
    fn only_a_shorter_win_replaces_the_best() {
        let (_home, store) = scratch_store();
        let offer = |turns| store.offer_win(&win_in(turns), Credit::Own).unwrap();
        assert_eq!([5, 5, 2].map(offer), [None, Some(5), None]);
        assert_eq!((store.best(&win_in(9)), store.best(&ambush(""))), (Some(2), None));
    }

    #[test]
    fn a_helped_win_is_marked_and_is_never_the_best() {
        let (_home, store) = scratch_store();
        store.offer_win(&win_in(1), Credit::Helped).unwrap();
        assert_eq!(store.progress(&win_in(1)), Progress::Helped);
        store.offer_win(&win_in(4), Credit::Own).unwrap();
        assert_eq!(store.progress(&win_in(1)), Progress::Best(4));
    }

    #[test]
    fn games_that_finish_together_keep_the_shortest_win() {
        let (_home, store) = scratch_store();
        thread::scope(|scope| {
            for turns in 1..=16 {
                let store = &store;
                scope.spawn(move || store.offer_win(&win_in(turns), Credit::Own).unwrap());
            }
        });
        assert_eq!(store.best(&win_in(1)), Some(1));
    }

    #[test]
    fn a_stored_best_that_does_not_win_is_damaged() {
        let (_home, store) = scratch_store();
        store.win_file(&ambush(""), Credit::Own).unwrap().write(&ambush("W").to_toml()).unwrap();
        assert_eq!(store.offer_win(&ambush("WRD"), Credit::Own), Ok(None));
        assert!(store.take_notices()[0].contains("do not win"));
    }
}
