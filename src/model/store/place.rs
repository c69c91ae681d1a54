//! Everywhere that the game stores something. The store has no other way to name a path, and a
//! backup must say how each place merges, so it cannot miss a new one.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A folder, or a file if its name ends in `.toml`. A backup is restored in this order.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Bests,
    Helped,
    Seen,
    Sealed,
    Pars,
    Daily,
    Attempts,
    Games,
    Levels,
    Drafts,
    /// Before the scores, which name them.
    Recordings,
    Scores,
    #[strum(serialize = "scores/daily")]
    DailyScores,
    Brackets,
    Drawings,
    #[strum(serialize = "new-bracket.toml")]
    BracketForms,
    #[strum(serialize = "crease.toml")]
    Crease,
    #[strum(serialize = "author.toml")]
    Author,
    Themes,
    #[strum(serialize = "letters.toml")]
    Letters,
    #[strum(serialize = "settings.toml")]
    Settings,
}

impl Place {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_one_file(self) -> bool {
        self.name().ends_with(".toml")
    }

    /// Whether it is in the folder of settings, and not in that of data.
    pub fn is_config(self) -> bool {
        matches!(self, Self::Themes | Self::Letters | Self::Settings)
    }
}
