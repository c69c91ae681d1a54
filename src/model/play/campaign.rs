//! How far the player has come in the built-in levels.

use std::fmt;

use crate::model::store::{Progress, Seal, Store};
use crate::rules::level::{Builtin, Level};

pub struct Campaign {
    pub levels: Vec<CampaignLevel>,
}

pub struct CampaignLevel {
    pub builtin: Builtin,
    pub level: Level,
    pub progress: Progress,
    pub seal: Option<Seal>,
}

/// Levels counted by how they stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LevelCounts {
    pub levels: usize,
    pub won: usize,
    pub at_par: usize,
}

/// What a win can lead to, besides the next level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Milestone {
    /// With the chapter's title.
    ChapterEnd(String),
    Finale,
}

impl Campaign {
    pub fn load(store: &Store) -> Self {
        let load = |builtin: Builtin| {
            let level = builtin.load().ok()?;
            let (progress, seal) = (store.progress(&level), store.sealed(&level).seal);
            Some(CampaignLevel { builtin, level, progress, seal })
        };
        Self { levels: Builtin::all().into_iter().filter_map(load).collect() }
    }

    pub fn chapter(&self, title: &str) -> impl Iterator<Item = &CampaignLevel> {
        self.levels.iter().filter(move |level| level.builtin.chapter() == title)
    }

    /// What follows a win on `builtin`. The finale comes after the last level, and after whichever
    /// level was the last one left to win.
    pub fn milestone_after(&self, builtin: Builtin, is_first_win: bool) -> Option<Milestone> {
        let (counts, chapter) = (LevelCounts::of(&self.levels), builtin.chapter());
        match builtin.following().next() {
            Some(next) if !is_first_win || counts.won < counts.levels => {
                (next.chapter() != chapter).then_some(Milestone::ChapterEnd(chapter))
            }
            _ => Some(Milestone::Finale),
        }
    }
}

impl CampaignLevel {
    pub fn is_at_par(&self) -> bool {
        self.progress.is_at_par(self.level.par())
    }
}

impl LevelCounts {
    pub fn of<'a>(levels: impl IntoIterator<Item = &'a CampaignLevel>) -> Self {
        levels.into_iter().fold(Self { levels: 0, won: 0, at_par: 0 }, |counts, level| Self {
            levels: counts.levels + 1,
            won: counts.won + usize::from(level.progress.is_won()),
            at_par: counts.at_par + usize::from(level.is_at_par()),
        })
    }
}

impl fmt::Display for LevelCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} won · {} ★ at par", self.won, self.levels, self.at_par)
    }
}
