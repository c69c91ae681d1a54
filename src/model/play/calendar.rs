//! The player's daily rooms so far.

use std::collections::HashMap;
use std::iter::successors;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::base::text::count;
use crate::model::store::{DailyRecord, HelpUsed, Store};
use crate::search::generator::daily::DailyRoom;

/// How a won room is marked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyMark {
    /// In time and at par, with no move given away.
    Star,
    Won,
    Late,
}

pub struct Calendar {
    today: Date,
    wins: HashMap<DailyRoom, DailyRecord>,
}

impl Calendar {
    pub fn load(store: &Store, today: Date) -> Self {
        Self { today, wins: store.daily_wins() }
    }

    pub fn today(&self) -> Date {
        self.today
    }

    /// Today, or a later day that was won under another clock or time zone.
    pub fn last_day(&self) -> Date {
        self.wins.keys().map(|room| room.date).fold(self.today, Date::max)
    }

    pub fn mark(&self, room: DailyRoom) -> Option<DailyMark> {
        let record = self.wins.get(&room)?;
        Some(match record.win? {
            _ if !record.counts_for_streak(self.today) => DailyMark::Late,
            win if win.is_starred() => DailyMark::Star,
            _ => DailyMark::Won,
        })
    }

    pub fn is_won(&self, room: DailyRoom) -> bool {
        self.wins.contains_key(&room)
    }
}

/// The days in a row on which either room was won in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streak {
    pub today: Date,
    /// Of the run that today is in, or that today would add to.
    pub days: usize,
    /// Whether the run depends on yesterday, which is not won but still can be in time.
    pub awaits_yesterday: bool,
    /// Whether today's room is won, and whether its twist is.
    pub won_today: [bool; 2],
}

impl Streak {
    /// Reads only the days of the streak.
    pub fn load(store: &Store, now: &ZonedDateTime) -> Self {
        let today = now.date();
        let counts = |room| store.daily_record(room).counts_for_streak(today);
        let is_won = |&date: &Date| DailyRoom::both(date).into_iter().any(counts);
        let is_open = |date| DailyRoom::both(date).iter().any(|&room| store.is_in_time(room, now));
        let is_pending = today.yesterday().is_ok_and(|date| !is_won(&date) && is_open(date));

        let earlier = successors(Some(today), |date| date.yesterday().ok());
        let earlier = earlier.skip(1 + usize::from(is_pending)).take_while(is_won).count();
        let later = successors(Some(today), |date| date.tomorrow().ok()).take_while(is_won).count();
        let (days, awaits_yesterday) = (earlier + later, is_pending && earlier > 0);
        Self { today, days, awaits_yesterday, won_today: DailyRoom::both(today).map(counts) }
    }
}

/// A line to pass on, then a row for each attempt. It gives no move away, and there is none
/// until the room is won.
pub fn daily_result(room: DailyRoom, store: &Store) -> Option<String> {
    let win = store.daily_record(room).win?;
    let name = match room.theme() {
        Some(theme) => format!("twist {} ({theme})", room.date),
        None => format!("daily {}", room.date),
    };
    let star = if win.is_starred() { " ★" } else { "" };
    let help = match win.help {
        HelpUsed::None => "no help",
        HelpUsed::Hint => "with a hint",
        HelpUsed::Moves => "with hinted moves",
        HelpUsed::Solution => "after seeing the solution",
    };
    let line = format!("Beast {name}: {}, par {}{star}, {help}", count(win.moves, "move"), win.par);
    Some([vec![line], store.daily_attempts(room).rows()].concat().join("\n"))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::{TimeZone, offset};

    use super::*;
    use crate::testing::scratch_store;

    fn room(day: i8) -> DailyRoom {
        DailyRoom::plain(date(2027, 3, day))
    }

    /// An hour of that day, in the zone that is `east` hours ahead of UTC.
    fn at(day: i8, hour: i8, east: i8) -> ZonedDateTime {
        room(day).date.at(hour, 0, 0, 0).to_zoned_datetime(TimeZone::fixed(offset(east))).unwrap()
    }

    fn noon(day: i8) -> ZonedDateTime {
        at(day, 12, 0)
    }

    fn win(store: &Store, room: DailyRoom, now: ZonedDateTime) {
        store.note_daily_opened(room, &now).unwrap();
        store.note_daily(room, HelpUsed::None, Some((9, 8)), &now).unwrap();
    }

    fn days(store: &Store, now: ZonedDateTime) -> usize {
        Streak::load(store, &now).days
    }

    #[test]
    fn either_room_makes_a_day_and_a_later_win_mends_nothing() {
        let (_home, store) = scratch_store();
        [1, 3, 5].into_iter().for_each(|day| win(&store, room(day), noon(day)));
        win(&store, room(4).other(), noon(4));
        win(&store, room(2), at(3, 0, 0));
        win(&store, room(3), noon(5));
        assert_eq!([5, 6, 7].map(|day| days(&store, noon(day))), [3, 3, 0]);

        let calendar = Calendar::load(&store, room(5).date);
        let marks = [2, 3, 4].map(|day| calendar.mark(room(day)));
        assert_eq!(marks, [Some(DailyMark::Late), Some(DailyMark::Won), None]);
    }

    #[test]
    fn a_room_begun_before_midnight_has_the_next_day_too() {
        for (won, expected) in [(at(3, 1, 0), 2), (at(4, 1, 0), 0)] {
            let (_home, store) = scratch_store();
            win(&store, room(1), noon(1));
            store.note_daily_opened(room(2), &at(2, 23, 0)).unwrap();
            let waiting = Streak::load(&store, &at(3, 0, 0));
            assert_eq!((waiting.days, waiting.awaits_yesterday), (1, true));
            win(&store, room(2), won.clone());
            assert_eq!(days(&store, won), expected);
        }
    }

    #[test]
    fn a_day_that_a_flight_skips_is_open_while_it_lasts_at_home() {
        let (_home, store) = scratch_store();
        win(&store, room(1), at(1, 20, -8));
        let [landing, evening] = [8, 20].map(|hour| at(3, hour, 11));
        assert_eq!([&landing, &evening].map(|now| store.is_in_time(room(2), now)), [true, false]);
        assert_eq!(days(&store, landing.clone()), 1);
        win(&store, room(2), landing);
        assert_eq!(days(&store, evening), 2);
    }

    #[test]
    fn a_wrong_clock_loses_no_streak() {
        let (_home, store) = scratch_store();
        win(&store, room(1), noon(1));
        win(&store, room(2), noon(30));
        win(&store, room(3), noon(1));
        assert_eq!([30, 1, 4].map(|day| days(&store, noon(day))), [0, 3, 3]);
        assert_eq!(Calendar::load(&store, room(1).date).last_day(), room(3).date);
    }

    #[test]
    fn help_from_an_earlier_sitting_counts_but_does_not_spoil_an_earlier_win() {
        let ((_home, store), rooms) = (scratch_store(), DailyRoom::both(room(1).date));
        win(&store, room(1), noon(1));
        for room in rooms {
            store.note_daily(room, HelpUsed::Solution, None, &noon(1)).unwrap();
            store.note_daily(room, HelpUsed::None, Some((8, 8)), &noon(1)).unwrap();
        }
        let theme = rooms[1].theme().unwrap();
        assert_eq!(
            rooms.map(|room| daily_result(room, &store).unwrap()),
            [
                "Beast daily 2027-03-01: 9 moves, par 8, no help",
                &format!(
                    "Beast twist 2027-03-01 ({theme}): 8 moves, par 8, after seeing the solution"
                )
            ]
        );
    }
}
