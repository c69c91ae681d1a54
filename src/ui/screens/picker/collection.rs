//! What a picker lists.

use std::iter::once;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use super::recordings;
use super::versus::Versus;
use crate::model::files::{FileKind, Files, file_name};
use crate::model::play::as_received;
use crate::model::source::folder;
use crate::model::store::{Draft, DraftId, Progress, Seal};
use crate::rules::bracket::Tournament;
use crate::rules::level::{self, Builtin, Pack};
use crate::ui::prelude::*;

/// A larger file is not read just to tag its row.
const LARGEST_TAGGED: u64 = 256 << 10;

#[derive(Debug, Clone)]
pub enum Collection {
    Builtins,
    /// The levels of a one-file pack, of one folder, or of its chapters.
    Pack(PathBuf),
    /// A pack that was piped in or pasted.
    Unfiled(Pack<Origin>),
    /// Everything in a folder, with ways to the others.
    Folder(PathBuf),
    /// The levels and packs that the player has kept.
    Kept,
    Recordings,
    Brackets,
    /// What the editor can open: a new level, unsaved work, and the levels in the current folder.
    Editable,
}

pub struct PickerRow {
    pub section: Option<String>,
    pub label: String,
    /// Found when the row first comes near the view.
    pub tag: Option<Tag>,
    pub target: Target,
}

/// What is shown at the right of a row.
#[derive(Debug, Clone)]
pub enum Tag {
    Words(Role, String),
    Level {
        progress: Progress,
        seal: Option<Seal>,
        par: Option<usize>,
        is_begun: bool,
        versus: Option<Versus>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Level(Origin),
    Folder(PathBuf),
    Bracket(PathBuf),
    NewBracket,
    Draft(DraftId),
    NewLevel,
}

impl Collection {
    /// A pack with challenges takes several sittings, so it is played from a file that is kept.
    pub fn with_challenges_kept(self, store: &Store) -> Self {
        match &self {
            Self::Unfiled(pack) if pack.levels.iter().any(Origin::has_challenge) => {
                let levels = pack.clone().load(&store.files);
                let code =
                    levels.and_then(|it| it.map(|level| as_received(level, store)).to_challenge());
                let kept = code.and_then(|code| store.keep_level(&pack.heading(), &code));
                store.report_failure("This pack", kept).map_or(self, Self::Pack)
            }
            _ => self,
        }
    }

    /// Reads its file or its folder, if it is a pack.
    pub fn pack(&self, files: &Files) -> Result<Option<Pack<Origin>>, Error> {
        match self {
            Self::Pack(path) => Origin::File(path.clone()).pack(files),
            Self::Unfiled(pack) => Ok(Some(pack.clone())),
            _ => Ok(None),
        }
    }

    /// `pack` is what [`Self::pack`] gave.
    pub fn heading(&self, pack: Option<&Pack<Origin>>, files: &Files) -> String {
        if let (Self::Pack(path), Some(pack)) = (self, pack)
            && pack.title.is_some()
            && files.is(FileKind::File, path)
        {
            return pack.heading();
        }
        match self {
            Self::Kept => "Your levels".to_owned(),
            Self::Builtins => "Campaign".to_owned(),
            Self::Pack(path) | Self::Folder(path) => text::shown(path),
            Self::Unfiled(pack) => pack.heading(),
            Self::Recordings => "Recordings".to_owned(),
            Self::Brackets => "Brackets".to_owned(),
            Self::Editable => "Editor".to_owned(),
        }
    }

    /// `pack` is what [`Self::pack`] gave.
    pub fn entries(
        &self,
        pack: Option<Pack<Origin>>,
        store: &Store,
    ) -> Result<Vec<PickerRow>, Error> {
        let files = &store.files;
        let numbered = |level| PickerRow::numbered(level, files);
        Ok(match self {
            Self::Builtins => {
                Builtin::all().into_iter().map(PickerRow::builtin).collect::<Result<_, _>>()?
            }
            Self::Pack(path) => {
                let file = Origin::File(path.clone());
                let levels = pack.map_or_else(|| vec![file], |pack| pack.levels);
                let in_chapter = |(number, origin): (usize, Origin)| {
                    let is_deeper = |file: &&Path| *file != path && file.parent() != Some(path);
                    let chapter = origin.path().filter(is_deeper).and_then(Path::parent);
                    let section = chapter.map(level::file_title);
                    PickerRow { section, ..numbered((number, origin)) }
                };
                (1..).zip(levels).map(in_chapter).collect()
            }
            Self::Unfiled(pack) => (1..).zip(pack.levels.clone()).map(numbered).collect(),
            Self::Kept => store.kept_levels()?.into_iter().map(PickerRow::file).collect(),
            Self::Recordings => store.recordings()?.into_iter().map(PickerRow::file).collect(),
            Self::Brackets => {
                let stored = store.brackets()?.into_iter().map(|it| PickerRow::bracket(it, store));
                once(PickerRow::new("New bracket", Target::NewBracket)).chain(stored).collect()
            }
            Self::Folder(folder) => {
                let listing = files.list(folder)?;
                let parent = folder.parent().map(|parent| PickerRow::folder("..", parent));
                let folders =
                    listing.folders.iter().map(|path| PickerRow::folder(&file_name(path), path));
                let files = listing.files.into_iter().map(PickerRow::file);
                parent.into_iter().chain(folders).chain(files).collect()
            }
            Self::Editable => {
                let here = files.list(&files.absolute(".".as_ref())).unwrap_or_default().files;
                let is_level = |path: &PathBuf| {
                    folder::is_level_file(path, files) && folder::holds_a_map(path, files)
                };
                let levels = here.into_iter().filter(is_level);
                once(PickerRow::new("New level", Target::NewLevel))
                    .chain(store.drafts().map(PickerRow::draft))
                    .chain(levels.map(|path| PickerRow::file(path).under("In this folder")))
                    .collect()
            }
        })
    }

