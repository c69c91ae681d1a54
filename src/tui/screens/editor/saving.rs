//! Saving and leaving, and the warnings before either loses something.

use std::path::{Path, PathBuf};

use super::Editor;
use super::popup::Modal;
use crate::level::Format;
use crate::store::{Draft, DraftId, LevelFile, Store};
use crate::text::{self, Error, Fault};
use crate::tui::screen::Request;
use crate::tui::screens::Dialog;
use crate::tui::widgets::{Prompt, Question};

/// Where the player goes once the level is saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Stay,
    Back,
    Quit,
}

/// An answer to a warning.
#[derive(Clone)]
pub enum Decision {
    Save,
    SaveAs(String),
    Write(LevelFile, String),
    KeepDraft,
    Discard,
}

impl From<Then> for Request {
    fn from(then: Then) -> Self {
        match then {
            Then::Stay => Self::Stay,
            Then::Back => Self::Back,
            Then::Quit => Self::Quit,
        }
    }
}

/// A typed name as a path. One with no extension gets `.toml`.
pub fn level_path(typed: &str) -> Result<PathBuf, Error> {
    let mut path = text::typed_path(typed);
    if path.file_name().is_none() || path.is_dir() {
        return Err(
            Fault::new("that is not the name of a file", "type one, such as ambush.toml").into()
        );
    }
    if path.extension().is_none() {
        path.set_extension("toml");
    }
    Ok(path)
}

impl Editor {
    pub(super) fn leave(&mut self, then: Then) -> Request {
        if !self.review.is_modified {
            return then.into();
        }
        let answers = [
            ("Save it", Decision::Save),
            ("Leave it as a draft, which the editor will offer again", Decision::KeepDraft),
            ("Discard the changes", Decision::Discard),
        ];
        let words = format!("{} has changes that are not saved.", self.title());
        self.popup = Some(Modal::Warning(Question::new("Unsaved work", words, answers), then));
        Request::Stay
    }

    pub(super) fn decide(&mut self, decision: Decision, then: Then, store: &Store) -> Request {
        match (decision, self.file.clone()) {
            (Decision::Save, Some(file))
                if !self.review.is_modified && file.was_seen() && file.path.exists() =>
            {
                self.notice = Some("There are no changes to save.".to_owned());
                then.into()
            }
            (Decision::Save, Some(file)) => self.save_to(file, then, store),
            (Decision::Save, None) => self.ask_for_path(&self.suggested_path(), then),
            (Decision::SaveAs(suggestion), _) => self.ask_for_path(&suggestion, then),
            (Decision::Write(file, contents), _) => self.write(file, &contents, then, store),
            (Decision::KeepDraft, _) => match self.keep_draft(store) {
                Ok(()) => then.into(),
                Err(error) => Request::open(Dialog::new(error)),
            },
            (Decision::Discard, _) => {
                (self.review.is_modified, self.is_unstored) = (false, true);
                then.into()
            }
        }
    }

    pub(super) fn suggested_path(&self) -> String {
        match &self.file {
            Some(file) => text::shown(&file.path),
            None => self
                .sketch()
                .name
                .as_deref()
                .map(text::slug)
                .filter(|stem| !stem.is_empty())
                .map(|stem| stem + ".toml")
                .unwrap_or_default(),
        }
    }

    pub(super) fn save_as(&mut self, path: &Path, then: Then, store: &Store) -> Request {
        let new = LevelFile::new(path);
        let file = self.file.clone().filter(|open| open.path == new.path).unwrap_or(new);
        self.save_to(file, then, store)
    }

    pub(super) fn as_draft(&self) -> Option<Draft> {
        self.review.is_modified.then(|| Draft::new(self.sketch().clone(), self.file.as_ref()))
    }

    pub(super) fn keep_draft(&mut self, store: &Store) -> Result<(), Error> {
        store
            .keep_draft(self.draft, self.as_draft().as_ref())
            .inspect(|()| self.is_unstored = false)
    }

    fn ask_for_path(&mut self, suggestion: &str, then: Then) -> Request {
        let question = "The file's name. One that ends in .txt is saved in the plain format, \
            and any other as TOML.";
        self.popup =
            Some(Modal::Path(Prompt::new("Save as", question).filled_with(suggestion), then));
        Request::Stay
    }

    fn save_to(&mut self, file: LevelFile, then: Then, store: &Store) -> Request {
        let (sketch, name) = (self.finished(), file.name());
        let mut concerns = Vec::new();
        let mut other_path = file.path.clone();
        if file.holds_unseen_text() {
            let state = if file.was_seen() {
                "has changed on disk since it was opened"
            } else {
                "already exists"
            };
            concerns.push(format!("{name} {state}, and saving would replace it."));
        } else if file.has_comments {
            concerns.push(format!("{name} has comments, which saving would remove."));
        }
        let draft = DraftId::of(Some(&file));
        if draft != self.draft && store.draft(draft).is_some() {
            concerns.push(format!("There is other unsaved work on {name}, which would be lost."));
        }
        let contents = match (file.format, sketch.to_plain()) {
            (Format::Toml, _) => Some(sketch.to_toml()),
            (Format::Plain, Some((contents, losses))) if losses.is_empty() => Some(contents),
            (Format::Plain, plain) => {
                other_path.set_extension("toml");
                concerns.push(match &plain {
                    Some((_, losses)) => {
                        format!("A plain file would drop {}. TOML keeps all.", losses.join(", "))
                    }
                    None => "A plain file cannot hold a map with faults. TOML can.".to_owned(),
                });
                plain.map(|(contents, _)| contents)
            }
        };
        match contents {
            Some(contents) if concerns.is_empty() => self.write(file, &contents, then, store),
            contents => {
                let label = if other_path == file.path {
                    "Save under another name"
                } else {
                    "Save as TOML"
                };
                let mut answers = vec![(label, Decision::SaveAs(text::shown(other_path)))];
                answers.extend(
                    contents.map(|contents| ("Save anyway", Decision::Write(file, contents))),
                );
                self.popup = Some(Modal::Warning(
                    Question::new("Before saving", concerns.join(" "), answers),
                    then,
                ));
                Request::Stay
            }
        }
    }

    fn write(&mut self, mut file: LevelFile, contents: &str, then: Then, store: &Store) -> Request {
        if let Err(error) = file.save(contents) {
            return Request::open(Dialog::new(error));
        }
        let remark = match self.review.problems.first() {
            Some(problem) if problem.is_fatal => ", but it cannot be played yet",
            _ if self.finished() != *self.sketch() => ", without the old solution",
            _ => "",
        };
        self.notice = Some(format!("Saved {}{remark}", text::shown(&file.path)));
        self.saved = self.finished();
        self.change_to(self.saved.clone());
        self.review.is_modified = false;
        // The work is safe in its file now, even if the old draft cannot be removed.
        _ = self.keep_draft(store);
        (self.draft, self.file) = (DraftId::of(Some(&file)), Some(file));
        then.into()
    }
}
