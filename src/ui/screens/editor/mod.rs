//! The level editor: what its keys and its mouse do.

mod forms;
mod help;
mod levels;
mod palette;
mod saving;
mod sharing;
mod status;
mod view;

use super::GameScreen;
use crate::model::edit::{EditedPack, FileAndDraft, PackChange, Painter, ParSearch, Tool};
use crate::model::play::{Mode, Session};
use crate::model::store::DraftId;
use crate::rules::level::{Level, Pack, Sketch};
use crate::rules::sim::{Pos, Tile};
use crate::ui::event::{Button, Gesture, Mouse};
use crate::ui::prelude::*;
use palette::Swatch;

/// The cells that one notch of the wheel goes.
const WHEEL_STEP: i16 = 3;

pub struct Editor {
    edited: EditedPack,
    storage: FileAndDraft,
    painter: Painter,
    search: ParSearch,
    /// A message that stays until the next key.
    notice: Option<String>,
    /// What the view follows. The mouse leaves it alone, so that the map does not slide under it.
    focus: Pos,
    camera: Camera,
    /// As of the latest frame, to tell what the mouse is on.
    window: Rect,
}

impl Editor {
    pub fn blank(context: &Context) -> Self {
        Self::new(FileAndDraft::blank(&context.store))
    }

    pub fn unnamed(context: &Context) -> Self {
        Self::new(FileAndDraft::unnamed(&context.store)).announcing_draft(context)
    }

    pub fn open(origin: &Origin, context: &Context) -> Result<Self, Error> {
        Ok(Self::new(FileAndDraft::open(origin, &context.store)?).announcing_draft(context))
    }

    pub fn recover(id: DraftId, context: &Context) -> Self {
        Self::new(FileAndDraft::recover(id, &context.store)).announcing_draft(context)
    }

    fn new((edited, storage): (EditedPack, FileAndDraft)) -> Self {
        let (painter, search) = (Painter::new(&edited), ParSearch::new(&edited));
        let (focus, camera, window) = (painter.cursor(), Camera::default(), Rect::ZERO);
        Self { edited, storage, painter, search, notice: None, focus, camera, window }
    }

    fn announcing_draft(mut self, context: &Context) -> Self {
        let undo = context.keys().label(InEditor::Undo);
        self.notice = if self.storage.is_open_elsewhere {
            Some("Another window has unsaved work on this. Each keeps its own.".to_owned())
        } else {
            self.is_modified()
                .then(|| format!("Your unsaved work is back. {undo} undoes all of it."))
        };
        self
    }

    fn is_modified(&self) -> bool {
        self.storage.is_modified(&self.edited)
    }

    /// For a change that the painter does not make itself. It ends whatever the painter was doing.
    fn change<T>(&mut self, operation: impl FnOnce(&mut EditedPack) -> T) -> T {
        let result = operation(&mut self.edited);
        self.painter.stop(self.edited.grid());
        result
    }

    fn pick(&mut self, swatch: Swatch) {
        self.painter.stop(self.edited.grid());
        match swatch {
            Swatch::Brush(tile) => self.painter.brush = tile,
            Swatch::Tool(tool) => self.painter.tool = tool,
        }
        // Whoever picks a tile means to paint it.
        if matches!((swatch, self.painter.tool), (Swatch::Brush(_), Tool::Select)) {
            self.painter.tool = Tool::Pen;
        }
    }

    /// The level. If it cannot be played yet, a notice says why.
    fn contents(&mut self) -> Option<Level> {
        let level = self.edited.playable_level();
        if let (None, Some(problem)) = (&level, self.edited.review().problems.first()) {
            self.notice = Some(format!("Not playable yet. {}", problem.words));
            self.painter.go_to_problem(&self.edited);
        }
        level
    }

    fn try_out(&mut self, mode: Mode, context: &Context) -> Request {
        let session = self.contents().map(|level| Session::for_editor(level, mode, &context.store));
        session.map_or(Request::Stay, |session| Request::open(GameScreen::new(session, context)))
    }

