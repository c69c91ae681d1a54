//! Where the work is saved, and what saving it there would lose.

use std::path::PathBuf;

use super::storage::Storage;
use super::work::Work;
use crate::level::{Format, Pack, Sketch};
use crate::store::{LevelFile, Store};
use crate::text::{self, Error, Fault};

/// A typed name as a path. One with no extension gets `.toml`.
pub fn level_path(typed: &str) -> Result<PathBuf, Error> {
    let mut path = text::typed_path(typed);
    if path.file_name().is_none() || path.is_dir() {
        let remedy = "type one, such as ambush.toml";
        return Err(Fault::new("that is not the name of a file", remedy).into());
    }
    if path.extension().is_none() {
        path.set_extension("toml");
    }
    Ok(path)
}

pub struct SavePlan {
    /// Absent if the file's format cannot hold the work at all.
    pub contents: Option<String>,
    /// A sentence for each thing that would be lost.
    pub warnings: Vec<String>,
    /// A TOML file to use instead, if the plain format is what would lose something.
    pub toml_path: Option<PathBuf>,
}

impl SavePlan {
    pub fn new(work: &Work, storage: &Storage, file: &LevelFile, store: &Store) -> Self {
        let (pack, name) = (work.pack().clone().map(|level| level.finished()), file.name());
        let mut warnings = Vec::new();
        if file.holds_unseen_text() {
            let changed = "has changed on disk since it was opened";
            let state = if file.was_seen() { changed } else { "already exists" };
            warnings.push(format!("{name} {state}, and saving would replace it."));
        } else if file.has_comments {
            warnings.push(format!("{name} has comments, which saving would remove."));
        }
        if storage.has_other_draft(file, store) {
            warnings.push(format!("There is other unsaved work on {name}, which would be lost."));
        }
        let (contents, loss) = match file.format {
            Format::Toml if pack.is_one_level() => (Some(pack.levels[0].to_toml()), None),
            Format::Toml => (Some(pack.to_toml()), None),
            Format::Plain => as_plain(&pack),
        };
        // A pack has limits that none of its levels may reach alone.
        let refusal = contents.as_deref().and_then(|text| Pack::<Sketch>::parse(text).err());
        let contents = contents.filter(|_| refusal.is_none());
        warnings.extend(refusal.map(|it| format!("It would not open again: {}.", it.what())));
        let toml_path = loss.is_some().then(|| file.path.with_extension("toml"));
        warnings.extend(loss);
        Self { contents, warnings, toml_path }
    }
}

/// The text of a plain file if there can be one, and a warning of what it would leave out.
fn as_plain(pack: &Pack<Sketch>) -> (Option<String>, Option<String>) {
    let plain = if pack.is_one_level() { pack.levels[0].to_plain() } else { pack.to_plain() };
    let Some((text, losses)) = plain else {
        return (None, Some("A plain file cannot hold a map with faults. TOML can.".to_owned()));
    };
    let loss = format!("A plain file would drop {}. TOML keeps all.", losses.join(", "));
    (Some(text), (!losses.is_empty()).then_some(loss))
}

/// What to say once `work` is saved to `file`.
pub fn saved_report(work: &Work, file: &LevelFile) -> String {
    let levels = &work.pack().levels;
    let first = |test: fn(&Sketch) -> bool| levels.iter().position(|level| test(level));
    let faulty = first(|level| level.level().is_none());
    let remark = match (faulty, first(Sketch::has_stale_solution), work.pack().is_one_level()) {
        (Some(_), _, true) => ", but it cannot be played yet".to_owned(),
        (Some(index), ..) => format!(", but level {} cannot be played yet", index + 1),
        (_, Some(_), true) => ", without the old solution".to_owned(),
        (_, Some(index), _) => format!(", without the old solution of level {}", index + 1),
        _ => String::new(),
    };
    format!("Saved {}{remark}", text::shown(&file.path))
}
