//! Unfinished games: one for each level, with its whole undo history.

mod attempts;
mod others;

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use super::stored_file::{LockedFile, StoredFile, too_large};
use super::{Place, Store};
use crate::base::text::{self, Damaged, Error, Fault, Placed};
use crate::model::files::Files;
use crate::model::source::Origin;
use crate::rules::level::{Builtin, Challenge, Level, LevelTable};
use crate::rules::sim::{Attempt, Outline};
use crate::search::generator::daily::{DailyKind, DailyRoom};

/// Format 2 added levels of one-file packs, and format 3 `daily`, `twist` and `challenge`.
const FORMAT: u32 = 3;
/// How many of a pack's later files are remembered.
const MAX_FOLLOWING: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredGame {
    /// A copy, since its file may have changed or gone.
    pub level: Level,
    pub origin: Origin,
    /// The levels that a win leads on to.
    pub following: Vec<Origin>,
    pub daily: Option<DailyRoom>,
    /// Before format 3 a game did not state its room, so this is the one in its level's name. It
    /// counts only if that room has the same map, and making the room can take seconds.
    pub unverified_daily: Option<DailyRoom>,
    pub history: Outline,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    builtin: Option<String>,
    file: Option<StoredOrigin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    next: Vec<StoredOrigin>,
    daily: Option<Placed<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    twist: bool,
    /// As a code, so that a look at the file gives nothing away.
    challenge: Option<Placed<String>>,
    attempt: usize,
    turn: usize,
    attempts: Placed<String>,
    level: LevelTable,
}

/// A level's file, with the level's number if the file is a pack.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a path, or a path and a level's number")]
enum StoredOrigin {
    File(String),
    Packed(String, NonZero<usize>),
}

impl StoredOrigin {
    /// The path is absolute because a game may be resumed from any folder.
    fn of(origin: &Origin, files: &Files) -> Option<Self> {
        let path = files.absolute(origin.path()?).into_os_string().into_string().ok()?;
        Some(match origin {
            Origin::Packed(member) => Self::Packed(path, member.number),
            _ => Self::File(path),
        })
    }

    fn into_origin(self) -> Origin {
        match self {
            Self::File(path) => Origin::File(path.into()),
            Self::Packed(path, number) => Origin::File(path.into()).member(number),
        }
    }
}

impl Store {
    pub fn unfinished(&self, level: &Level) -> Option<StoredGame> {
        self.game_file(level).ok()?.read_or_set_aside().ok()?
    }

    pub fn has_unfinished(&self, level: &Level) -> bool {
        self.game_file(level).is_ok_and(|file| file.is_stored())
    }

    /// Stores `game` in place of the `known` attempts, which are those that this window last read
    /// or wrote. Any others go behind it, and the result says whether there are any.
    pub fn store_unfinished(&self, game: &StoredGame, known: &[Attempt]) -> Result<bool, Error> {
        let (file, stored) = self.game_file(&game.level)?.lock_and_read()?;
        let Some(others) = stored.and_then(|stored| others::history(stored.history, known)) else {
            return game.write(file, &self.files).map(|()| false);
        };
        let history = others::joined(others, game.history.clone());
        StoredGame { history, ..game.clone() }.write(file, &self.files).map(|()| true)
    }

    /// Removes the `known` attempts, after a win. Those of other windows stay.
    pub fn end_unfinished(&self, level: &Level, known: &[Attempt]) -> Result<(), Error> {
        let (file, Some(stored)) = self.game_file(level)?.lock_and_read()? else { return Ok(()) };
        match others::history(stored.history, known) {
            Some(history) => StoredGame { history, ..stored }.write(file, &self.files),
            None => file.remove(),
        }
    }

    /// Merges a game of a backup, whose text is `source`. One that went on from the game here
    /// takes its place, and any other goes behind it. Returns whether it added any moves.
    pub(super) fn merge_game(&self, theirs: StoredGame, source: &str) -> Result<bool, Error> {
        let (file, ours) = self.game_file(&theirs.level)?.lock_and_read()?;
        let game = match ours {
            Some(ours) => {
                let Some(extra) = others::beyond(theirs.history.clone(), &ours.history) else {
                    return Ok(false);
                };
                let history = match others::beyond(ours.history.clone(), &theirs.history) {
                    Some(_) => others::joined(extra, ours.history),
                    None => theirs.history,
                };
                let level = ours.level.or_challenged_as(&theirs.level);
                StoredGame { level, history, daily: ours.daily.or(theirs.daily), ..ours }
            }
            // Its files were on another computer, and a backup may not choose what is opened.
            None if [&theirs.origin].into_iter().chain(&theirs.following).any(has_path) => {
                let origin = Origin::Memory(theirs.level.clone().into());
                StoredGame { origin, following: Vec::new(), ..theirs }
            }
            // An older format says what writing it anew would lose: see `unverified_daily`.
            None => return file.write(source).map(|()| true),
        };
        game.write(file, &self.files).map(|()| true)
    }

    fn game_file(&self, level: &Level) -> Result<StoredFile<'_, StoredGame>, Error> {
        Ok(self.file(self.path_by_hash(Place::Games, level.fingerprint())?, StoredGame::parse))
    }
}

fn has_path(origin: &Origin) -> bool {
    origin.path().is_some()
}

