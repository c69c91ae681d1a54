//! The arcade's high scores, a file for each letter.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::home::Store;
use super::recordings;
use super::stored_file::{Revision, StoredFile};
use crate::arcade::Letter;
use crate::text::{self, Bounded, Error, Positive, printable};

const FORMAT: u32 = 1;
const PLACES: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoresFile {
    scores: Vec<ScoreEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreEntry {
    name: String,
    score: Positive,
    level: Positive,
    #[serde(default)]
    won: bool,
    player: Option<Bounded<0, 2>>,
    recording: String,
}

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
        Ok(self.scores_file(letter)?.fetch()?.unwrap_or_default())
    }

    /// Enters a score, in place of an earlier one from the same game. Returns whether it has a
    /// place.
    pub fn offer_score(&self, letter: Letter, score: &Score) -> Result<bool, Error> {
        let mut has_place = false;
        self.scores_file(letter)?.revise(|stored| {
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

    /// Always in the folder of recordings, even if the stored name has a path.
    pub fn recording_of(&self, score: &Score) -> Result<PathBuf, Error> {
        Ok(self
            .data(recordings::FOLDER)?
            .join(Path::new(&score.recording).file_name().unwrap_or_default()))
    }

    fn scores_file(&self, letter: Letter) -> Result<StoredFile<'_, Vec<Score>>, Error> {
        Ok(self.file(self.data("scores")?.join(format!("{letter}.toml")), parse))
    }
}

impl Score {
    /// Its name until its player signs it.
    pub const NAMELESS: &str = "Anonymous";

    /// Whether this is a later entry for the same game as `other`. The points are compared too,
    /// because a deleted recording's name may be used again.
    pub fn supersedes(&self, other: &Self) -> bool {
        (&self.recording, self.player) == (&other.recording, other.player)
            && (self.points == other.points
                || (self.points > other.points && other.name == Self::NAMELESS))
    }
}

pub(super) fn parse(source: &str) -> Result<Vec<Score>, Error> {
    let score = |entry: ScoreEntry| Score {
        name: printable(&entry.name),
        points: entry.score.0,
        level: entry.level.0,
        is_win: entry.won,
        player: entry.player.map_or(0, |player| player.0),
        recording: entry.recording,
    };
    text::from_toml(source, FORMAT, |file: ScoresFile| {
        Ok(file.scores.into_iter().map(score).collect())
    })
}

pub(super) fn write(scores: &[Score]) -> String {
    let entry = |score: &Score| ScoreEntry {
        name: score.name.clone(),
        score: Bounded(score.points),
        level: Bounded(score.level),
        won: score.is_win,
        player: Some(Bounded(score.player)),
        recording: score.recording.clone(),
    };
    text::to_toml(FORMAT, &ScoresFile { scores: scores.iter().map(entry).collect() })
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
