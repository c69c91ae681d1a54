//! The ways into the editor.

use std::path::Path;

use super::Editor;
use crate::level::{Drawing, Origin, Sketch};
use crate::sim::{Pos, Tile};
use crate::store::{Draft, DraftId, LevelFile};
use crate::text::Error;
use crate::tui::context::Context;
use crate::tui::keys::Editing;

const NEW_SIZE: (u16, u16) = (17, 11);

impl Editor {
    pub fn blank() -> Self {
        Self::new(empty_room(), None)
    }

    /// The latest new level that was left unsaved, or else a blank one.
    pub fn unnamed(context: &Context) -> Self {
        let latest = context.store.drafts().find(|(_, draft)| draft.path.is_none());
        latest.map_or_else(Self::blank, |(id, _)| Self::recover(id, context))
    }

    /// A level without a file of its own is edited as a copy.
    pub fn open(origin: &Origin, context: &Context) -> Result<Self, Error> {
        match origin {
            Origin::File(path) => Self::open_file(path, context),
            _ => Ok(Self::new(origin.parse(Sketch::parse)?, None)),
        }
    }

    pub fn recover(id: DraftId, context: &Context) -> Self {
        let Some(draft) = context.store.draft(id) else { return Self::blank() };
        // The draft is worth having whatever has become of its file.
        let (file, sketch) = match &draft.path {
            Some(path) => {
                let (file, sketch) =
                    LevelFile::open(path).unwrap_or_else(|_| (LevelFile::new(path), None));
                (Some(file), sketch)
            }
            None => (None, None),
        };
        Self { draft: id, ..Self::new(sketch.unwrap_or_else(empty_room), file) }
            .with_draft(draft, context)
    }

    fn open_file(path: &Path, context: &Context) -> Result<Self, Error> {
        let (file, sketch) = LevelFile::open(path)?;
        let editor = Self::new(sketch.unwrap_or_else(empty_room), Some(file));
        Ok(match context.store.draft(editor.draft) {
            Some(draft) => editor.with_draft(draft, context),
            None => editor,
        })
    }

    fn with_draft(mut self, draft: Draft, context: &Context) -> Self {
        if draft.sketch != *self.sketch() {
            self.file.iter_mut().for_each(|file| draft.backdate(file));
            self.change_to(draft.sketch);
            let undo = context.keys().editing.label(Editing::Undo);
            self.notice = Some(format!("Your unsaved work is back. {undo} undoes all of it."));
        }
        self
    }
}

fn empty_room() -> Sketch {
    let (columns, rows) = NEW_SIZE;
    let mut map = Drawing::new(columns, rows);
    map.paint(Pos::new(2, rows / 2), Tile::Player);
    Sketch::bare(map)
}
