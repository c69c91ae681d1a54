//! What the screens need from the place where they run: a terminal, a test or a browser.

use std::path::Path;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::sound::Cue;
use crate::base::clock::{Clock, Instant};
use crate::model::job::Jobs;

/// Files come through the [`Store`](crate::model::store::Store), and input through `App`.
pub trait Host: Clock + Jobs {
    /// An environment variable, unless it is empty.
    fn variable(&self, name: &str) -> Option<String>;
    /// The date, the time and the time zone where the player is.
    fn local_time(&self) -> ZonedDateTime;
    /// Nothing where the file cannot be watched.
    fn watch(&self, path: &Path) -> Option<Watch>;
    fn copy(&self, text: &str) -> Copied;
    /// The address of the page that the game runs on, without a `#`.
    fn site(&self) -> Option<String> {
        None
    }
    /// It never waits.
    fn play(&self, cue: Cue);
    /// A browser has no shell to quit to, and no folders: files are picked and downloaded.
    fn is_browser(&self) -> bool {
        false
    }
    /// Opens a browser's own chooser. The file then arrives as a dropped one does.
    fn pick_file(&self) {}
    /// A terminal's screen reader reads the cells, and its mouse only selects text.
    fn takes_clicks_and_narrates(&self) -> bool {
        true
    }
    fn prefers_less_motion(&self) -> bool {
        false
    }
}

/// Where a copied text is known to be, and how the player is told.
#[derive(Debug, Clone, Copy, strum::Display)]
pub enum Copied {
    #[strum(to_string = "Copied to the clipboard.")]
    ToDesktop,
    #[strum(to_string = "Copied to tmux's buffer. It is also printed when you leave.")]
    ToTmux,
    #[strum(to_string = "Asked the terminal to copy it. It is also printed when you leave.")]
    Unconfirmed,
    #[cfg(feature = "browser")]
    #[strum(to_string = "There is no clipboard here, so it is shown for you to copy.")]
    Shown,
}

/// Says whether a file has changed since it was last asked. A change also wakes the screen.
pub type Watch = Box<dyn FnMut() -> bool>;

/// A text editor saves in several steps, so a change counts once none has followed for this long.
const QUIET_TIME: Duration = Duration::from_millis(100);

/// Reports one change for each save of a watched file.
pub struct FileWatch {
    has_news: Watch,
    settles_at: Option<Instant>,
}

impl FileWatch {
    pub fn new(has_news: Watch) -> Self {
        Self { has_news, settles_at: None }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.settles_at
    }

    /// Whether the file has been saved since this last said so.
    pub fn has_changed(&mut self, now: Instant) -> bool {
        if (self.has_news)() {
            self.settles_at = Some(now + QUIET_TIME);
        }
        self.settles_at.take_if(|&mut due| due <= now).is_some()
    }
}
