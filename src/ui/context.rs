//! What screens share.

use std::ffi::OsStr;
use std::sync::Arc;

use jiff::civil::Date;

use super::host::Host;
use super::keys::Keymap;
use super::settings::{SettingChange, Settings, Speed};
use super::sound::Cue;
use super::theme::Themes;
use super::widgets::Outline;
use crate::base::clock::Instant;
use crate::base::text::Error;
use crate::model::job::{Job, JobAnswer, JobRequest};
use crate::model::play::WallClock;
use crate::model::share::{Sender, check_copyable};
use crate::model::store::Store;

pub struct Context {
    pub host: Arc<dyn Host>,
    pub store: Arc<Store>,
    pub themes: Themes,
    pub settings: Settings,
    /// Starts as the settings have it, and follows the replay keys.
    pub speed: Speed,
    /// Whether levels open at the end of their replay.
    pub skips_replays: bool,
    /// The time of the current event. Screens never read the clock, so tests need not wait.
    pub now: Instant,
    /// Of the top screen in the latest frame.
    pub(super) outline: Outline,
    /// What was wrong with the player's own files, to be shown before the first screen.
    pub(super) problems: Vec<StartupFaults>,
}

/// Faults in the player's settings or theme.
pub struct StartupFaults {
    pub faults: Vec<Error>,
    /// Whether the other settings are in use all the same.
    pub is_partial: bool,
}

impl Context {
    /// Only a bad `theme` is refused. A fault in a stored file never stops the game.
    pub fn new(host: Arc<dyn Host>, store: Store, theme: Option<&OsStr>) -> Result<Self, Error> {
        let mut problems = Vec::new();
        let mut settings = Settings::load(&store).unwrap_or_else(|error| {
            problems.push(StartupFaults { faults: vec![error], is_partial: false });
            Settings::default()
        });
        settings.reduces_animation |= host.prefers_less_motion();
        let mut faults = settings.faults(&store);
        let mut themes = Themes::new(&store, &*host)?;
        match theme {
            Some(wanted) => themes.select(Some(wanted))?,
            None => faults.extend(themes.select(settings.theme.as_deref().map(OsStr::new)).err()),
        }
        problems.extend((!faults.is_empty()).then_some(StartupFaults { faults, is_partial: true }));
        Ok(Self {
            store: Arc::new(store),
            themes,
            speed: settings.speed,
            settings,
            skips_replays: false,
            now: host.now(),
            outline: Outline::new(host.takes_clicks_and_narrates()),
            host,
            problems,
        })
    }

    pub fn start<T>(&self, request: JobRequest, unpack: fn(JobAnswer) -> Option<T>) -> Job<T> {
        Job::start(&*self.host, request, unpack)
    }

    pub fn today(&self) -> Date {
        self.host.local_time().date()
    }

    pub fn wall_clock(&self) -> WallClock {
        let host = self.host.clone();
        Box::new(move || host.local_time())
    }

    /// Plays `cue` if sound is on.
    pub fn sound(&self, cue: Cue) {
        if self.settings.plays_sound {
            self.host.play(cue);
        }
    }

    /// Returns what to tell the player. Refuses a text that is too long.
    pub fn copy(&self, text: &str) -> Result<String, Error> {
        check_copyable(text).map(|()| self.host.copy(text).to_string())
    }

    /// Where a link can open the game.
    pub fn site(&self) -> Option<String> {
        self.host.site().or_else(|| self.settings.site.clone())
    }

    pub fn sender(&self) -> Sender {
        Sender { name: self.store.author(), site: self.site() }
    }

    pub fn keys(&self) -> &Keymap {
        &self.settings.keys
    }

    /// Takes up any settings and themes that have been added to the store.
    pub fn reload_settings(&mut self) -> Result<(), Error> {
        self.themes.add_own(&self.store);
        let before = std::mem::replace(&mut self.settings, Settings::load(&self.store)?);
        self.settings.reduces_animation |= self.host.prefers_less_motion();
        if self.settings.speed != before.speed {
            self.speed = self.settings.speed;
        }
        if self.settings.theme != before.theme {
            self.themes.select(self.settings.theme.as_deref().map(OsStr::new))?;
        }
        Ok(())
    }

    pub fn next_theme(&mut self) -> Result<(), Error> {
        let change = SettingChange::Theme(Some(self.themes.next()?.to_owned()));
        self.change_settings(&change)
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn change_settings(&mut self, change: &SettingChange) -> Result<(), Error> {
        self.settings = self.settings.changed(change)?;
        self.settings.reduces_animation |= self.host.prefers_less_motion();
        self.store.report_failure("This setting", Settings::store_change(&self.store, change));
        match change {
            SettingChange::Sound(_) => self.sound(Cue::On),
            SettingChange::Speed(speed) => self.speed = *speed,
            SettingChange::Theme(name) => self.themes.select(name.as_deref().map(OsStr::new))?,
            _ => {}
        }
        Ok(())
    }
}
