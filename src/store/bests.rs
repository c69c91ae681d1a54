//! The player's shortest win on each level, kept as a recording under the level's fingerprint.

use std::path::{Path, PathBuf};

use super::Store;
use super::atomic::{Draft, cannot_save, lock, set_aside};
use super::recordings::file_text;
use crate::level::Level;
use crate::sim::Status;
use crate::text::{Cause, Error, Fault};

const FOLDER: &str = "bests";

/// How a win compares with the stored one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Standing {
    /// It is the best now. If the file that it replaced was damaged, that is at `set_aside`.
    NewBest {
        set_aside: Option<PathBuf>,
    },
    Unbeaten {
        best: usize,
    },
}

impl Store {
    /// The turns of the best win on `level`, if one is stored and readable.
    pub fn best(&self, level: &Level) -> Option<usize> {
        read_best(&self.data(FOLDER).ok()?.join(file_name(level)), level).ok()?
    }

    /// Keeps `win`, a recording, unless one as short is stored.
    pub fn offer_best(&self, win: &Level) -> Result<Standing, Error> {
        let folder = self.data(FOLDER)?;
        let path = folder.join(file_name(win));
        let failed = |error| cannot_save(&folder, &error);
        // Held until the new file is in place, so that another game cannot lose a better one.
        let _lock = lock(&folder).map_err(failed)?;
        let set_aside = match read_best(&path, win) {
            Ok(Some(best)) if best <= win.moves().len() => return Ok(Standing::Unbeaten { best }),
            Ok(_) => None,
            Err(error) if matches!(error.cause(), Cause::Invalid | Cause::Empty) => {
                Some(set_aside(&path).map_err(failed)?)
            }
            Err(error) => return Err(error),
        };
        Draft::write(&folder, &file_text(win)?)
            .and_then(|draft| draft.replace(&path))
            .map_err(failed)?;
        Ok(Standing::NewBest { set_aside })
    }
}

fn file_name(level: &Level) -> String {
    format!("{:016x}.toml", level.fingerprint())
}

fn read_best(path: &Path, level: &Level) -> Result<Option<usize>, Error> {
    if !path.exists() {
        return Ok(None);
    }
    let mut game = level.start();
    match game.play_all(Level::load(path)?.moves()) {
        Status::Won => Ok(Some(game.turns())),
        _ => Err(Fault::new("the stored moves do not win", "win the level again").into()),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::testing::{ambush, scratch_store};

    /// A level won by `R` after any number of waits.
    fn win_in(turns: usize) -> Level {
        format!("#####\n#O~H#\n#####\n{}R", "W".repeat(turns - 1)).parse().unwrap()
    }

    fn stored(store: &Store, contents: &str) -> PathBuf {
        let folder = store.data(FOLDER).unwrap();
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join(file_name(&win_in(1)));
        fs::write(&path, contents).unwrap();
        path
    }

    #[test]
    fn only_a_shorter_win_replaces_the_best() {
        let (_home, store) = scratch_store();
        assert_eq!(store.offer_best(&win_in(5)), Ok(Standing::NewBest { set_aside: None }));
        assert_eq!(store.offer_best(&win_in(5)), Ok(Standing::Unbeaten { best: 5 }));
        assert_eq!(store.offer_best(&win_in(2)), Ok(Standing::NewBest { set_aside: None }));
        assert_eq!((store.best(&win_in(9)), store.best(&ambush(""))), (Some(2), None));
    }

    #[test]
    fn games_that_finish_together_keep_the_shortest_win() {
        let (_home, store) = scratch_store();
        thread::scope(|scope| {
            for turns in 1..=16 {
                let store = &store;
                scope.spawn(move || store.offer_best(&win_in(turns)).unwrap());
            }
        });
        assert_eq!(store.best(&win_in(1)), Some(1));
    }

    #[test]
    fn a_damaged_best_is_set_aside() {
        let (_home, store) = scratch_store();
        let set_aside = stored(&store, "map = '").with_extension("damaged-1");
        let expected = Standing::NewBest { set_aside: Some(set_aside.clone()) };
        assert_eq!(store.offer_best(&win_in(3)), Ok(expected));
        assert_eq!(fs::read_to_string(set_aside).unwrap(), "map = '");
        assert_eq!(store.best(&win_in(1)), Some(3));
    }

    #[test]
    fn a_best_from_a_newer_version_is_left_untouched() {
        let (_home, store) = scratch_store();
        let newer = "format = 2\nwin = 'R'";
        let path = stored(&store, newer);
        assert_eq!(store.offer_best(&win_in(3)).unwrap_err().cause(), Cause::NewerFormat);
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }
}
