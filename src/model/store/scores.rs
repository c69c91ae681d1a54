//! The arcade's high scores, a file for each letter and for each daily field.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Place, Store, StoredFile};
use crate::base::text::{self, Bounded, Error, Placed, Positive, printable};
use crate::rules::arcade::{GameSpeed, Letter, Recording, Rules, RulesTable, Setup, Version};

/// Format 2 added `arcade` and `speed`, and format 3 `rules`.
const FORMAT: u32 = 3;
/// How many scores of each class a table holds.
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
    /// The version of the rules.
    arcade: Option<Bounded<1, { Version::LATEST as u32 }>>,
    speed: Option<Placed<String>>,
    recording: String,
    rules: Option<RulesTable>,
}

/// A list of high scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Letter(Letter),
    Daily(Date),
}

/// Scores compete only within their class, so none is pushed out by an easier game's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScoreClass {
    pub version: Version,
    pub speed: GameSpeed,
    /// Only at a letter whose rules the player can change.
    pub rules: Option<Rules>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub name: String,
    pub points: u32,
    pub level: u32,
    pub is_win: bool,
    /// 1 or 2 in a game of two, and 0 in a game of one.
    pub player: u32,
    pub class: ScoreClass,
    /// The name of a file among the recordings.
    pub recording: String,
}

impl Store {
    /// The scores, grouped by class, with the highest of each first.
    pub fn scores(&self, table: Table) -> Result<Vec<Score>, Error> {
        Ok(self.scores_file(table)?.read_or_set_aside()?.unwrap_or_default())
    }

    /// Enters a score, in place of an earlier one from the same game. Returns whether it has a
    /// place.
    pub fn offer_score(&self, table: Table, score: &Score) -> Result<bool, Error> {
        let (file, stored) = self.scores_file(table)?.lock_and_read()?;
        let mut scores = stored.unwrap_or_default();
        match scores.iter_mut().find(|other| score.supersedes(other)) {
            Some(entered) => entered.clone_from(score),
            None => scores.push(score.clone()),
        }
        let scores = placed(scores);
        if scores.contains(score) {
            file.write(&to_toml(&scores)).map(|()| true)
        } else {
            Ok(false)
        }
    }

    /// Enters the scores of a backup. Returns whether any has a place.
    pub(super) fn merge_scores(&self, table: Table, mut theirs: Vec<Score>) -> Result<bool, Error> {
        if matches!(table, Table::Letter(letter) if letter.is_custom()) {
            theirs.iter_mut().for_each(|score| self.find_rules(score));
        }
        let merged = |mut ours: Vec<Score>, theirs: Vec<Score>| {
            for score in theirs {
                match ours.iter_mut().find(|other| score.supersedes(other)) {
                    Some(entered) if entered.name == Score::NAMELESS => entered.name = score.name,
                    Some(_) => {}
                    None => ours.push(score),
                }
            }
            placed(ours)
        };
        self.scores_file(table)?.merge(placed(theirs), merged, |scores| to_toml(&scores))
    }

    /// The name that this player last signed with, in any table.
    pub fn last_name(&self, player: u32) -> Option<String> {
        let recordings = self.recordings().ok()?;
        let age =
            |score: &Score| recordings.iter().position(|path| path.ends_with(&score.recording));
        let days = self.newest_first(Place::DailyScores).unwrap_or_default();
        let dates = days.iter().filter_map(|path| path.file_stem()?.to_str()?.parse().ok());
        let tables = Letter::all().map(Table::Letter).chain(dates.map(Table::Daily));
        let scores = tables.flat_map(|table| self.scores(table).unwrap_or_default());
        let signed = scores.filter(|score| score.player == player && score.name != Score::NAMELESS);
        signed.min_by_key(|score| age(score).unwrap_or(usize::MAX)).map(|score| score.name)
    }

    /// Always in the folder of recordings, even if the stored name has a path.
    pub fn recording_of(&self, score: &Score) -> Result<PathBuf, Error> {
        let name = Path::new(&score.recording).file_name().unwrap_or_default();
        Ok(self.path(Place::Recordings)?.join(name))
    }

    fn scores_file(&self, table: Table) -> Result<StoredFile<'_, Vec<Score>>, Error> {
        let path = match table {
            Table::Letter(letter) => self.path(Place::Scores)?.join(format!("{letter}.toml")),
            Table::Daily(date) => self.path(Place::DailyScores)?.join(format!("{date}.toml")),
        };
        Ok(self.file(path, move |source| {
            let mut scores = parse(source)?;
            if matches!(table, Table::Letter(letter) if letter.is_custom()) {
                scores.iter_mut().for_each(|score| self.find_rules(score));
                sort(&mut scores);
            }
            Ok(scores)
        }))
    }

    /// Before format 3, only a score's recording held the rules. If that has gone, the score stays
    /// in a class of its own.
    fn find_rules(&self, score: &mut Score) {
        score.class.rules = score.class.rules.or_else(|| {
            let game =
                self.file(self.recording_of(score).ok()?, Recording::parse).read().ok()??;
            ScoreClass::of(&game.setup).rules
        });
    }
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        setup.daily.map_or(Self::Letter(setup.letter), Self::Daily)
    }
}

impl ScoreClass {
    pub fn of(setup: &Setup) -> Self {
        let rules = setup.letter.is_custom().then_some(setup.rules);
        Self { version: setup.version, speed: setup.speed, rules }
    }

