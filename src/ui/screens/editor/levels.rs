//! The list of a pack's levels, in which the selected one is the open one.

use std::rc::Rc;

use super::help::{PACK_KEYS, hints};
use super::{Editor, forms, pasted_pack, saving};
use crate::model::edit::{EditedPack, PackChange, Remark};
use crate::rules::level::Sketch;
use crate::rules::sim::Direction;
use crate::ui::prelude::*;

const MAX_ROWS: usize = 12;

/// Each key closes the list and goes to the editor, which opens it again with the changed pack.
struct LevelList {
    heading: String,
    rows: Vec<Row>,
    selected: usize,
}

/// Opens the list after `operation`.
pub fn open(
    editor: &mut Editor,
    context: &Context,
    operation: impl FnOnce(&mut EditedPack) -> Remark,
) -> Handled {
    editor.notice = editor.change(operation);
    list(editor, context)
}

fn list(editor: &mut Editor, context: &Context) -> Handled {
    // What the solver said of another level must not show beside the list.
    editor.follow_search(context);
    let pack = editor.edited.pack();
    let heading = if pack.is_one_level() {
        "This is one level. Add another to make it a pack.".to_owned()
    } else {
        pack.summary()
    };
    let row = |(number, level): (usize, &Rc<Sketch>)| {
        let name = elide_end(level.name.as_deref().unwrap_or("Untitled"), 80);
        let (columns, rows) = level.map.size();
        let size = (Role::Faint, format!("{columns}×{rows}"));
        Row::new(Role::Text, format!("{number:>2}  {name}"), size)
    };
    let rows = (1..).zip(&pack.levels).map(row).collect();
    Ok(Request::open(LevelList { heading, rows, selected: editor.edited.index() }))
}

/// The editor's keys do to a level what they do to a part of the map.
fn act(editor: &mut Editor, action: InEditor, context: &Context) -> Handled {
    let unless = |is_done: bool, words: &str| (!is_done).then(|| words.to_owned());
    let go = |edited: &mut EditedPack, distance| {
        edited.open(moved(edited.index(), distance, edited.pack().levels.len()));
        None
    };
    editor.notice = None;
    let new_level = (action == InEditor::Grow).then(|| editor.storage.new_level(&context.store));
    match action {
        InEditor::Describe => forms::pack(&editor.edited, &context.store),
        InEditor::Save => saving::save(editor, || Request::Stay, context),
        InEditor::Paint | InEditor::ListLevels => Ok(Request::Stay),
        _ => open(editor, context, |edited| match action {
            InEditor::Go(Direction::Up) => go(edited, -1),
            InEditor::Go(Direction::Down) => go(edited, 1),
            InEditor::Jump(Direction::Up | Direction::Left) => go(edited, isize::MIN),
            InEditor::Jump(_) => go(edited, isize::MAX),
            InEditor::Go(way) => PackChange::Move(way.offset().0.into()).apply(edited),
            InEditor::Grow => PackChange::Add(Vec::from_iter(new_level)).apply(edited),
            InEditor::Copy => PackChange::Add(vec![edited.sketch().clone()]).apply(edited),
            InEditor::Erase | InEditor::Shrink => PackChange::Remove.apply(edited),
            InEditor::Undo => unless(edited.undo(), "There is nothing to undo."),
            InEditor::Redo => unless(edited.redo(), "There is nothing to redo."),
            _ => None,
        }),
    }
}

impl Screen for LevelList {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        Ok(match message {
            Message::Key(key) => context.keys().action(key).map_or(Request::Pass, |action| {
                Request::answer(move |editor, context| act(editor, action, context))
            }),
            Message::Select(index) => Request::answer(move |editor, context| {
                open(editor, context, |edited| {
                    edited.open(index);
                    None
                })
            }),
            Message::Back => {
                Request::answer(|editor, context| act(editor, InEditor::Paint, context))
            }
            Message::Paste(text) => {
                let change = PackChange::Add(pasted_pack(text)?.levels);
                Request::answer(|editor, context| {
                    open(editor, context, |edited| change.apply(edited))
                })
            }
            _ => Request::Pass,
        })
    }

    fn needs(&self) -> Needs {
        Needs::popup()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (theme, length) = (ui.theme, self.rows.len());
        let rows = length.min(MAX_ROWS) + 2;
        let body = Popup { title: "Levels", rows, hints: &hints(ui, PACK_KEYS) }.draw(frame, ui);
        let above = Constraint::Length(if body.height > 2 { 2 } else { 0 });
        let [top, list] = Layout::vertical([above, Constraint::Fill(1)]).areas(body);
        let heading = elide_end(&self.heading, top.width.into());
        frame.render_widget(theme.span(Role::Strong, heading), top);
        let row = |index: usize| self.rows[index].clone();
        RowList { ui, length, selection: Some(self.selected), row: &row }.draw(frame, list);
    }
}
