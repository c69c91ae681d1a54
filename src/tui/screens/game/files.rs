//! The game screen's dealings with files: saving, reloading and the next level.

use super::GameScreen;
use crate::level::{Level, Origin};

use crate::text::{self, Error};
use crate::tui::context::Context;
use crate::tui::screen::Screen;

impl GameScreen {
    pub(super) fn recording(&self) -> Level {
        self.level.clone().with_moves(self.history.played().collect())
    }

    pub(super) fn save(&mut self, context: &Context) -> Result<(), Error> {
        let path = context.store.save_recording(&self.title(), &self.recording())?;
        self.notice = Some(format!("Saved {}", text::shown(path)));
        Ok(())
    }

    pub(super) fn reload(&mut self, context: &Context) -> Result<(), Error> {
        // A pipe would be empty by now, or would never answer.
        let has_file = matches!(&self.origin, Origin::File(path) if !text::is_stream(path));
        if !has_file {
            self.notice = Some("This level has no file to reload.".to_owned());
            return Ok(());
        }
        let level = self.script.load(&self.origin)?;
        if self.has_unstored_work() {
            self.keep_unfinished(&context.store);
        }
        let notice = if level.fingerprint() == self.level.fingerprint()
            && level.moves() == self.level.moves()
        {
            self.level = level;
            "Reloaded. The map and its moves are unchanged, so the game goes on."
        } else {
            self.begin(Self::new(level, self.origin.clone(), self.script.clone(), context));
            "Reloaded."
        };
        self.notice = Some(notice.to_owned());
        Ok(())
    }

    /// Levels that cannot be opened are passed over, so that they do not end the pack. The first
    /// of them is reported.
    pub(super) fn go_on(&mut self, context: &Context) -> Result<(), Error> {
        let mut outcome = Ok(());
        while let Some(origin) = self.following.pop_front() {
            match origin.load() {
                Ok(level) => {
                    self.begin(Self::pick_up(level, origin, context));
                    break;
                }
                Err(error) => outcome = outcome.and(Err(error)),
            }
        }
        outcome
    }

    fn begin(&mut self, next: Self) {
        *self = Self {
            following: std::mem::take(&mut self.following),
            shows_fatal: self.shows_fatal,
            ..next
        };
    }
}