impl StoredGame {
    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: GameFile| file.validate(source))
    }

    fn write(&self, file: LockedFile<'_>, files: &Files) -> Result<(), Error> {
        let moves: usize = self.history.attempts.iter().map(|attempt| attempt.entries.len()).sum();
        if moves > attempts::MAX_TOTAL_MOVES {
            Err(too_large())
        } else {
            file.write(&self.to_toml(files))
        }
    }

    pub(super) fn to_toml(&self, files: &Files) -> String {
        let place = |origin| StoredOrigin::of(origin, files);
        let is_hidden = self.level.challenge().is_some_and(Challenge::is_hidden);
        let file = GameFile {
            builtin: match self.origin {
                Origin::Builtin(builtin) => Some(builtin.name.to_owned()),
                _ => None,
            },
            file: place(&self.origin),
            next: self.following.iter().take(MAX_FOLLOWING).filter_map(place).collect(),
            daily: self.daily.map(|room| room.date.to_string().into()),
            twist: self.daily.is_some_and(|room| room.kind == DailyKind::Twist),
            challenge: self.level.challenge_code().filter(|_| is_hidden).map(Placed::from),
            attempt: self.history.attempt,
            turn: self.history.turn,
            attempts: attempts::write(&self.history.attempts, self.level.moves()).into(),
            level: self.level.to_table(),
        };
        text::to_toml(FORMAT, &file)
    }
}

impl GameFile {
    fn validate(self, source: &str) -> Result<StoredGame, Fault> {
        let mut level = Level::from_table(self.level, source)?;
        if let Some(code) = &self.challenge {
            level = level.or_challenged_as(&code.value("a challenge's code")?);
        }
        let attempts = self.attempts.parse(source, |text| attempts::parse(text, level.moves()))?;
        let history = Outline { attempts, attempt: self.attempt, turn: self.turn };
        if !history.is_valid() {
            let fault = Damaged.fault("the attempts do not fit together", "start the level again");
            return Err(self.attempts.blame(fault));
        }

        let file = self.file.map(StoredOrigin::into_origin);
        let (origin, following) = match self.builtin.as_deref().and_then(Builtin::find) {
            Some(builtin) => {
                (Origin::Builtin(builtin), builtin.following().map(Origin::Builtin).collect())
            }
            None => (
                file.unwrap_or_else(|| Origin::Memory(level.clone().into())),
                self.next.into_iter().map(StoredOrigin::into_origin).collect(),
            ),
        };
        let daily = self.daily.map(|date| date.value("a date such as 2027-01-31")).transpose()?;
        let daily = daily.map(if self.twist { DailyRoom::twist } else { DailyRoom::plain });
        let is_old = text::stated_number(source, "format") < Some(3);
        let unverified_daily = DailyRoom::named_by(&level)
            .filter(|_| is_old && daily.is_none() && matches!(origin, Origin::Memory(_)));
        Ok(StoredGame { level, origin, following, daily, unverified_daily, history })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::Move;
    use crate::rules::sim::{History, Source};
    use crate::testing::{ambush, any_wild_level, scratch_store, seeded};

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
            let (following, history) = (Vec::new(), live.outline());
            let game = StoredGame { level, origin, following, daily: None, unverified_daily: None, history };
            let read = StoredGame::parse(&game.to_toml(&crate::testing::disk())).unwrap();
            prop_assert_eq!(&read, &game);

            let mut restored = History::restore(read.level.start(), read.history);
            for action in after {
                prop_assert_eq!(restored.game(), live.game());
                act(&mut live, action);
                act(&mut restored, action);
            }
        }
    }

    #[test]
    fn a_stored_path_is_not_cleaned_up_as_pasted_text_is() {
        let ((home, store), level) = (scratch_store(), ambush(""));
        let origin = Origin::File(home.path().join("a\u{a0}b\u{200b}.txt"));
        let history = History::new(level.start()).outline();
        let game = StoredGame {
            level,
            following: vec![origin.clone()],
            origin,
            daily: None,
            unverified_daily: None,
            history,
        };
        store.store_unfinished(&game, &[]).unwrap();
        assert_eq!(store.unfinished(&game.level), Some(game));
    }

    #[test]
    fn a_game_in_a_one_file_pack_opens_from_format_2() {
        let source =
            include_str!("../../../../tests/fixtures/format-2/games/7da24340c5053fd4.toml");
        let game = StoredGame::parse(source).unwrap();
        let member = |number| Origin::File("/packs/cellars.txt".into()).member(number);
        let [first, second] = [1, 2].map(|number| member(NonZero::new(number).unwrap()));
        assert_eq!((game.origin, game.following), (first, vec![second]));
    }

    #[test]
    fn a_challenge_opens_from_format_3() {
        let source = include_str!("../../../../tests/fixtures/format-3/games/challenge.toml");
        let game = StoredGame::parse(source).unwrap();
        assert_eq!(game.level.challenge().unwrap().sender.result(), Some(4));
    }

    #[test]
    fn a_daily_game_opens_from_format_3() {
        let source = include_str!("../../../../tests/fixtures/format-3/games/daily.toml");
        let game = StoredGame::parse(source).unwrap();
        let room = DailyRoom::plain(date(2026, 12, 21));
        assert_eq!(
            (game.daily, game.level.fingerprint()),
            (Some(room), room.level().fingerprint())
        );
    }

    #[test]
    fn only_a_game_in_an_older_format_takes_a_date_from_its_name_and_reading_proves_nothing() {
        let namesake: Level = "Daily 2026-12-21\n#####\n#O~H#\n#####".parse().unwrap();
        for (format, unproved) in [(1, Some(DailyRoom::plain(date(2026, 12, 21)))), (3, None)] {
            let game = "attempt = 0\nturn = 1\nattempts = 'restart 0 typed W'";
            let source = format!("format = {format}\n{game}\n[level]\n{}", namesake.to_toml());
            let game = StoredGame::parse(&source).unwrap();
            assert_eq!((game.daily, game.unverified_daily), (None, unproved));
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
                StoredGame::parse(&source).unwrap_err().what().contains("attempt"),
                "{attempts}"
            );
        }
    }
}
