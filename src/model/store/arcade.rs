//! The arcade's unfinished games, its recordings and the player's own letters.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::scores::{Score, ScoreClass, Table};
use super::{LockedFile, Place, Store};
use crate::base::text::{Config, Damaged, Error};
use crate::rules::arcade::{Letter, Letters, Outcome, RecordedGame, Recording, Rules, Setup};
use crate::rules::sim::Status;

/// How the name of an unfinished game's file starts. Each has a file of its own.
const UNFINISHED: &str = "arcade";

impl Store {
    /// The unfinished game that was played last.
    pub fn unfinished_arcade(&self) -> Option<Recording> {
        self.unfinished_arcades().next().map(|(_, game)| game)
    }

    /// The daily field of `date`, as it was left if it is unfinished.
    pub fn daily_field(&self, date: Date) -> Result<Recording, Error> {
        match self.unfinished_arcades().find(|(_, game)| game.setup.daily == Some(date)) {
            Some((_, game)) => Ok(game),
            None => Ok(RecordedGame::new(Setup::daily(date)?).recording().clone()),
        }
    }

    /// Sets aside an unfinished game whose replay met `damage`, and gives the error to show.
    pub fn set_arcade_aside(&self, game: &Recording, damage: &Error) -> Error {
        // Another window may have replaced it since it was read.
        let parse = |source: &str| {
            if Recording::parse(source)? == *game { Err(damage.clone()) } else { Ok(()) }
        };
        let failure = self
            .unfinished_arcades()
            .find_map(|(path, _)| self.file(path, parse).read_or_set_aside().err());
        failure.unwrap_or_else(Self::no_unfinished_arcade)
    }

    pub fn no_unfinished_arcade() -> Error {
        Damaged.error("the unfinished game cannot be opened", "start a new one")
    }

    /// Stores a game in place of an earlier part of itself, or else beside the others.
    pub fn store_arcade(&self, game: &Recording) -> Result<(), Error> {
        match self.lock_start_of(game)? {
            Some(file) => file.write(&game.to_toml()),
            None => self.add_arcade(&game.to_toml()),
        }
    }

    pub(super) fn add_arcade(&self, contents: &str) -> Result<(), Error> {
        self.add(Place::Games, UNFINISHED, "toml", contents).map(drop)
    }

    /// Records a game, which is then no longer unfinished, and returns its scores that have a
    /// place. They are entered before they are signed, so that a kill cannot lose them.
    pub fn finish_arcade(&self, game: &Recording) -> Vec<Score> {
        let forget = || {
            let removed =
                self.lock_start_of(game).and_then(|file| file.map_or(Ok(()), LockedFile::remove));
            self.report_failure("This ending", removed);
        };
        if game.inputs() == 0 {
            forget();
            return Vec::new();
        }
        let title = format!("arcade {}", game.setup.letter);
        let recorded = self.add(Place::Recordings, &title, "toml", &game.to_toml());
        let path = self.report_failure("This game", recorded).inspect(|_| forget());
        self.enter_scores(game, &path.unwrap_or_default())
    }

    /// Refused if any line of the player's own table is faulty.
    pub fn letters(&self) -> Result<Letters, Error> {
        let own =
            self.path(Place::Letters).map_or(Ok(None), |path| self.file(path, own_letters).read());
        own?.map_or_else(Letters::built_in, Ok)
    }

    /// What is faulty in the player's own table is reported, and the rest of it is used.
    pub fn usable_letters(&self) -> Result<Letters, Error> {
        let parse = |source: &str| Config::read(source, own_letters);
        let own = self.path(Place::Letters).map_or(Ok(None), |path| self.file(path, parse).read());
        let own = own.inspect_err(|error| {
            self.report(format!("Your own letters are not in use: {}", error.one_line()));
        });
        let Ok(Some((letters, file))) = own else { return Letters::built_in() };
        for fault in file.faults() {
            self.report(format!("Not in use from {}: {}", Place::Letters.name(), fault.one_line()));
        }
        Ok(letters)
    }

    /// Changes only the rules that differ, so the rest of the file stays as it was typed.
    pub fn store_letter(&self, letter: Letter, before: Rules, after: Rules) -> Result<(), Error> {
        self.file(self.path(Place::Letters)?, |source| Ok(source.to_owned())).update_config(
            |stored| {
                let source = match stored.filter(|source| !source.trim().is_empty()) {
                    Some(source) => source,
                    None => Letters::built_in()?.custom_toml(),
                };
                let (_, file) = Config::read(&source, own_letters)?;
                let (_, file) = file.edited(&Letters::edits(letter, before, after), own_letters)?;
                Ok(file.source().to_owned())
            },
        )
    }

    /// The unfinished games that can be read, with their files, the latest first.
    pub(super) fn unfinished_arcades(&self) -> impl Iterator<Item = (PathBuf, Recording)> {
        let paths = self.newest_first(Place::Games).unwrap_or_default();
        paths.into_iter().filter(|path| is_unfinished_game(path)).filter_map(|path| {
            let game = self.file(path.clone(), Recording::parse).read_or_set_aside().ok()??;
            Some((path, game))
        })
    }

