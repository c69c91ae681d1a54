//! What screens share.

use std::ffi::OsStr;
use std::task::Waker;
use std::time::Instant;

use super::keys::Keymap;
use super::settings::{Change, Settings, Speed};
use super::theme::Themes;
use crate::level::Origin;
use crate::sim::{Game, Move};
use crate::store::Store;
use crate::text::Error;

pub struct Context {
    pub store: Store,
    pub themes: Themes,
    pub settings: Settings,
    /// Starts as the settings have it, and follows the replay keys.
    pub speed: Speed,
    /// Whether levels open at the end of their replay.
    pub skips_replays: bool,
    /// The time of the event in hand. Screens never read the clock, so tests need not wait.
    pub now: Instant,
    /// Lets another thread ask for a frame.
    pub waker: Waker,
    pub last_game: Option<LastGame>,
    /// The same for the games that the editor opens.
    pub last_trial: Option<LastGame>,
    /// What was wrong with the player's own files, to be shown before the first screen.
    pub(super) problems: Vec<Error>,
}

/// The game that was left most recently, as it stood.
pub struct LastGame {
    pub origin: Origin,
    pub game: Game,
    pub played: Vec<Move>,
}

impl Context {
    /// Only a bad `theme` is refused. What is stored never keeps the game from starting.
    pub fn new(store: Store, theme: Option<&OsStr>) -> Result<Self, Error> {
        let mut problems = Vec::new();
        let settings = Settings::load(&store).unwrap_or_else(|error| {
            problems.push(error);
            Settings::default()
        });
        let mut themes = Themes::new(store.themes().as_deref())?;
        match theme {
            Some(wanted) => themes.select(Some(wanted))?,
            None => problems.extend(themes.select(settings.theme.as_deref().map(OsStr::new)).err()),
        }
        Ok(Self {
            store,
            themes,
            speed: settings.speed,
            settings,
            skips_replays: false,
            now: Instant::now(),
            waker: Waker::noop().clone(),
            last_game: None,
            last_trial: None,
            problems,
        })
    }

    pub fn keys(&self) -> &Keymap {
        &self.settings.keys
    }

    /// This is too slight a reason to set a faulty settings file aside.
    pub fn next_theme(&mut self) -> Result<(), Error> {
        let change = Change::Theme(Some(self.themes.next()?.to_owned()));
        if Settings::load(&self.store).is_ok() {
            return self.change_settings(&change);
        }
        self.settings = self.settings.changed(&change)?;
        Ok(())
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn change_settings(&mut self, change: &Change) -> Result<(), Error> {
        self.settings = self.settings.changed(change)?;
        self.store.report_failure("This setting", Settings::store_change(&self.store, change));
        match change {
            Change::Speed(speed) => self.speed = *speed,
            Change::Theme(name) => self.themes.select(name.as_deref().map(OsStr::new))?,
            _ => {}
        }
        Ok(())
    }
}
