//! How each daily room went, in a file named after the room's date.
//!
//! A streak is never stored. It is counted from these files, so a wrong clock cannot erase it.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::{Place, Store, StoredFile};
use crate::base::text::{self, Error, Fault, Placed};
use crate::search::generator::daily::{DailyKind, DailyRoom};

const TWIST_ENDING: &str = "-twist";
/// Format 3 added `begun`, `late` and `utc_offset`. So no win in an older file is late.
const FORMAT: u32 = 3;

/// How much a player was told. A later variant gives more away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HelpUsed {
    #[default]
    None,
    /// Words, or the cell of a crush.
    Hint,
    Moves,
    Solution,
}

impl HelpUsed {
    /// Whether a win after this much help is still the player's own, and can earn a star.
    pub fn allows_star(self) -> bool {
        self <= Self::Hint
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyWin {
    pub moves: usize,
    pub par: usize,
    /// All that had been given by then, in any sitting.
    pub help: HelpUsed,
}

impl DailyWin {
    pub fn is_starred(self) -> bool {
        self.moves <= self.par && self.help.allows_star()
    }
}

/// All that is known of the player's games on one daily room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct DailyRecord {
    pub help: HelpUsed,
    pub win: Option<DailyWin>,
    /// Whether it was opened before its day was over.
    begun: bool,
    /// The player's date at the earliest win, if no win came in time.
    late: Option<Date>,
    /// Of the player's time zone at the first win, in seconds.
    utc_offset: Option<i32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DayFile {
    help: HelpUsed,
    #[serde(default)]
    begun: bool,
    late: Option<Placed<String>>,
    utc_offset: Option<i32>,
    win: Option<DailyWin>,
}

impl DailyRecord {
    /// Whether it was won in time. A win that is dated after `today` was timed by a wrong clock.
    pub fn counts_for_streak(self, today: Date) -> bool {
        self.win.is_some() && self.late.is_none_or(|won| won > today)
    }

    /// The best of both. That is the shortest win, but moves that were given away never beat the
    /// player's own. A room that was won in time stays so.
    pub(super) fn merged(self, other: Self) -> Self {
        let rank = |win: &DailyWin| (win.help.max(HelpUsed::Hint), win.moves, win.help);
        let won = [self, other].into_iter().filter(|record| record.win.is_some());
        Self {
            help: self.help.max(other.help),
            win: self.win.into_iter().chain(other.win).min_by_key(rank),
            begun: self.begun || other.begun,
            late: won.map(|record| record.late).min().flatten(),
            utc_offset: self.utc_offset.or(other.utc_offset),
        }
    }

    pub(super) fn to_toml(self) -> String {
        let Self { help, win, begun, late, utc_offset } = self;
        let late = late.map(|date| date.to_string().into());
        text::to_toml(FORMAT, &DayFile { help, begun, late, utc_offset, win })
    }
}

impl DayFile {
    fn validate(self) -> Result<DailyRecord, Fault> {
        let Self { help, begun, late, utc_offset, win } = self;
        let late = late.map(|date| date.value("a date such as 2027-01-31")).transpose()?;
        Ok(DailyRecord { help, win, begun, late, utc_offset })
    }
}

impl Store {
    pub fn daily_record(&self, room: DailyRoom) -> DailyRecord {
        let record = self.day_file(room).and_then(|file| file.read_or_set_aside());
        record.ok().flatten().unwrap_or_default()
    }

    /// The record of each room that was won.
    pub fn daily_wins(&self) -> HashMap<DailyRoom, DailyRecord> {
        let room = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".toml")?;
            Some(match name.strip_suffix(TWIST_ENDING) {
                Some(date) => DailyRoom::twist(date.parse().ok()?),
                None => DailyRoom::plain(name.parse().ok()?),
            })
        };
        let rooms =
            self.newest_first(Place::Daily).unwrap_or_default().into_iter().filter_map(room);
        let records = rooms.map(|room| (room, self.daily_record(room)));
        records.filter(|(_, record)| record.win.is_some()).collect()
    }

