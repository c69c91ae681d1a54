//! The boxes that the editor opens over the map, and the answers that they give.

use ratatui::prelude::*;

use super::details::Details;
use crate::edit::{SavePlan, Work, level_path};
use crate::level::{SHORTEST_SIDE, Sketch, parse_size};
use crate::store::LevelFile;
use crate::text::{self, Fault};
use crate::tui::keys::{Key, Keymap};
use crate::tui::widgets::{Prompt, Question, Reply, Ui};

pub enum Modal {
    Size(Prompt),
    Details(Details),
    Path(Prompt),
    Warning(Question<Command>),
}

/// What the answer to a box asks for.
#[derive(Clone)]
pub enum Command {
    Resize((u16, u16)),
    Describe(Box<Sketch>),
    Save,
    AskForPath(String),
    SaveTo(LevelFile),
    Write(LevelFile, String),
    KeepDraft,
    Discard,
}

impl Modal {
    pub fn size(work: &Work) -> Self {
        let question = "Columns and rows, with the border. The right and bottom walls move.";
        let size = format!("{}x{}", work.grid().width(), work.grid().height());
        Self::Size(Prompt::new("Resize", question).proposing(&size))
    }

    pub fn path(suggestion: &str) -> Self {
        let question = "The file's name. One that ends in .txt is saved in the plain format, \
            and any other as TOML.";
        Self::Path(Prompt::new("Save as", question).proposing(suggestion))
    }

    pub fn before_leaving(work: &Work) -> Self {
        let answers = [
            ("Save it", Command::Save),
            ("Leave it as a draft, which the editor will offer again", Command::KeepDraft),
            ("Discard the changes", Command::Discard),
        ];
        let words = format!("{} has changes that are not saved.", work.title());
        Self::Warning(Question::new("Unsaved work", words, answers))
    }

    pub fn before_saving(plan: SavePlan, file: LevelFile) -> Self {
        let (label, path) = match &plan.toml_path {
            Some(path) => ("Save as TOML", path),
            None => ("Save under another name", &file.path),
        };
        let mut answers = vec![(label, Command::AskForPath(text::shown(path)))];
        answers.extend(plan.contents.map(|text| ("Save anyway", Command::Write(file, text))));
        Self::Warning(Question::new("Before saving", plan.warnings.join(" "), answers))
    }

    pub fn on_key(&mut self, key: Key, keys: &Keymap, work: &Work) -> Reply<Command> {
        let size = |typed: &str| {
            let size = parse_size(typed, SHORTEST_SIDE);
            size.map_err(|remedy| Fault::new("that is not a size", remedy).into())
        };
        match self {
            Self::Size(prompt) => prompt.on_key(key, keys, size).map(Command::Resize),
            Self::Details(details) => details
                .on_key(key, keys, |form| form.level(work.sketch()).map(Box::new))
                .map(Command::Describe),
            Self::Path(prompt) => prompt
                .on_key(key, keys, level_path)
                .map(|path| Command::SaveTo(work.file_at(&path))),
            Self::Warning(question) => question.on_key(key, keys),
        }
    }

    pub fn on_paste(&mut self, text: &str) {
        match self {
            Self::Size(prompt) | Self::Path(prompt) => prompt.on_paste(text),
            Self::Details(details) => details.on_paste(text),
            Self::Warning(_) => {}
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        match self {
            Self::Size(prompt) | Self::Path(prompt) => prompt.draw(frame, ui),
            Self::Details(details) => details.draw(frame, ui),
            Self::Warning(question) => question.draw(frame, ui),
        }
    }
}
