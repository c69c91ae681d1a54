//! The editor's unsaved work, stored until it is saved or discarded.
//!
//! Each open editor has a draft of its own, and claims it so that no other writes or removes it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::level_file::LevelFile;
use super::{Place, Store, cannot_store};
use crate::base::chance::fresh_seed;
use crate::base::text::{self, Damaged, Error, TooLarge};
use crate::model::files::{Files, Lock};
use crate::rules::level::{LevelTable, Pack, Sketch, tidy_line};

/// Format 2 added `pack`, and format 3 a level's `par`.
const FORMAT: u32 = 3;
const MAX_DRAFTS_OF_A_FILE: u64 = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    file: Option<String>,
    /// A hash in hexadecimal.
    seen: Option<String>,
    level: Option<LevelTable>,
    pack: Option<PackTable>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackTable {
    title: Option<String>,
    author: Option<String>,
    open: usize,
    level: Vec<LevelTable>,
}

/// Identifies a draft. Those of a file count up from the hash of its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DraftId(u64);

/// The right to write and remove one draft.
#[derive(Debug)]
pub struct OwnDraft {
    id: DraftId,
    _lock: Lock,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub pack: Pack<Sketch>,
    /// The index of the level that was open. The pack has such a level.
    pub open: usize,
    /// The file that it is meant for.
    pub path: Option<PathBuf>,
    seen: Option<u64>,
}

impl DraftId {
    /// The ids that a draft of `file` may have. With no file, they start at a random one.
    fn all_for(file: Option<&Path>, files: &Files) -> impl Iterator<Item = Self> + Clone + use<> {
        let first = file
            .map_or_else(fresh_seed, |path| text::hash(&files.canonical(path).to_string_lossy()));
        (0..MAX_DRAFTS_OF_A_FILE).map(move |offset| Self(first.wrapping_add(offset)))
    }

    fn from_path(path: &Path) -> Option<Self> {
        u64::from_str_radix(path.file_name()?.to_str()?.strip_suffix(".toml")?, 16).ok().map(Self)
    }
}

impl Draft {
    pub fn new(pack: Pack<Sketch>, open: usize, file: Option<&LevelFile>) -> Self {
        let (path, seen) = (file.map(|file| file.path.clone()), file.and_then(|file| file.seen));
        Self { pack, open, path, seen }
    }

    /// The level that was open.
    pub fn sketch(&self) -> &Sketch {
        &self.pack.levels[self.open]
    }

    pub fn title(&self) -> Option<String> {
        self.pack.title.clone().or_else(|| self.sketch().name.clone())
    }

    /// Gives `file` the hash that the draft holds, so that a later change on disk is noticed.
    pub fn restore_hash(&self, file: &mut LevelFile) {
        file.seen = self.seen;
    }

    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |file: DraftFile| {
            let (pack, open) = match (file.level, file.pack) {
                (Some(level), None) => (Pack::of_one(level), 0),
                (None, Some(PackTable { title, author, open, level })) if open < level.len() => {
                    let [title, author] = [title, author].map(|words| tidy_line(&words?));
                    (Pack { title, author, levels: level }, open)
                }
                _ => return Err(Damaged.fault("this draft has no open level", "use a whole copy")),
            };
            Ok(Self {
                pack: pack.try_map(|level| level.validate(source))?,
                open,
                path: file.file.map(PathBuf::from),
                seen: file.seen.and_then(|hash| u64::from_str_radix(&hash, 16).ok()),
            })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let (Pack { title, author, levels }, is_one) = (&self.pack, self.pack.is_one_level());
        let file = DraftFile {
            file: self.path.as_deref().and_then(Path::to_str).map(String::from),
            seen: self.seen.map(|hash| format!("{hash:016x}")),
            level: is_one.then(|| LevelTable::from(self.sketch())),
            pack: (!is_one).then(|| PackTable {
                title: title.clone(),
                author: author.clone(),
                open: self.open,
                level: levels.iter().map(LevelTable::from).collect(),
            }),
        };
        text::to_toml(FORMAT, &file)
    }
}

impl Store {
    pub fn draft(&self, id: DraftId) -> Option<Draft> {
        self.file(self.path_by_hash(Place::Drafts, id.0).ok()?, Draft::parse)
            .read_or_set_aside()
            .ok()?
    }

    /// The newest first.
    pub fn drafts(&self) -> impl Iterator<Item = (DraftId, Draft)> {
        self.draft_ids().filter_map(|id| Some((id, self.draft(id)?)))
    }

    /// The newest first.
    pub fn drafts_of(&self, file: &LevelFile) -> impl Iterator<Item = DraftId> {
        let own = DraftId::all_for(Some(&file.path), &self.files);
        self.draft_ids().filter(move |&id| own.clone().any(|other| other == id))
    }

    /// Gives nothing if an open editor has claimed this draft.
    pub fn claim_draft(&self, id: DraftId) -> Result<Option<OwnDraft>, Error> {
        let folder = self.path(Place::Drafts)?;
        let name = folder.join(format!(".{:016x}.lock", id.0));
        let claim = self.files.make_folder(&folder).and_then(|()| self.files.try_lock(&name));
        let claim = claim.map_err(|error| cannot_store(&folder, &error))?;
        Ok(claim.map(|_lock| OwnDraft { id, _lock }))
    }

    /// Claims a place for a new draft of `file`.
    pub fn new_draft(&self, file: Option<&LevelFile>) -> Result<OwnDraft, Error> {
        for id in DraftId::all_for(file.map(|file| &*file.path), &self.files) {
            if let Some(own) = self.claim_draft(id)?
                && !self.files.exists(&self.path_by_hash(Place::Drafts, id.0)?)
            {
                return Ok(own);
            }
        }
        Err(TooLarge.error("this file has too many drafts", "open and discard some of them"))
    }

    /// Stores a draft, or removes it if there is none.
    pub fn store_draft(&self, own: &OwnDraft, draft: Option<&Draft>) -> Result<(), Error> {
        let file = self.file(self.path_by_hash(Place::Drafts, own.id.0)?, Draft::parse);
        draft.map_or_else(|| file.remove(), |draft| file.write(&draft.to_toml()))
    }

    fn draft_ids(&self) -> impl Iterator<Item = DraftId> {
        let paths = self.newest_first(Place::Drafts).unwrap_or_default().into_iter();
        paths.filter_map(|path| DraftId::from_path(&path))
    }
}