    fn act(&mut self, action: InEditor, context: &Context) -> Handled {
        let Self { edited, painter, notice, .. } = self;
        let tool = painter.tool;
        match action {
            InEditor::Go(direction) => *notice = painter.step(direction, edited),
            InEditor::Jump(direction) => painter.jump(direction, edited),
            InEditor::Paint => *notice = painter.paint(painter.brush, tool, edited),
            InEditor::Erase => *notice = painter.erase(edited),
            InEditor::Select => *notice = painter.paint(painter.brush, Tool::Select, edited),
            InEditor::Copy if painter.selected().is_none() => return sharing::open(self, context),
            InEditor::Copy => *notice = painter.copy(edited),
            InEditor::Turn(symmetry) => *notice = painter.transform(symmetry, edited),
            InEditor::Grow => painter.start_resizing(1),
            InEditor::Shrink => painter.start_resizing(-1),
            InEditor::ToProblem => painter.go_to_problem(edited),
            InEditor::NextTool => self.pick(Swatch::Tool(cycle(Tool::VARIANTS, tool, 1))),
            InEditor::PreviousTool => self.pick(Swatch::Tool(cycle(Tool::VARIANTS, tool, -1))),
            InEditor::Brush(tile) => self.pick(Swatch::Brush(tile)),
            InEditor::Undo => _ = self.change(EditedPack::undo),
            InEditor::Redo => _ = self.change(EditedPack::redo),
            InEditor::Resize => return forms::size(edited),
            InEditor::Describe => return forms::level(edited.sketch()),
            InEditor::ListLevels => return levels::open(self, context, |_| None),
            InEditor::OpenLevel(step) => {
                self.change(|edited| edited.open(edited.index().saturating_add_signed(step)))
            }
            InEditor::Solve => {
                if let Some(level) = self.contents() {
                    self.search.request(level, &self.edited, context.now, &*context.host);
                }
            }
            InEditor::Test => return Ok(self.try_out(Mode::Test, context)),
            InEditor::Record => return Ok(self.try_out(Mode::Opening, context)),
            InEditor::Save => return saving::save(self, || Request::Stay, context),
            InEditor::SaveAs => {
                return saving::save_as(&self.storage.suggested_path(edited), || Request::Stay);
            }
        }
        Ok(Request::Stay)
    }

    fn on_mouse(&mut self, Mouse { at, gesture }: Mouse, ui: Ui<'_>) {
        let layout @ MapLayout { map, .. } = view::arrange(self, self.window, ui);
        let Self { edited, painter, notice, .. } = self;
        let cell = map.nearest_cell(at).filter(|&pos| edited.grid().contains(pos));
        match (gesture, cell) {
            (Gesture::Press(button), Some(pos)) if map.area().contains(at) => {
                *notice = None;
                match (button, painter.tool) {
                    (Button::Left, tool) => painter.press(pos, painter.brush, tool),
                    (Button::Right, Tool::Select) => _ = painter.stop(edited.grid()),
                    (Button::Right, tool) => painter.press(pos, Tile::Floor, tool),
                }
            }
            (Gesture::Press(_), _) => {
                let swatch = view::palette(self, &layout, ui).swatch_at(at);
                swatch.into_iter().for_each(|swatch| self.pick(swatch));
            }
            (Gesture::Drag, Some(pos)) => painter.drag(pos, edited),
            (Gesture::Release, _) if painter.is_dragging() => *notice = painter.release(edited),
            (Gesture::Scroll(direction), _) => {
                painter.scroll(direction, WHEEL_STEP, edited);
                self.focus = painter.cursor();
            }
            _ => {}
        }
    }

    fn follow_search(&mut self, context: &Context) {
        let found = self.search.tick(&mut self.edited, context.now, &*context.host);
        self.notice = found.or(self.notice.take());
    }
}

fn pasted_pack(text: &str) -> Result<Pack<Sketch>, Error> {
    Pack::<Sketch>::parse(text).map_err(|error| error.in_file("the pasted level"))
}

impl Screen for Editor {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => {
                self.notice = None;
                let Some(action) = context.keys().action(key) else {
                    return Ok(Request::Pass);
                };
                // A drag that is still going on is finished first, so that the key sees its result.
                self.painter.release(&mut self.edited);
                let handled = self.act(action, context);
                self.focus = self.painter.cursor();
                return handled;
            }
            Message::Back if self.painter.stop(self.edited.grid()) || self.search.cancel() => {}
            Message::Back if self.is_modified() => return saving::leave(self, || Request::Back),
            Message::Quit if self.is_modified() => return saving::leave(self, || Request::Quit),
            Message::Help => return Ok(Request::open(help::dialog())),
            Message::Paste(text) => {
                let mut levels = pasted_pack(text)?.levels;
                if levels.len() != 1 {
                    return levels::open(self, context, |edited| {
                        PackChange::Add(levels).apply(edited)
                    });
                }
                self.change(|edited| edited.replace_with(levels.remove(0)));
                let words = "The pasted level replaced this one. That can be undone.";
                self.notice = Some(words.to_owned());
            }
            Message::Mouse(mouse) => self.on_mouse(mouse, Ui::of(context)),
            Message::Tick => self.follow_search(context),
            Message::Layout(window) => {
                let map = view::arrange(self, window, Ui::of(context)).map;
                (self.window, self.camera) = (window, map.camera());
            }
            Message::Returned(played) => {
                self.notice = self.change(|edited| edited.learn_from(played?))
            }
            Message::Store => {
                let outcome = self.storage.store_draft(&self.edited, &context.store);
                context.store.report_failure("A draft of this work", outcome);
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs {
            deadline: self.search.deadline(),
            wants_mouse: true,
            has_unstored_work: self.storage.is_draft_due(&self.edited),
            guards_quitting: self.is_modified(),
            ..Needs::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        view::draw(self, frame, ui);
    }
}
