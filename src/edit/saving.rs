//! Where a level is saved, and what saving it there would lose.

use std::path::PathBuf;

use super::work::Work;
use crate::level::Format;
use crate::store::{DraftId, LevelFile, Store};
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
    pub fn new(work: &Work, file: &LevelFile, store: &Store) -> Self {
        let (sketch, name) = (work.finished(), file.name());
        let mut warnings = Vec::new();
        if file.holds_unseen_text() {
            let changed = "has changed on disk since it was opened";
            let state = if file.was_seen() { changed } else { "already exists" };
            warnings.push(format!("{name} {state}, and saving would replace it."));
        } else if file.has_comments {
            warnings.push(format!("{name} has comments, which saving would remove."));
        }
        let draft = DraftId::of(Some(file));
        if draft != work.draft_id() && store.draft(draft).is_some() {
            warnings.push(format!("There is other unsaved work on {name}, which would be lost."));
        }
        let (contents, loss) = match (file.format, sketch.to_plain()) {
            (Format::Toml, _) => (Some(sketch.to_toml()), None),
            (Format::Plain, Some((contents, losses))) => {
                let loss =
                    format!("A plain file would drop {}. TOML keeps all.", losses.join(", "));
                (Some(contents), (!losses.is_empty()).then_some(loss))
            }
            (Format::Plain, None) => {
                (None, Some("A plain file cannot hold a map with faults. TOML can.".to_owned()))
            }
        };
        let toml_path = loss.is_some().then(|| file.path.with_extension("toml"));
        warnings.extend(loss);
        Self { contents, warnings, toml_path }
    }
}
