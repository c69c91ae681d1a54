//! The two rooms of each date.

use std::fmt;

use jiff::civil::Date;

use super::room::{self, Theme, WinAnalysis};
use crate::rules::level::Level;

/// Which of a date's two rooms is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum DailyKind {
    /// Only beasts, blocks and walls.
    Plain,
    /// With the special tiles of the week's [`Theme`].
    Twist,
}

/// Names a room that is the same for everyone. It displays as its level's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct DailyRoom {
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::text"))]
    pub date: Date,
    pub kind: DailyKind,
}

impl DailyRoom {
    pub fn plain(date: Date) -> Self {
        Self { date, kind: DailyKind::Plain }
    }

    pub fn twist(date: Date) -> Self {
        Self { date, kind: DailyKind::Twist }
    }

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
        self.level_unless(|| false).expect("only cancelling ends the search without a room")
    }

    /// The same, or nothing if the search is cancelled.
    pub fn level_unless(self, is_cancelled: impl Fn() -> bool) -> Option<Level> {
        room::daily_unless(self.date, is_cancelled)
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
        WinAnalysis::new(level.board().grid(), level.solution().unwrap_or_default()).note()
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
