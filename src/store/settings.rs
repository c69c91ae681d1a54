//! The settings file. What it holds is the screen's business.

use std::path::PathBuf;

use super::Store;
use super::slot::Revision;
use crate::text::Error;

impl Store {
    pub fn settings_path(&self) -> Result<PathBuf, Error> {
        self.config("settings.toml")
    }

    /// A faulty file stays where it is, for its writer to mend.
    pub fn settings<T>(&self, parse: fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
        self.settings_path().map_or(Ok(None), |path| self.slot(path, parse).peek())
    }

    /// `change` turns what is stored now into the new text.
    pub fn revise_settings<T>(
        &self,
        parse: fn(&str) -> Result<T, Error>,
        change: impl FnOnce(Option<T>) -> Result<String, Error>,
    ) -> Result<(), Error> {
        self.slot(self.settings_path()?, parse).revise(|stored| change(stored).map(Revision::Write))
    }
}