    /// Whether a win at `now` is in time. A room that was opened on its day has the next day too.
    pub fn is_in_time(&self, room: DailyRoom, now: &ZonedDateTime) -> bool {
        let date = self.earliest_date(room.date, now);
        date <= room.date
            || self.daily_record(room).begun && date.yesterday().ok() == Some(room.date)
    }

    /// The date at `now`, where the player is or where they won the day before `day`. So a flight
    /// to the east takes no time away.
    fn earliest_date(&self, day: Date, now: &ZonedDateTime) -> Date {
        let before = day.yesterday().into_iter().flat_map(DailyRoom::both);
        let offsets = before.filter_map(|room| self.daily_record(room).utc_offset);
        let offsets = offsets.filter_map(|seconds| Offset::from_seconds(seconds).ok());
        offsets.map(|offset| offset.to_datetime(now.timestamp()).date()).fold(now.date(), Date::min)
    }

    pub fn note_daily_opened(&self, room: DailyRoom, now: &ZonedDateTime) -> Result<(), Error> {
        let begun = self.earliest_date(room.date, now) <= room.date;
        self.add_to_day(room, |_| DailyRecord { begun, ..DailyRecord::default() }).map(drop)
    }

    /// Notes help, and a win if `moves_and_par` is one. Returns all the help on that room.
    pub fn note_daily(
        &self,
        room: DailyRoom,
        help: HelpUsed,
        moves_and_par: Option<(usize, usize)>,
        now: &ZonedDateTime,
    ) -> Result<HelpUsed, Error> {
        let late = (!self.is_in_time(room, now)).then(|| now.date());
        let utc_offset = moves_and_par.map(|_| now.offset().seconds());
        let news = |before: DailyRecord| {
            let help = help.max(before.help);
            let win = moves_and_par.map(|(moves, par)| DailyWin { moves, par, help });
            DailyRecord { help, win, begun: false, late, utc_offset }
        };
        self.add_to_day(room, news).map(|record| record.help)
    }

    fn add_to_day(
        &self,
        room: DailyRoom,
        news: impl FnOnce(DailyRecord) -> DailyRecord,
    ) -> Result<DailyRecord, Error> {
        let (file, stored) = self.day_file(room)?.lock_and_read()?;
        let before = stored.unwrap_or_default();
        let record = before.merged(news(before));
        if record != before {
            file.write(&record.to_toml())?;
        }
        Ok(record)
    }

    fn day_file(&self, room: DailyRoom) -> Result<StoredFile<'_, DailyRecord>, Error> {
        Ok(self.file(self.path(Place::Daily)?.join(file_name(room)), parse))
    }
}

pub(super) fn file_name(room: DailyRoom) -> String {
    let ending = if room.kind == DailyKind::Twist { TWIST_ENDING } else { "" };
    format!("{}{ending}.toml", room.date)
}

pub(super) fn parse(source: &str) -> Result<DailyRecord, Error> {
    text::from_toml(source, FORMAT, DayFile::validate)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_win_that_a_release_stored_is_in_time_and_stays_so_beside_a_late_one() {
        let [released, late] = [
            include_str!("../../../tests/fixtures/format-2/daily/2026-12-21.toml"),
            include_str!("../../../tests/fixtures/format-3/daily/2026-12-21-twist.toml"),
        ]
        .map(|source| parse(source).unwrap());
        let today = date(2027, 1, 1);
        assert!(released.counts_for_streak(today) && !late.counts_for_streak(today));
        assert_eq!(parse(&late.to_toml()), Ok(late));
        assert_eq!(late.merged(DailyRecord::default()), late);

        let both = late.merged(released);
        assert_eq!((both, both.win), (released.merged(late), released.win));
        assert!(both.counts_for_streak(today));
    }
}
