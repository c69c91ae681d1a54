//! The arcade's high scores, a file for each letter.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::slot::{Revision, Slot};
use super::{Store, recordings};
use crate::arcade::Letter;
use crate::text::{Error, Fault, Table, printable, toml_text};

const FORMAT: u32 = 1;
const KEYS: [&str; 6] = ["name", "score", "level", "won", "player", "recording"];
const PLACES: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub name: String,
    pub points: u32,
    pub level: u32,
    pub is_win: bool,
    /// 1 or 2 in a game of two, and 0 in a game of one.
    pub player: u32,
    /// The name of a file among the recordings.
    pub recording: String,
}

impl Store {
    /// The highest first.
    pub fn scores(&self, letter: Letter) -> Result<Vec<Score>, Error> {
        Ok(self.scores_slot(letter)?.fetch()?.unwrap_or_default())
    }

    /// Enters a score, in place of an earlier one from the same game. Returns whether it has a
    /// place.
    pub fn offer_score(&self, letter: Letter, score: &Score) -> Result<bool, Error> {
        let mut has_place = false;
        self.scores_slot(letter)?.revise(|stored| {
            let mut scores = stored.unwrap_or_default();
            match scores.iter_mut().find(|other| score.supersedes(other)) {
                Some(entered) => entered.clone_from(score),
                None => scores.push(score.clone()),
            }
            scores.sort_by_key(|score| Reverse(score.points));
            scores.truncate(PLACES);
            has_place = scores.contains(score);
            Ok(if has_place { Revision::Write(write(&scores)) } else { Revision::Keep })
        })?;
        Ok(has_place)
    }

    /// The name that this player last signed with, under any letter.
    pub fn last_name(&self, player: u32) -> Option<String> {
        let recordings = self.recordings().ok()?;
        let age =
            |score: &Score| recordings.iter().position(|path| path.ends_with(&score.recording));
        let scores = Letter::all().flat_map(|letter| self.scores(letter).unwrap_or_default());
        let signed = scores.filter(|score| score.player == player && score.name != Score::NAMELESS);
        signed.min_by_key(|score| age(score).unwrap_or(usize::MAX)).map(|score| score.name)
    }

    /// Whatever the file says, this is in the folder of recordings.
    pub fn recording_of(&self, score: &Score) -> Result<PathBuf, Error> {
        Ok(self
            .data(recordings::FOLDER)?
            .join(Path::new(&score.recording).file_name().unwrap_or_default()))
    }

    fn scores_slot(&self, letter: Letter) -> Result<Slot<'_, Vec<Score>>, Error> {
        Ok(self.slot(self.data("scores")?.join(format!("{letter}.toml")), parse))
    }
}

impl Score {
    /// Its name until its player signs it.
    pub const NAMELESS: &str = "Anonymous";

    /// A deleted recording's name may be used again, so that alone does not tell.
    pub fn supersedes(&self, other: &Self) -> bool {
        (&self.recording, self.player) == (&other.recording, other.player)
            && (self.points == other.points
                || (self.points > other.points && other.name == Self::NAMELESS))
    }
}

pub(super) fn parse(source: &str) -> Result<Vec<Score>, Error> {
    let read = |entry: &Table<'_>| -> Result<_, Fault> {
        Ok(Score {
            name: printable(entry.required("name", Table::text)?),
            points: entry.required("score", Table::number)?,
            level: entry.required("level", Table::number)?,
            is_win: entry.flag("won")?.unwrap_or_default(),
            player: entry.whole("player", 0..=2)?.unwrap_or_default(),
            recording: entry.required("recording", Table::text)?.to_owned(),
        })
    };
    Table::read(source, FORMAT, &["format", "scores"], |file| {
        file.required("scores", |file, key| file.tables(key, &KEYS))?.iter().map(read).collect()
    })
}

pub(super) fn write(scores: &[Score]) -> String {
    let entry = |Score { name, points, level, is_win, player, recording }: &Score| {
        let (name, recording) = (toml_text(name), toml_text(recording));
        format!(
            "\n[[scores]]\nname = {name}\nscore = {points}\nlevel = {level}\nwon = {is_win}\n\
             player = {player}\nrecording = {recording}\n"
        )
    };
    format!("format = {FORMAT}\n{}", scores.iter().map(entry).collect::<String>())
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::testing::scratch_store;

    fn score(points: u32) -> Score {
        let recording = format!("../../{points}.toml");
        Score { name: "\"A\"".to_owned(), points, level: 1, is_win: false, player: 0, recording }
    }

    #[test]
    fn games_that_end_together_leave_the_ten_highest() {
        let ((home, store), letter) = (scratch_store(), Letter::default());
        let offer = |score| store.offer_score(letter, &score).unwrap();
        thread::scope(|scope| {
            (1..=16).for_each(|points| _ = scope.spawn(move || offer(score(points))))
        });
        let renamed = Score { name: "Bo".to_owned(), ..score(16) };
        assert_eq!([score(6), renamed.clone()].map(offer), [false, true]);

        let expected: Vec<_> = [renamed].into_iter().chain((7..16).rev().map(score)).collect();
        assert_eq!(store.scores(letter).unwrap(), expected);
        assert_eq!(store.recording_of(&score(9)).unwrap(), home.path().join("recordings/9.toml"));
    }
}
