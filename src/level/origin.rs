//! Where a level comes from.

use std::io;
use std::path::PathBuf;

use super::{Builtin, Level};
use crate::text::{self, Error};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Builtin(Builtin),
    File(PathBuf),
    Stdin,
    /// Made by the generator.
    Dealt(Box<Level>),
}

impl Origin {
    pub fn load(&self) -> Result<Level, Error> {
        match self {
            Self::Builtin(builtin) => builtin.load(),
            Self::File(path) => Level::load(path),
            Self::Dealt(level) => Ok(Level::clone(level)),
            Self::Stdin => text::read(io::stdin())
                .and_then(|source| Level::from_normalised(&source))
                .map_err(|error| error.in_file(self.label())),
        }
    }

    /// How a message refers to it.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.name.to_owned(),
            Self::File(path) => text::shown(path),
            Self::Stdin => "standard input".to_owned(),
            Self::Dealt(level) => self.title(level),
        }
    }

    /// What to call `level`, which came from here: its own name, or else its file's.
    pub fn title(&self, level: &Level) -> String {
        match (level.name(), self) {
            (Some(name), _) => name.to_owned(),
            (None, Self::File(path)) => text::shown(path.file_stem().unwrap_or_default()),
            (None, _) => "Untitled".to_owned(),
        }
    }
}
