//! The two rooms of each date.

use std::fmt;

use jiff::civil::Date;

use super::dealt;
use super::room::{self, Plan, Room, Theme, WinAnalysis, twist};
use crate::rules::level::Level;

const ENDLESS: &str = "only cancelling ends the search without a room";

/// Which of a date's two rooms is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum DailyKind {
    /// Only beasts, blocks and walls.
    Plain,
    /// With the special tiles of the week's theme.
    Twist,
}

/// Names a room that is the same for everyone. It displays as its level's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct DailyRoom {
    /// By the player's own clock and time zone.
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::text"))]
    pub date: Date,
    /// Which of that date's two rooms it is.
    pub kind: DailyKind,
}

impl DailyRoom {
    /// The first room of a date.
    pub fn plain(date: Date) -> Self {
        Self { date, kind: DailyKind::Plain }
    }

    /// The second.
    pub fn twist(date: Date) -> Self {
        Self { date, kind: DailyKind::Twist }
    }

    /// The plain room, and then the twist.
    pub fn both(date: Date) -> [Self; 2] {
        [Self::plain(date), Self::twist(date)]
    }

    /// The other room of its date.
    pub fn other(self) -> Self {
        match self.kind {
            DailyKind::Plain => Self::twist(self.date),
            DailyKind::Twist => Self::plain(self.date),
        }
    }

    /// The room that `level` is named after. Only its map can confirm that it is that room.
    pub fn named_by(level: &Level) -> Option<Self> {
        let name = level.name()?;
        let date = room::parse_date(name.split_once(' ')?.1).ok()?;
        Self::both(date).into_iter().find(|room| room.to_string() == name)
    }

    /// Its solution is a shortest win.
    pub fn level(self) -> Level {
        self.level_unless(&|| false).expect(ENDLESS)
    }

    /// The same, or nothing if the search is cancelled.
    pub fn level_unless(self, is_cancelled: &dyn Fn() -> bool) -> Option<Level> {
        let room = self.dealt_room().or_else(|| self.search("", is_cancelled))?;
        let (name, note) = (self.to_string(), self.introduction());
        Some(match self.kind {
            DailyKind::Plain => {
                let note = room.analysis().note();
                room.into_level(name, note)
            }
            DailyKind::Twist => {
                let nudge = twist::nudge(self.date, &room).unwrap_or_default();
                room.into_level(name, note).with_nudge(nudge.to_owned())
            }
        })
    }

    /// The rooms of its kind that were dealt ahead, a line each.
    pub fn dealt_list(self) -> &'static str {
        match self.kind {
            DailyKind::Plain => dealt::ROOMS,
            DailyKind::Twist => dealt::TWISTS,
        }
    }

    /// Its own line there, if it has one.
    pub fn dealt_line(self) -> Option<&'static str> {
        dealt::find(self.dealt_list(), self.date)
    }

    /// What its line in `list` should be, by search. A twist passes over the maps of earlier lines.
    pub fn searched_line(self, list: &str) -> String {
        dealt::write(self.date, &self.search(list, &|| false).expect(ENDLESS))
    }

    fn dealt_room(self) -> Option<Room> {
        dealt::read(self.dealt_line()?)
    }

    fn search(self, list: &str, is_cancelled: &dyn Fn() -> bool) -> Option<Room> {
        let is_new = |room: &Room| !dealt::has_before(list, self.date, room);
        let found = match self.kind {
            DailyKind::Plain => room::search_daily(self.date, &is_cancelled),
            DailyKind::Twist => twist::search(self.date, &is_new, &is_cancelled),
        };
        // A search that was cut short may have settled for another room.
        if is_cancelled() { None } else { found }
    }

    /// A plain room has none.
    pub fn theme(self) -> Option<Theme> {
        (self.kind == DailyKind::Twist).then(|| Theme::of(self.date))
    }

    /// Words that give nothing away, to show before the win in place of the level's note.
    pub fn introduction(self) -> String {
        self.theme().map_or("", Theme::lesson).to_owned()
    }

    /// Tells the idea of `level`, which is this room, and so is for after the win.
    pub fn caption(self, level: &Level) -> String {
        let solution = level.solution().unwrap_or_default().to_vec();
        let room = Room { plan: Plan::of(&level.start()), solution };
        match self.kind {
            DailyKind::Plain => room.analysis().note(),
            DailyKind::Twist => twist::caption(self.date, &room).unwrap_or_default(),
        }
    }
}

/// A plain room has its caption as its note, and so do its printed copies. This takes that off.
pub fn without_caption(level: Level) -> Level {
    match DailyRoom::named_by(&level) {
        Some(room) if level.note().is_some_and(WinAnalysis::is_note) => {
            level.with_note(room.introduction())
        }
        _ => level,
    }
}

impl fmt::Display for DailyRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            DailyKind::Plain => write!(f, "Daily {}", self.date),
            DailyKind::Twist => write!(f, "Twist {}", self.date),
        }
    }
}
