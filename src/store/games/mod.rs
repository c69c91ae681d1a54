//! Unfinished games: one for each level, with its whole undo history.

mod attempts;

use std::fmt::Write;
use std::path::{self, PathBuf};

use super::slot::{Slot, too_large};
use super::{Store, arcade};
use crate::arcade::Reel;
use crate::level::{Builtin, Level, Origin};
use crate::sim::Outline;
use crate::text::{Error, Fault, Table, toml_path, toml_text};

pub(super) const FOLDER: &str = "games";
const FORMAT: u32 = 1;
const KEYS: [&str; 8] =
    ["format", "builtin", "file", "next", "attempt", "turn", "attempts", "level"];
/// The later files of a pack that are remembered.
const MOST_FOLLOWING: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    /// As it was played, whatever has become of its file.
    pub level: Level,
    pub origin: Origin,
    /// The levels that a win leads on to.
    pub following: Vec<Origin>,
    pub history: Outline,
}

pub enum Unfinished {
    Level(Box<SavedGame>),
    Arcade(Box<Reel>),
}

impl Store {
    pub fn unfinished(&self, level: &Level) -> Option<SavedGame> {
        self.game_slot(level).ok()?.fetch().ok()?
    }

    pub fn has_unfinished(&self, level: &Level) -> bool {
        self.game_slot(level).is_ok_and(|slot| slot.path().exists())
    }

    /// The most recently played of those that can be read.
    pub fn latest_unfinished(&self) -> Option<Unfinished> {
        let is_in_use = |path: &PathBuf| path.extension().is_some_and(|end| end == "toml");
        let mut paths = self.newest_first(FOLDER).ok()?.into_iter().filter(is_in_use);
        paths.find_map(|path| {
            if path.ends_with(arcade::UNFINISHED) {
                Some(Unfinished::Arcade(self.unfinished_arcade()?.into()))
            } else {
                Some(Unfinished::Level(self.slot(path, SavedGame::parse).fetch().ok()??.into()))
            }
        })
    }

    pub fn keep_unfinished(&self, game: &SavedGame) -> Result<(), Error> {
        let moves: usize = game.history.attempts.iter().map(|attempt| attempt.entries.len()).sum();
        if moves > attempts::MOST_MOVES {
            return Err(too_large());
        }
        self.game_slot(&game.level)?.overwrite(game.to_toml(), |_| Ok(()))
    }

    pub fn forget_unfinished(&self, level: &Level) -> Result<(), Error> {
        self.game_slot(level)?.remove()
    }

    fn game_slot(&self, level: &Level) -> Result<Slot<'_, SavedGame>, Error> {
        Ok(self.slot(self.filed_under(FOLDER, level.fingerprint())?, SavedGame::parse))
    }
}

impl SavedGame {
    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        Table::read(source, FORMAT, &KEYS, |file| {
            let level = Level::from_table(file, "level")?;
            let place = |key| file.required(key, |file, key| file.whole(key, 0..=usize::MAX));
            let history = Outline {
                attempts: file.required("attempts", |file, key| {
                    file.parsed(key, |text| attempts::parse(text, level.moves()))
                })?,
                attempt: place("attempt")?,
                turn: place("turn")?,
            };
            if !history.is_sound() {
                let fault = Fault::new("the attempts do not fit together", "start the level again");
                return Err(file.blame("attempts", fault));
            }

            let in_file = |path: &str| Origin::File(PathBuf::from(path));
            let (origin, following) = match file.text("builtin")?.and_then(Builtin::find) {
                Some(builtin) => {
                    (Origin::Builtin(builtin), builtin.following().map(Origin::Builtin).collect())
                }
                None => (
                    file.text("file")?
                        .map_or_else(|| Origin::Memory(level.clone().into()), in_file),
                    file.texts("next")?.into_iter().flatten().map(in_file).collect(),
                ),
            };
            Ok(Self { level, origin, following, history })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        // A game may be resumed from any folder.
        let path_of = |origin: &Origin| match origin {
            Origin::File(path) => path::absolute(path).ok()?.to_str().map(toml_path),
            _ => None,
        };
        let mut text = format!("format = {FORMAT}\n");
        if let Origin::Builtin(builtin) = self.origin {
            _ = writeln!(text, "builtin = {}", toml_text(builtin.name));
        } else if let Some(path) = path_of(&self.origin) {
            let next: Vec<_> =
                self.following.iter().take(MOST_FOLLOWING).filter_map(path_of).collect();
            _ = writeln!(text, "file = {path}\nnext = [{}]", next.join(", "));
        }
        let Outline { attempts, attempt, turn } = &self.history;
        let (attempts, level) =
            (attempts::write(attempts, self.level.moves()), self.level.to_toml());
        text + &format!(
            "attempt = {attempt}\nturn = {turn}\nattempts = '''\n{attempts}'''\n\n[level]\n{level}"
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Move;
    use crate::sim::{History, Source};
    use crate::testing::{ambush, any_wild_level, seeded};

    fn act(history: &mut History, action: usize) {
        match action {
            ..5 => _ = history.play(Move::ALL[action], Source::Typed),
            5 => _ = history.play(Move::Wait, Source::Hinted),
            6 => history.queue(&Move::ALL, Source::Scripted),
            7 => history.restart(),
            8 => _ = history.forward(),
            9 => _ = history.redo(),
            _ => _ = history.undo(),
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_restored_game_goes_on_as_the_first_would(
            level in any_wild_level(),
            before in prop::collection::vec(0..12usize, 0..60),
            after in prop::collection::vec(0..16usize, 40),
        ) {
            let level = level.with_moves(Move::ALL.to_vec());
            let mut live = History::new(level.start());
            before.into_iter().for_each(|action| act(&mut live, action));
            let origin = Origin::Memory(level.clone().into());
            let saved = SavedGame { level, origin, following: Vec::new(), history: live.outline() };
            let read = SavedGame::parse(&saved.to_toml()).unwrap();
            prop_assert_eq!(&read, &saved);

            let mut restored = History::restore(read.level.start(), read.history, || false);
            for action in after {
                prop_assert_eq!(restored.game(), live.game());
                act(&mut live, action);
                act(&mut restored, action);
            }
        }
    }

    #[test]
    fn attempts_that_no_game_could_make_are_damage() {
        for (attempt, turn, attempts) in [
            (0, 0, ""),
            (1, 0, "restart 0"),
            (0, 2, "restart 0 typed W"),
            (0, 1, "takeover 0 typed W"),
            (0, 0, "restart 0 typed W\nrestart 2"),
            (1, 4, "restart 0 scripted WW\ntakeover 3 typed R"),
            (1, 1, "restart 0 scripted WW\ntakeover 1 typed R"),
            (0, 0, "restart 0 dreamt W"),
        ] {
            let level = ambush("").to_toml();
            let source = format!(
                "attempt = {attempt}\nturn = {turn}\nattempts = '''{attempts}'''\n[level]\n{level}"
            );
            assert!(
                SavedGame::parse(&source).unwrap_err().what().contains("attempt"),
                "{attempts}"
            );
        }
    }
}
