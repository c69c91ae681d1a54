//! How each attempt on a daily room ended, in a file named after the room. It holds no moves.

use serde::{Deserialize, Serialize};

use super::{Place, Seal, Store, StoredFile, daily};
use crate::base::text::{self, Error};
use crate::rules::sim::{Game, Status};
use crate::search::generator::daily::DailyRoom;

const FORMAT: u32 = 3;
/// How many attempts are kept from the start, and as many from the end.
const KEPT_AT_EACH_END: usize = 3;
const MAX_SQUARES: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyAttempt {
    beasts: usize,
    crushed: usize,
    end: End,
    /// For a sealed attempt, the mark that was at stake.
    seal: Option<Seal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    /// The player started again, or a sealed line ran out.
    Stop,
    Death,
    Win,
}

#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyAttempts {
    /// How many came between the first few and the last few.
    left_out: usize,
    attempts: Vec<DailyAttempt>,
}

impl DailyAttempt {
    /// The attempt that led to `game`, from a start with this many `beasts`.
    pub fn new(beasts: usize, game: &Game, seal: Option<Seal>) -> Self {
        let end = match game.status() {
            Status::Won => End::Win,
            Status::Dead => End::Death,
            _ => End::Stop,
        };
        Self { beasts, crushed: beasts.saturating_sub(game.beasts()), end, seal }
    }

    fn is_sealed_win(&self) -> bool {
        self.end == End::Win && self.seal.is_some()
    }

    /// A square for each beast, in no order of place or time, so that it gives no move away.
    fn row(&self) -> String {
        let squares = self.beasts.clamp(1, MAX_SQUARES);
        let crushed = self.crushed.min(squares - 1);
        let square = |index| match self.end {
            End::Win => '🟩',
            _ if index < crushed => '🟨',
            End::Death if index == crushed => '🟥',
            _ => '⬜',
        };
        let words = match (self.seal, self.end) {
            (Some(Seal::FirstSight), End::Win) => " ◆ at first sight",
            (Some(Seal::Later), End::Win) => " ◇ sealed",
            (Some(_), _) => " sealed",
            (None, _) => "",
        };
        (0..squares).map(square).chain(words.chars()).collect()
    }
}

impl DailyAttempts {
    /// A row of squares for each attempt, and one line for those that are left out.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.attempts.iter().take(2 * KEPT_AT_EACH_END);
        let mut rows: Vec<_> = rows.map(DailyAttempt::row).collect();
        if self.left_out > 0 {
            rows.insert(KEPT_AT_EACH_END.min(rows.len()), format!("and {} more", self.left_out));
        }
        rows
    }

    /// Attempts count until the room is won. After that only its first sealed win does.
    fn add(&mut self, attempt: DailyAttempt, is_room_won: bool) {
        let is_first_sealed_win =
            attempt.is_sealed_win() && !self.attempts.iter().any(DailyAttempt::is_sealed_win);
        if !is_room_won || is_first_sealed_win {
            self.attempts.push(attempt);
        }
        if self.attempts.len() > 2 * KEPT_AT_EACH_END {
            self.attempts.remove(KEPT_AT_EACH_END);
            self.left_out = self.left_out.saturating_add(1).min(u32::MAX as usize);
        }
    }

    /// The list that has come further. Two lists may share attempts, so they are not joined.
    pub(super) fn merged(self, other: Self) -> Self {
        let progress = |list: &Self| {
            let best_win =
                list.attempts.iter().filter(|it| it.end == End::Win).map(|it| it.seal).max();
            (best_win, list.left_out, list.attempts.len())
        };
        if progress(&other) > progress(&self) { other } else { self }
    }

    pub(super) fn into_toml(self) -> String {
        text::to_toml(FORMAT, &self)
    }

    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, Ok)
    }
}

impl Store {
    pub fn daily_attempts(&self, room: DailyRoom) -> DailyAttempts {
        let attempts = self.attempts_file(room).and_then(|file| file.read_or_set_aside());
        attempts.ok().flatten().unwrap_or_default()
    }

    /// It must come before the room's result is told of a win.
    pub fn note_daily_attempt(&self, room: DailyRoom, attempt: DailyAttempt) -> Result<(), Error> {
        let (file, stored) = self.attempts_file(room)?.lock_and_read()?;
        let before = stored.unwrap_or_default();
        let mut attempts = before.clone();
        attempts.add(attempt, self.daily_record(room).win.is_some());
        if attempts == before { Ok(()) } else { file.write(&attempts.into_toml()) }
    }

    fn attempts_file(&self, room: DailyRoom) -> Result<StoredFile<'_, DailyAttempts>, Error> {
        Ok(self
            .file(self.path(Place::Attempts)?.join(daily::file_name(room)), DailyAttempts::parse))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_open_from_format_3() {
        let source =
            include_str!("../../../tests/fixtures/format-3/attempts/2026-12-21-twist.toml");
        let rows = DailyAttempts::parse(source).unwrap().rows();
        assert_eq!(rows, ["🟨🟥⬜ sealed", "🟨🟨⬜", "🟩🟩🟩 ◇ sealed"]);
    }

    #[test]
    fn the_rows_stay_few_and_after_a_win_only_the_first_sealed_win_is_added() {
        let attempt = |end, seal| DailyAttempt { beasts: 2, crushed: 0, end, seal };
        let mut attempts = DailyAttempts::default();
        (0..100).for_each(|_| attempts.add(attempt(End::Death, None), false));
        attempts.add(attempt(End::Win, None), false);
        for end in [End::Death, End::Win, End::Win] {
            attempts.add(attempt(end, None), true);
            attempts.add(attempt(end, Some(Seal::Later)), true);
        }
        let rows = ["🟥⬜", "🟥⬜", "🟥⬜", "and 96 more", "🟥⬜", "🟩🟩", "🟩🟩 ◇ sealed"];
        assert_eq!(attempts.rows(), rows);
        assert_eq!(DailyAttempts::default().merged(attempts.clone()), attempts);
    }
}
