//! The player's settings, and how a change reaches both the screen and the file.

mod read;
mod speed;
#[cfg(test)]
mod tests;
mod write;

pub use speed::Speed;

use super::keys::{BindingId, Key, Keymap, Preset};
use crate::base::text::{self, Config, Error};
use crate::model::store::Store;
use crate::rules::sim::Grid;

/// The theme that leaves the choice to the locale.
pub const AUTOMATIC_THEME: &str = "auto";

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Settings {
    pub theme: Option<String>,
    pub speed: Speed,
    pub reduces_animation: bool,
    pub hides_beast_marks: bool,
    pub shows_fatal_moves: bool,
    pub shows_cursor: bool,
    pub plays_sound: bool,
    pub large_tiles: LargeTiles,
    pub preset: Preset,
    /// The address of the game in a browser, without a `#`.
    pub site: Option<String>,
    /// The preset's keys, with the player's own over them.
    pub keys: Keymap,
    /// The file's text, which a change edits so that the rest of it stays.
    file: Config,
}

/// Which maps are drawn with larger tiles when the window has room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LargeTiles {
    #[default]
    Always,
    /// All but a turn-based map as large as the classic field.
    Small,
    Never,
}

#[derive(Debug, Clone)]
pub enum SettingChange {
    Theme(Option<String>),
    Speed(Speed),
    ReducesAnimation(bool),
    BeastMarks(bool),
    FatalMoves(bool),
    Cursor(bool),
    Sound(bool),
    LargeTiles(LargeTiles),
    Preset(Preset),
    /// New keys for these bindings.
    Keys(Vec<(BindingId, Vec<Key>)>),
    /// Back to the preset's keys.
    ResetKeys(BindingId),
}

impl LargeTiles {
    /// For a turn-based map.
    pub fn enlarges(self, grid: &Grid) -> bool {
        match self {
            Self::Small => grid.width() < Grid::CLASSIC.0 || grid.height() < Grid::CLASSIC.1,
            Self::Always => true,
            Self::Never => false,
        }
    }
}

impl Settings {
    pub fn load(store: &Store) -> Result<Self, Error> {
        Ok(store.settings(Self::parse)?.unwrap_or_default())
    }

    /// A faulty line is left out, and is among the [faults](Self::faults).
    pub fn parse(source: &str) -> Result<Self, Error> {
        Config::read(source, read::strictly).map(Self::with_file)
    }

    /// What is wrong with each line of the file that is not in use.
    pub fn faults(&self, store: &Store) -> Vec<Error> {
        let path = store.settings_path().map(text::shown).unwrap_or_default();
        self.file.faults().iter().map(|fault| fault.clone().in_file(&path)).collect()
    }

    /// These settings after `change`, unless that would break a rule for keys.
    pub fn changed(&self, change: &SettingChange) -> Result<Self, Error> {
        if self.file.source().trim().is_empty() {
            return Self::parse(&write::template())?.changed(change);
        }
        self.file.edited(&write::edits(change), read::strictly).map(Self::with_file)
    }

    /// Makes `change` to what is stored now, so that another game's changes stay.
    pub fn store_change(store: &Store, change: &SettingChange) -> Result<(), Error> {
        store.update_settings(Self::parse, |stored| {
            Ok(stored.unwrap_or_default().changed(change)?.file.source().to_owned())
        })
    }

    fn with_file((settings, file): (Self, Config)) -> Self {
        Self { file, ..settings }
    }
}
