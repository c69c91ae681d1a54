//! What a picker lists.

use std::path::{Path, PathBuf};

use crate::bracket::Tournament;
use crate::level::{Builtin, Level, Origin, pack};
use crate::store::Store;
use crate::text::{self, Error};

#[derive(Debug, Clone)]
pub enum Shelf {
    Builtins,
    /// The levels of one folder.
    Pack(PathBuf),
    /// Everything in a folder, with ways to the others.
    Folder(PathBuf),
    Recordings,
    Brackets,
}

pub struct Entry {
    pub label: String,
    /// Shown at the right of the row.
    pub mark: &'static str,
    pub target: Target,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Level(Origin),
    Folder(PathBuf),
    Bracket(PathBuf),
    NewBracket,
}

impl Shelf {
    pub fn heading(&self) -> String {
        match self {
            Self::Builtins => "Levels".to_owned(),
            Self::Pack(folder) | Self::Folder(folder) => text::shown(folder),
            Self::Recordings => "Recordings".to_owned(),
            Self::Brackets => "Brackets".to_owned(),
        }
    }

    pub fn entries(&self, store: &Store) -> Result<Vec<Entry>, Error> {
        Ok(match self {
            Self::Builtins => {
                let numbered = (1..).zip(Builtin::all());
                numbered
                    .map(|(number, builtin)| Entry::builtin(number, builtin, store))
                    .collect::<Result<_, _>>()?
            }
            Self::Pack(folder) => pack::open(folder)?.into_iter().map(Entry::file).collect(),
            Self::Recordings => store.recordings()?.into_iter().map(Entry::file).collect(),
            Self::Brackets => {
                let new =
                    Entry { label: "New bracket".to_owned(), mark: "", target: Target::NewBracket };
                [new].into_iter().chain(store.brackets()?.into_iter().map(Entry::bracket)).collect()
            }
            Self::Folder(folder) => {
                let listing = text::list(folder)?;
                let parent = folder.parent().map(|parent| Entry::folder("..", parent));
                let folders =
                    listing.folders.iter().map(|path| Entry::folder(&file_name(path), path));
                parent
                    .into_iter()
                    .chain(folders)
                    .chain(listing.files.into_iter().map(Entry::file))
                    .collect()
            }
        })
    }

    /// Whether a win on another entry may lead on to this level.
    pub fn leads_to(&self, origin: &Origin) -> bool {
        match (self, origin) {
            (Self::Recordings, _) => false,
            (Self::Folder(_), Origin::File(path)) => pack::is_level_file(path),
            _ => true,
        }
    }
}

impl Entry {
    fn builtin(number: usize, builtin: Builtin, store: &Store) -> Result<Self, Error> {
        let (level, origin) = (builtin.load()?, Origin::Builtin(builtin));
        let label = format!("{number:>2}  {}", origin.title(&level));
        Ok(Self { label, mark: mark(&level, store), target: Target::Level(origin) })
    }

    fn file(path: PathBuf) -> Self {
        Self { label: file_name(&path), mark: "", target: Target::Level(Origin::File(path)) }
    }

    fn bracket(path: PathBuf) -> Self {
        let (label, mark) = match Tournament::load(&path) {
            Ok(Tournament { name, bracket }) => (name, bracket.champion().map_or("", |_| " over")),
            Err(_) => (file_name(&path), " faulty"),
        };
        Self { label, mark, target: Target::Bracket(path) }
    }

    fn folder(name: &str, path: &Path) -> Self {
        Self { label: format!("{name}/"), mark: "", target: Target::Folder(path.to_owned()) }
    }
}

fn mark(level: &Level, store: &Store) -> &'static str {
    match (store.best(level), level.par()) {
        (Some(best), Some(par)) if best <= par => " ★ par",
        (Some(_), _) => " won",
        (None, _) => "",
    }
}

fn file_name(path: &Path) -> String {
    text::shown(path.file_name().unwrap_or_default())
}
