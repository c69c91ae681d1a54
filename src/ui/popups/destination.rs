//! Asks where to save a file, and then before it replaces one or makes a folder.

use std::path::{self, Path, PathBuf};

use super::{OnAnswer, Prompt, Question};
use crate::base::text::{self, Empty, Error};
use crate::model::files::{FileKind, Files};
use crate::ui::screen::{Handled, Screen};
use crate::ui::widgets::Field;

const QUESTION: &str = "Give a name for the current folder, or a path. A folder that is not there \
    yet can be made.";

/// `save` is given a path that may be written. `proposal` is a name with the usual ending.
pub fn ask_where_to_save<S: Screen>(
    proposal: String,
    field: Field,
    save: impl OnAnswer<S, PathBuf>,
) -> Handled {
    Prompt::line("Save as", QUESTION, field, move |screen: &mut S, typed, context| {
        let path = resolve(&typed, &proposal, &context.store.files)?;
        let Some(mut question) = confirmation(&path, &context.store.files) else {
            return save(screen, path, context);
        };
        question.on_back = Some(false);
        question.ask(move |screen: &mut S, goes_ahead, context| {
            if !goes_ahead {
                return ask_where_to_save(proposal, Field::new(&typed), save);
            }
            context.store.files.make_folder_for(&path)?;
            save(screen, path, context)
        })
    })
}

/// The proposal supplies what was left out: the name after a folder, or the ending after a name.
fn resolve(typed: &str, proposal: &str, files: &Files) -> Result<PathBuf, Error> {
    if typed.trim().is_empty() {
        return Err(Empty.error("the file needs a name", format!("type one, such as {proposal}")));
    }
    let mut path = files.absolute(&files.typed_path(typed));
    if files.is(FileKind::Folder, &path) || typed.trim_end().ends_with(path::is_separator) {
        path.push(proposal);
    } else if !has_fitting_ending(&path, proposal) {
        let ending = Path::new(proposal).extension().into_iter();
        path.as_mut_os_string().extend(ending.flat_map(|ending| [".".as_ref(), ending]));
    }
    Ok(path)
}

fn has_fitting_ending(path: &Path, proposal: &str) -> bool {
    let usual = proposal.rsplit('.').next().unwrap_or_default();
    let endings: &[_] = if usual == "toml" { &["toml", "txt"] } else { &[usual] };
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn confirmation(path: &Path, files: &Files) -> Option<Question<bool>> {
    if files.exists(path) {
        let words = format!("{} is there already.", text::shown(path));
        let answers = [("Choose another name", false), ("Replace it", true)];
        return Some(Question::new("Replace it?", words, answers));
    }
    let folder = path.parent().filter(|folder| !files.exists(folder))?;
    let words = format!("There is no folder {}.", text::shown(folder));
    let answers = [("Make it", true), ("Choose another place", false)];
    Some(Question::new("Make a folder?", words, answers))
}
