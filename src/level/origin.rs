//! Where a level comes from.

use std::io;
use std::path::PathBuf;

use super::catalogue::Builtin;
use super::checked::Level;
use crate::text::{self, Error};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Builtin(Builtin),
    File(PathBuf),
    Stdin,
    /// It has no file: the generator or the editor made it, or a stored game held it.
    Memory(Box<Level>),
}

impl Origin {
    pub fn load(&self) -> Result<Level, Error> {
        match self {
            Self::Memory(level) => Ok(Level::clone(level)),
            _ => self.parse(str::parse),
        }
    }

    /// Gives the text to `parse`, and names this origin in any error.
    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        let source = match self {
            Self::Builtin(builtin) => Ok(builtin.source().to_owned()),
            Self::File(path) => text::read_file(path),
            Self::Stdin => text::read(io::stdin()),
            Self::Memory(level) => Ok(level.to_toml()),
        };
        source.and_then(|source| parse(&source)).map_err(|error| error.in_file(self.label()))
    }

    /// How a message refers to it.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.name.to_owned(),
            Self::File(path) => text::shown(path),
            Self::Stdin => "standard input".to_owned(),
            Self::Memory(level) => self.title(level),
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
