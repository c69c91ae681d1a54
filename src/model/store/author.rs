//! The author's name, which the editor gives to each new level.

use serde::{Deserialize, Serialize};

use super::{Place, Store};
use crate::base::text::{self, Error};
use crate::rules::level::tidy_line;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AuthorFile {
    name: String,
}

pub(super) fn parse(source: &str) -> Result<Option<String>, Error> {
    text::from_toml(source, FORMAT, |file: AuthorFile| Ok(tidy_line(&file.name)))
}

impl Store {
    pub fn author(&self) -> Option<String> {
        self.file(self.path(Place::Author).ok()?, parse).read_or_set_aside().ok()??
    }

    /// Stores a name that was typed as a level's author. Blanking the stored name removes it.
    pub fn note_author_change(
        &self,
        before: Option<&str>,
        after: Option<&str>,
    ) -> Result<(), Error> {
        let file = || self.path(Place::Author).map(|path| self.file(path, parse));
        match after {
            _ if after == before => Ok(()),
            Some(name) => file()?.write(&text::to_toml(FORMAT, &AuthorFile { name: name.into() })),
            None if self.author().as_deref() == before => file()?.remove(),
            None => Ok(()),
        }
    }
}
