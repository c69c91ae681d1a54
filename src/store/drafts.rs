//! The editor's unsaved work, kept until it is saved or discarded.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::home::Store;
use super::level_file::LevelFile;
use crate::chance::fresh_seed;
use crate::level::{LevelTable, Sketch};
use crate::text::{self, Error};

const FOLDER: &str = "drafts";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    file: Option<String>,
    /// A hash in hexadecimal.
    seen: Option<String>,
    level: LevelTable,
}

/// Identifies a draft. A file always has the same one, and each new level has its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DraftId(u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub sketch: Sketch,
    /// The file that it is meant for.
    pub path: Option<PathBuf>,
    seen: Option<u64>,
}

impl DraftId {
    pub fn of(file: Option<&LevelFile>) -> Self {
        let Some(LevelFile { path, .. }) = file else { return Self(fresh_seed()) };
        Self(text::hash(&path.canonicalize().as_ref().unwrap_or(path).to_string_lossy()))
    }

    fn from_path(path: &Path) -> Option<Self> {
        u64::from_str_radix(path.file_name()?.to_str()?.strip_suffix(".toml")?, 16).ok().map(Self)
    }
}

impl Draft {
    pub fn new(sketch: Sketch, file: Option<&LevelFile>) -> Self {
        Self {
            sketch,
            path: file.map(|file| file.path.clone()),
            seen: file.and_then(|file| file.seen),
        }
    }

    /// Gives `file` the hash that the draft holds, so that a later change on disk is noticed.
    pub fn backdate(&self, file: &mut LevelFile) {
        file.seen = self.seen;
    }

    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: DraftFile| {
            Ok(Self {
                sketch: file.level.validate(source)?,
                path: file.file.map(PathBuf::from),
                seen: file.seen.and_then(|hash| u64::from_str_radix(&hash, 16).ok()),
            })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let file = DraftFile {
            file: self.path.as_deref().and_then(Path::to_str).map(String::from),
            seen: self.seen.map(|hash| format!("{hash:016x}")),
            level: LevelTable::from(&self.sketch),
        };
        text::to_toml(FORMAT, &file)
    }
}

impl Store {
    pub fn draft(&self, id: DraftId) -> Option<Draft> {
        self.file(self.filed_under(FOLDER, id.0).ok()?, Draft::parse).fetch().ok()?
    }

    /// The newest first.
    pub fn drafts(&self) -> impl Iterator<Item = (DraftId, Draft)> {
        let paths = self.newest_first(FOLDER).unwrap_or_default().into_iter();
        paths
            .filter_map(|path| DraftId::from_path(&path))
            .filter_map(|id| Some((id, self.draft(id)?)))
    }

    /// Stores a draft, or removes it if there is none.
    pub fn keep_draft(&self, id: DraftId, draft: Option<&Draft>) -> Result<(), Error> {
        let file = self.file(self.filed_under(FOLDER, id.0)?, Draft::parse);
        draft.map_or_else(|| file.remove(), |draft| file.write(draft.to_toml()))
    }
}