    /// The file of the unfinished game that is an earlier part of `game`, if there is one.
    fn lock_start_of(&self, game: &Recording) -> Result<Option<LockedFile<'_>>, Error> {
        let found = self.unfinished_arcades().find(|(_, stored)| stored.is_start_of(game));
        let Some((path, _)) = found else { return Ok(None) };
        // Another window may have gone on with it since it was read.
        let (file, stored) = self.file(path, Recording::parse).lock_and_read()?;
        Ok(stored.is_some_and(|stored| stored.is_start_of(game)).then_some(file))
    }

    fn enter_scores(&self, game: &Recording, recording: &Path) -> Vec<Score> {
        let Some(Outcome { scores, status }) = outcome_of(game) else { return Vec::new() };
        let setup = game.setup;
        let scorers = (1..).zip(scores).filter(|&(_, points)| points > 0);
        let scores = scorers.map(|(number, points)| Score {
            name: Score::NAMELESS.to_owned(),
            points,
            level: game.level(),
            is_win: status == Status::Won,
            class: ScoreClass::of(&setup),
            player: if setup.players > 1 { number } else { 0 },
            recording: recording.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        });
        let offer = |score: &Score| self.offer_score(Table::of(&setup), score);
        scores
            .filter(|score| self.report_failure("This score", offer(score)) == Some(true))
            .collect()
    }
}

fn own_letters(source: &str) -> Result<Letters, Error> {
    Letters::built_in()?.with_custom(source)
}

/// Whether a file among the unfinished games is the arcade's.
pub(super) fn is_unfinished_game(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(UNFINISHED) && name.ends_with(".toml")
}

/// A recording in format 1 has only the sum of two players' scores, so it is replayed.
fn outcome_of(game: &Recording) -> Option<Outcome> {
    game.outcome.clone().or_else(|| match game.setup.players {
        1 => Some(Outcome { scores: vec![game.score], status: Status::Playing }),
        _ => RecordedGame::replay(game.clone(), &|| false).ok().map(|recorded| recorded.outcome()),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::arcade::Seat;
    use crate::testing::{arcade_in, arcade_rules, scratch_store};

    fn step(recorded: &mut RecordedGame, way: &str) {
        recorded.act(Seat::First, way.parse().unwrap());
    }

    #[test]
    fn two_running_games_lose_nothing_and_leave_one_recording_and_score_each() {
        let (_home, store) = scratch_store();
        let mut games =
            ["O~H#/    H", "O~S#/    H"].map(|corner| arcade_in(corner, arcade_rules()));
        for way in ["R", "L", "R", "L"] {
            for game in &mut games {
                step(game, way);
                store.store_arcade(game.recording()).unwrap();
            }
        }
        assert_eq!(store.unfinished_arcades().count(), 2);
        store.finish_arcade(games[1].recording());
        assert_eq!(store.resume_arcade().unwrap().recording(), games[0].recording());
        store.finish_arcade(games[0].recording());

        let points: Vec<_> = store
            .scores(Table::Letter(Letter::default()))
            .unwrap()
            .iter()
            .map(|score| score.points)
            .collect();
        assert_eq!((points, store.recordings().unwrap().len()), (vec![6, 2], 2));
        assert!(store.unfinished_arcade().is_none());
    }

    #[test]
    fn changing_a_letter_keeps_comments_faulty_lines_and_the_other_rules() {
        let (home, store) = scratch_store();
        let (path, letter) = (home.path().join("letters.toml"), "L".parse().unwrap());
        let source = "# For Ann\n[L]\nbeasts = 2 # few\nlives = many\neggs = 7\n";
        fs::write(&path, source).unwrap();
        let before = store.usable_letters().unwrap().rules(letter);
        assert_eq!((before.beasts, before.eggs), (2, 7));
        assert!(store.take_notices()[0].contains("line 4") && store.letters().is_err());
        store.store_letter(letter, before, Rules { beasts: 3, ..before }).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), source.replace('2', "3"));
    }

    #[test]
    fn a_game_that_two_windows_go_on_with_becomes_two() {
        let (_home, store) = scratch_store();
        store.store_arcade(arcade_in("O/    H", arcade_rules()).recording()).unwrap();
        let resumed = ["R", "D"].map(|way| (store.resume_arcade().unwrap(), way));
        for (mut game, way) in resumed {
            step(&mut game, way);
            store.store_arcade(game.recording()).unwrap();
        }
        let inputs: Vec<_> = store.unfinished_arcades().map(|(_, game)| game.inputs()).collect();
        assert_eq!(inputs, [1, 1]);
    }

    #[test]
    fn a_score_is_entered_whatever_else_cannot_be_stored() {
        let (home, store) = scratch_store();
        ["games", "recordings"]
            .iter()
            .for_each(|name| fs::write(home.path().join(name), "").unwrap());
        let mut game = arcade_in("O~H#", arcade_rules());
        step(&mut game, "R");
        assert_eq!(
            store.finish_arcade(game.recording()),
            store.scores(Table::Letter(Letter::default())).unwrap()[..1]
        );
    }
}
