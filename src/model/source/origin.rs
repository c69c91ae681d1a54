//! Where a level comes from.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder;
use crate::base::text::{self, Error};
use crate::model::files::{FileKind, Files};
use crate::rules::level::{Builtin, Level, Pack, file_title, has_level, read_levels};

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Origin {
    Builtin(Builtin),
    File(PathBuf),
    /// What was piped in.
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::shared"))]
    Stdin(Arc<str>),
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::shared"))]
    Pasted(Arc<str>),
    /// It has no file: the generator or the editor made it, or a stored game held it.
    Memory(Box<Level>),
    Packed(Member),
}

/// One level of a one-file pack.
#[derive(Debug, Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Member {
    pub pack: Box<Origin>,
    /// Counted from 1.
    pub number: NonZero<usize>,
    /// The level as it was when the pack was opened, so that a list need not read it for each row.
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::cache"))]
    cached: Option<Arc<Result<Level, Error>>>,
}

impl PartialEq for Member {
    fn eq(&self, other: &Self) -> bool {
        (&self.pack, self.number) == (&other.pack, other.number)
    }
}

impl Eq for Member {}

impl Origin {
    /// A pasted level, code, pack or recording, or a file that was dropped on the window.
    pub fn of_paste(text: &str, files: &Files) -> Option<Self> {
        if has_level(text) {
            return Some(Self::Pasted(text.into()));
        }
        files.dropped(text).map(Self::File)
    }

    /// The level with this number in the pack that `self` holds.
    pub fn member(self, number: NonZero<usize>) -> Self {
        Self::Packed(Member { pack: self.into(), number, cached: None })
    }

    /// The same origin, without anything left from an earlier reading.
    pub fn without_cache(&self) -> Self {
        match self {
            Self::Packed(member) => member.pack.clone().member(member.number),
            _ => self.clone(),
        }
    }

    /// The file that holds the level, alone or in a pack.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Packed(member) => member.pack.path(),
            _ => None,
        }
    }

    /// Whether it is a level of a pack that was read with a challenge.
    pub fn has_challenge(&self) -> bool {
        let Self::Packed(Member { cached: Some(level), .. }) = self else { return false };
        level.as_ref().as_ref().is_ok_and(|level| level.challenge().is_some())
    }

    pub fn is_piped(&self) -> bool {
        match self {
            Self::Packed(member) => member.pack.is_piped(),
            _ => matches!(self, Self::Stdin(_)),
        }
    }

    pub fn load(&self, files: &Files) -> Result<Level, Error> {
        match self {
            Self::Memory(level) => Ok(Level::clone(level)),
            Self::Packed(Member { cached: Some(level), .. }) => Result::clone(level),
            Self::Packed(Member { pack, number, cached: None }) => {
                pack.parse(files, |source| read_levels(source)?.pick(Some(*number))?)
            }
            _ => self.parse(files, str::parse),
        }
    }

    /// Gives the text to `parse`, and names this origin in any error.
    pub fn parse<T>(
        &self,
        files: &Files,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let source = match self {
            Self::Builtin(builtin) => Ok(builtin.source.to_owned()),
            Self::File(path) => files.read(path),
            Self::Stdin(text) | Self::Pasted(text) => Ok(text.to_string()),
            Self::Memory(_) | Self::Packed(_) => Ok(self.load(files)?.to_toml()),
        };
        source.and_then(|source| parse(&source)).map_err(|error| error.in_file(self.label()))
    }

    /// The levels of a folder or of a one-file pack. Nothing for anything else, which may be one
    /// level, an arcade recording or a fault: loading it tells which.
    pub fn pack(&self, files: &Files) -> Result<Option<Pack<Self>>, Error> {
        match self {
            Self::File(path) if files.is(FileKind::Folder, path) => {
                Self::folder(path, files).map(Some)
            }
            Self::File(path) if files.is(FileKind::Stream, path) => Ok(None),
            Self::Builtin(_) | Self::Memory(_) | Self::Packed(_) => Ok(None),
            Self::File(_) | Self::Stdin(_) | Self::Pasted(_) => Ok(self.members(files)),
        }
    }

    fn folder(path: &Path, files: &Files) -> Result<Pack<Self>, Error> {
        let levels = folder::level_files(path, files)?
            .into_iter()
            .map(Self::File)
            .flat_map(|file| file.members(files).map_or_else(|| vec![file], |pack| pack.levels));
        let title = Some(file_title(&files.absolute(path)));
        Ok(Pack { title: title.filter(|title| !title.is_empty()), ..Pack::new(levels.collect()) })
    }

    fn members(&self, files: &Files) -> Option<Pack<Self>> {
        let pack = self.parse(files, read_levels).ok().filter(|pack| !pack.is_one_level())?;
        Some(self.with_members(pack))
    }

    /// The origins of the levels of `pack`, which was read from here.
    pub(super) fn with_members(&self, pack: Pack<Result<Level, Error>>) -> Pack<Self> {
        let Pack { title, author, levels } = pack;
        let numbers = (1..).filter_map(NonZero::new);
        let members = numbers.zip(levels).map(|(number, level)| {
            let level = level.map_err(|error| error.in_file(self.label()));
            Self::Packed(Member { pack: self.clone().into(), number, cached: Some(level.into()) })
        });
        Pack { title, author, levels: members.collect() }
    }

    /// How a message refers to it.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.name.to_owned(),
            Self::File(path) => text::shown(path),
            Self::Stdin(_) => "standard input".to_owned(),
            Self::Pasted(_) => "the pasted text".to_owned(),
            Self::Memory(level) => self.title(level),
            Self::Packed(member) => format!("{}, level {}", member.pack.label(), member.number),
        }
    }

    /// What to call `level`, which came from here: its own name, or else its file's or its number.
    pub fn title(&self, level: &Level) -> String {
        match (level.name(), self) {
            (Some(name), _) => name.to_owned(),
            (None, Self::File(path)) => text::shown(path.file_stem().unwrap_or_default()),
            (None, Self::Packed(member)) => format!("Level {}", member.number),
            (None, _) => "Untitled".to_owned(),
        }
    }
}

impl Pack<Origin> {
    /// Refuses the whole pack if one level is faulty. A level that has no name takes its file's,
    /// so that lists show the same titles.
    pub fn load(self, files: &Files) -> Result<Pack<Level>, Error> {
        self.try_map(|origin| {
            let level = origin.load(files)?;
            let title = matches!(origin, Origin::File(_)).then(|| origin.title(&level));
            Ok(level.or_named(title))
        })
    }
}
