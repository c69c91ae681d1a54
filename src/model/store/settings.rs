//! The settings file. The caller parses it.

use std::path::PathBuf;

use super::{Place, Store};
use crate::base::text::Error;

impl Store {
    pub fn settings_path(&self) -> Result<PathBuf, Error> {
        self.path(Place::Settings)
    }

    /// A faulty file stays where it is, so that the player can correct it.
    pub fn settings<T>(&self, parse: fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
        self.settings_path().map_or(Ok(None), |path| self.file(path, parse).read())
    }

    /// `change` turns what is stored now into the new text.
    pub fn update_settings<T>(
        &self,
        parse: fn(&str) -> Result<T, Error>,
        change: impl FnOnce(Option<T>) -> Result<String, Error>,
    ) -> Result<(), Error> {
        self.file(self.settings_path()?, parse).update_config(change)
    }
}