    /// Whether its levels are meant to be won one after another.
    pub fn is_campaign(&self) -> bool {
        matches!(self, Self::Builtins | Self::Pack(_) | Self::Unfiled(_))
    }

    /// Whether a win on another entry may lead on to this level.
    pub fn leads_to(&self, origin: &Origin, files: &Files) -> bool {
        match (self, origin) {
            (Self::Folder(_), Origin::File(path)) => folder::is_level_file(path, files),
            _ => self.is_campaign(),
        }
    }

    /// Gives an entry its tag, and a file its title too.
    pub fn describe(&self, entry: &mut PickerRow, store: &Store, zone: &TimeZone) {
        let files = &store.files;
        entry.tag = Some(match (self, &entry.target) {
            (Self::Recordings, Target::Level(Origin::File(path))) if is_small(path, files) => {
                let (title, (role, words)) = recordings::describe(path, files, zone);
                entry.label = title;
                Tag::Words(role, words)
            }
            (Self::Kept | Self::Folder(_), Target::Level(file @ Origin::File(path)))
                if is_small(path, files) && folder::is_level_file(path, files) =>
            {
                let (title, tag) = match file.pack(files) {
                    Ok(Some(pack)) => {
                        (pack.title, Tag::Words(Role::Faint, count(pack.levels.len(), "level")))
                    }
                    _ => {
                        let name =
                            file.load(files).ok().and_then(|level| level.name().map(String::from));
                        (name, self.tag(&entry.target, store))
                    }
                };
                entry.label = match (title, self) {
                    (Some(title), Self::Kept) => title,
                    (Some(title), _) => format!("{title} ({})", file_name(path)),
                    (None, _) => file_name(path),
                };
                tag
            }
            (_, target) => self.tag(target, store),
        });
    }

    fn tag(&self, target: &Target, store: &Store) -> Tag {
        let files = &store.files;
        let level = match target {
            Target::Level(Origin::File(path)) if !is_small(path, files) => None,
            Target::Level(origin) if matches!(self, Self::Kept) || self.leads_to(origin, files) => {
                origin.load(files).ok()
            }
            _ => None,
        };
        level.map_or(Tag::NONE, |level| Tag::Level {
            progress: store.progress(&level),
            seal: store.sealed(&level).seal,
            par: store.par(&level),
            is_begun: store.has_unfinished(&level),
            versus: Versus::of(level, store),
        })
    }
}

impl PickerRow {
    fn new(label: impl Into<String>, target: Target) -> Self {
        Self { section: None, label: label.into(), tag: None, target }
    }

    fn under(self, section: impl Into<String>) -> Self {
        Self { section: Some(section.into()), ..self }
    }

    fn builtin(builtin: Builtin) -> Result<Self, Error> {
        let origin = Origin::Builtin(builtin);
        let label = format!("{:>2}  {}", builtin.number, origin.title(&builtin.load()?));
        Ok(Self::new(label, Target::Level(origin)).under(builtin.chapter()))
    }

    /// A faulty level has no title, so it goes by its file.
    fn numbered((number, origin): (usize, Origin), files: &Files) -> Self {
        let title = match (origin.load(files), &origin) {
            (Ok(level), _) => origin.title(&level),
            (Err(_), Origin::File(path)) => file_name(path),
            (Err(_), _) => "Faulty".to_owned(),
        };
        Self::new(format!("{number:>2}  {title}"), Target::Level(origin))
    }

    fn file(path: PathBuf) -> Self {
        Self::new(file_name(&path), Target::Level(Origin::File(path)))
    }

    fn bracket(path: PathBuf, store: &Store) -> Self {
        let (label, word) = match store.bracket(&path) {
            Ok(Tournament { name, bracket }) => (name, bracket.champion().map_or("", |_| "over")),
            Err(_) => (file_name(&path), "faulty"),
        };
        let tag = Some(Tag::Words(Role::Good, word.to_owned()));
        Self { tag, ..Self::new(label, Target::Bracket(path)) }
    }

    fn draft((id, draft): (DraftId, Draft)) -> Self {
        let label = draft.path.as_deref().map(file_name).or(draft.title());
        Self::new(label.as_deref().unwrap_or("Untitled"), Target::Draft(id)).under("Unsaved work")
    }

    fn folder(name: &str, path: &Path) -> Self {
        Self::new(format!("{name}/"), Target::Folder(path.to_owned()))
    }
}

impl Tag {
    pub const NONE: Self = Self::Words(Role::Text, String::new());

    pub fn is_won(&self) -> bool {
        matches!(self, Self::Level { progress, .. } if progress.is_won())
    }

    pub fn versus(&self) -> Option<Versus> {
        if let Self::Level { versus, .. } = self { *versus } else { None }
    }

    pub fn has_best(&self) -> bool {
        matches!(self, Self::Level { progress: Progress::Best(_), .. })
    }

    pub fn is_at_par(&self) -> bool {
        matches!(self, Self::Level { progress, par, .. } if progress.is_at_par(*par))
    }
}

fn is_small(path: &Path, files: &Files) -> bool {
    files.info(path).is_some_and(|file| file.bytes <= LARGEST_TAGGED)
}
