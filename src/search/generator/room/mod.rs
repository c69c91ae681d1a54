//! Small rooms that are worth solving: at random, and a plain room and a twist for each date.
//!
//! Everyone has the same room on a date, in every release. So a room is chosen only by seeded
//! chance and by facts about maps, and nothing here may change which room is chosen.

mod demands;
mod design;
mod dig;
mod flaws;
mod idea;
mod plan;
mod push;
mod rewind;
mod shape;
#[cfg(test)]
mod tests;
mod theme;
mod trick;
pub(super) mod twist;

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::base::chance::{Chance, Purpose, seed_of};
use crate::base::text::{BadValue, Error, Fault, Impossible, count};
use crate::rules::level::Level;
use crate::search::generator::field::{Difficulty, Size};
use demands::{Day, WEEK};
pub(super) use design::Room;
use design::search;
pub(super) use idea::WinAnalysis;
pub(super) use plan::Plan;
pub use theme::Theme;

const VERSION: u32 = 1;
const SIDES: RangeInclusive<u16> = 6..=9;
const BEASTS: RangeInclusive<usize> = 1..=3;
/// In a larger room, a good arrangement of several beasts is seldom found.
const CELLS_FOR_SEVERAL: u16 = 56;
/// The limit for one day's demands, counted in positions. It takes a second or two.
const WORK: usize = 4_000_000;

/// A room at random. The size and the beasts are left to chance unless they are given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomRecipe {
    pub size: Option<Size>,
    pub beasts: Option<usize>,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl RoomRecipe {
    /// The level's solution is a shortest win.
    pub fn generate(self, is_cancelled: &dyn Fn() -> bool) -> Result<Level, Error> {
        self.check_limits()?;
        let mut chance = Chance::new(self.seed, Purpose::Room);
        let mut days = Vec::from(WEEK);
        days.retain(|day| day.difficulty == self.difficulty);
        chance.shuffle(&mut days);
        days.sort_by_key(|day| self.beasts.map(|beasts| beasts.abs_diff(day.beasts)));

        for day in days.into_iter().map(|day| self.adapt(day)) {
            if let Some(room) =
                search(&day, self.seed, &mut chance, &mut |work| work < WORK && !is_cancelled())
            {
                return Ok(room.into_level(format!("Room {}", self.seed), self.note()));
            }
        }
        let what = format!("no {} room of that kind was found", self.difficulty);
        Err(Impossible.error(what, "try another size, number of beasts or difficulty"))
    }

    fn check_limits(self) -> Result<(), Fault> {
        let fits = |size: &Size| SIDES.contains(&size.columns) && SIDES.contains(&size.rows);
        if let Some(size) = self.size.filter(|size| !fits(size)) {
            let (least, most) = SIDES.into_inner();
            let remedy = format!("ask for {least} to {most} each way, or for a field");
            return Err(BadValue.fault(format!("a room cannot be {size}"), remedy));
        }
        if let Some(beasts) = self.beasts.filter(|beasts| !BEASTS.contains(beasts)) {
            let what = format!("a room cannot hold {}", count(beasts, "beast"));
            let remedy = format!("ask for at most {}, or for a field", BEASTS.end());
            return Err(BadValue.fault(what, remedy));
        }
        Ok(())
    }

    fn adapt(self, day: Day) -> Day {
        let is_large = self.size.is_some_and(|size| size.columns * size.rows > CELLS_FOR_SEVERAL);
        Day {
            sizes: self.size.map_or(day.sizes, |size| vec![(size.columns, size.rows)].into()),
            beasts: self.beasts.unwrap_or(if is_large { 1 } else { day.beasts }),
            ..day
        }
    }

    fn note(self) -> String {
        let Self { size, beasts, difficulty, seed } = self;
        let size = size.map_or(String::new(), |size| format!(" --size {size}"));
        let beasts = beasts.map_or(String::new(), |beasts| format!(" --beasts {beasts}"));
        format!(
            "Made by generator {VERSION}: beast generate --room --seed {seed}{size}{beasts} \
             --difficulty {difficulty}"
        )
    }
}

/// The plain room for a date. A search that is cancelled may settle for another, or for none.
pub(super) fn search_daily(date: Date, is_cancelled: &dyn Fn() -> bool) -> Option<Room> {
    let day = &WEEK[date.weekday().to_monday_zero_offset() as usize];
    let mut chance = Chance::new(seed_of(date), Purpose::Daily);
    let week = u64::from(date.iso_week_date().week().cast_unsigned());
    search(day, week, &mut chance, &mut |_| !is_cancelled())
}

/// Takes only YYYY-MM-DD, so that no date is read with its day and month swapped.
pub fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse().ok().filter(|date: &Date| date.year() >= 0 && date.to_string() == text);
    date.ok_or("give a date that exists, as YYYY-MM-DD, such as 2027-01-31")
}