    /// What sets it apart from the usual game, if anything does.
    pub fn mark(self) -> Option<String> {
        if self.version < Version::LATEST {
            return Some("old rules".to_owned());
        }
        (self.speed != GameSpeed::USUAL).then(|| format!("{} speed", self.speed))
    }

    /// The usual game comes first, and old rules last.
    fn rank(self) -> impl Ord {
        (Reverse(self.version), self.speed != GameSpeed::USUAL, Reverse(self.speed), self.rules)
    }
}

impl Score {
    /// Its name until its player signs it.
    pub const NAMELESS: &str = "Anonymous";

    /// Whether this is a later entry for the same game as `other`. The points are compared too,
    /// because a deleted recording's name may be used again.
    fn supersedes(&self, other: &Self) -> bool {
        (&self.recording, self.player, self.points)
            == (&other.recording, other.player, other.points)
    }
}

/// Those that have a place in their class, in order.
fn placed(mut scores: Vec<Score>) -> Vec<Score> {
    sort(&mut scores);
    let classes = scores.chunk_by(|a, b| a.class == b.class);
    classes.flat_map(|all| all.iter().take(PLACES)).cloned().collect()
}

fn sort(scores: &mut [Score]) {
    scores.sort_by_key(|score| (score.class.rank(), Reverse(score.points)));
}

pub(super) fn parse(source: &str) -> Result<Vec<Score>, Error> {
    let score = |entry: ScoreEntry| {
        let speed = entry.speed.map(|speed| speed.value(GameSpeed::CHOICES));
        Ok(Score {
            name: printable(&entry.name),
            points: entry.score.0,
            level: entry.level.0,
            is_win: entry.won,
            player: entry.player.map_or(0, |player| player.0),
            class: ScoreClass {
                version: entry.arcade.map_or(Version::First, |number| Version::numbered(number.0)),
                speed: speed.unwrap_or(Ok(GameSpeed::USUAL))?,
                rules: entry.rules.map(|rules| rules.over(Rules::default())),
            },
            recording: entry.recording,
        })
    };
    text::from_toml(source, FORMAT, |file: ScoresFile| file.scores.into_iter().map(score).collect())
}

pub(super) fn to_toml(scores: &[Score]) -> String {
    let entry = |score: &Score| ScoreEntry {
        name: score.name.clone(),
        score: Bounded(score.points),
        level: Bounded(score.level),
        won: score.is_win,
        player: Some(Bounded(score.player)),
        arcade: Some(Bounded(score.class.version as u32)),
        speed: Some(score.class.speed.to_string().into()),
        recording: score.recording.clone(),
        rules: score.class.rules.map(RulesTable::from),
    };
    text::to_toml(FORMAT, &ScoresFile { scores: scores.iter().map(entry).collect() })
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::testing::{arcade_rules, arcade_with, scratch_store};

    fn score(points: u32) -> Score {
        let recording = format!("../../{points}.toml");
        let class = ScoreClass { version: Version::LATEST, speed: GameSpeed::USUAL, rules: None };
        let name = "\"A\"".to_owned();
        Score { name, points, level: 1, is_win: false, player: 0, class, recording }
    }

    #[test]
    fn games_that_end_together_leave_the_ten_highest() {
        let ((home, store), letter) = (scratch_store(), Table::Letter(Letter::default()));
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

    #[test]
    fn an_older_score_at_an_own_letter_takes_its_rules_from_its_recording() {
        let ((home, store), letter) = (scratch_store(), "L".parse().unwrap());
        let game = arcade_with("O~H#", Setup::new(letter, arcade_rules(), 7));
        let old = include_str!("../../../tests/fixtures/format-2/arcade-scores.toml").to_owned();
        let recording = game.recording().to_toml();
        for (folder, name, text) in
            [("scores", "L.toml", old), ("recordings", "arcade-won.toml", recording)]
        {
            fs::create_dir(home.path().join(folder)).unwrap();
            fs::write(home.path().join(folder).join(name), text).unwrap();
        }
        let scores = store.scores(Table::Letter(letter)).unwrap();
        let rules: Vec<_> = scores.iter().map(|score| score.class.rules).collect();
        assert_eq!(rules, [Some(arcade_rules()), None]);
    }

    #[test]
    fn scores_open_from_format_3() {
        let source = include_str!("../../../tests/fixtures/format-3/scores/L.toml");
        let scores = parse(source).unwrap();
        assert_eq!((scores[0].points, scores[0].class.rules), (40, Some(arcade_rules())));
        assert_eq!(to_toml(&scores), source);
    }

    #[test]
    fn a_score_is_pushed_out_only_by_its_own_class() {
        let ((_home, store), table) = (scratch_store(), Table::Letter(Letter::default()));
        let (usual, slow) = (score(1).class, GameSpeed::ALL[0]);
        let old = Score { class: ScoreClass { version: Version::First, ..usual }, ..score(1) };
        let slowed = |points| Score { class: ScoreClass { speed: slow, ..usual }, ..score(points) };
        let offers = [old.clone(), score(2)].into_iter().chain((100..115).map(slowed));
        offers.for_each(|score| assert!(store.offer_score(table, &score).unwrap()));

        let kept = [score(2)].into_iter().chain((105..115).rev().map(slowed)).chain([old]);
        assert_eq!(store.scores(table).unwrap(), kept.collect::<Vec<_>>());
    }
}
