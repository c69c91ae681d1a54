//! The editor's unsaved work, kept until it is saved or discarded.

use std::path::{Path, PathBuf};

use super::{LevelFile, Store};
use crate::chance::fresh_seed;
use crate::level::Sketch;
use crate::text::{self, Error, Table, toml_path};

const FOLDER: &str = "drafts";
const FORMAT: u32 = 1;
const KEYS: [&str; 4] = ["format", "file", "seen", "level"];

/// Which draft. A file always has the same one, and each new level has its own.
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

    /// Makes `file` as the draft knew it, so that a change on disk since then is noticed.
    pub fn backdate(&self, file: &mut LevelFile) {
        file.seen = self.seen;
    }

    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        Table::read(source, FORMAT, &KEYS, |file| {
            Ok(Self {
                sketch: Sketch::from_table(file, "level")?,
                path: file.text("file")?.map(PathBuf::from),
                seen: file.text("seen")?.and_then(|hash| u64::from_str_radix(hash, 16).ok()),
            })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let path = self.path.as_deref().and_then(Path::to_str);
        let file = path.map(|path| format!("file = {}\n", toml_path(path))).unwrap_or_default();
        let seen = self.seen.map(|hash| format!("seen = \"{hash:016x}\"\n")).unwrap_or_default();
        format!("format = {FORMAT}\n{file}{seen}\n[level]\n{}", self.sketch.to_toml())
    }
}

impl Store {
    pub fn draft(&self, id: DraftId) -> Option<Draft> {
        self.slot(self.filed_under(FOLDER, id.0).ok()?, Draft::parse).fetch().ok()?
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
        let slot = self.slot(self.filed_under(FOLDER, id.0)?, Draft::parse);
        draft.map_or_else(|| slot.remove(), |draft| slot.write(draft.to_toml()))
    }
}
