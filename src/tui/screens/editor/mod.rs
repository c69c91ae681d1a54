//! The level editor: what its keys and its mouse do.

mod details;
mod palette;
mod popup;
mod status;
mod view;

use ratatui::prelude::*;
use strum::VariantArray;

use super::{Dialog, GameScreen, Guide};
use crate::edit::{Painter, ParSearch, SavePlan, Tool, Work};
use crate::level::{Level, Origin, Sketch};
use crate::play::{Mode, Played, Session};
use crate::sim::{Direction, Pos, Tile};
use crate::store::{DraftId, Store};
use crate::text::{self, Error};
use crate::tui::context::Context;
use crate::tui::keys::{Editing, Global, Key};
use crate::tui::mouse::{Button, Gesture, Mouse};
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::{Reply, Ui, cycle};
use details::Details;
use palette::Swatch;
use popup::{Command, Modal};
use view::View;

/// The cells that one notch of the wheel goes.
const WHEEL_STEP: usize = 3;
const ABOUT: &str = "Pick a tile and paint it with a key, or with the mouse: its left button \
    paints and its right one erases. A line, a frame or an area takes a key at each end, or one \
    drag. The shortest win from the solver or from a play-test is par. The opening is the moves \
    that replay when the level opens.";

pub struct Editor {
    work: Work,
    painter: Painter,
    search: Option<ParSearch>,
    popup: Option<Modal>,
    /// How the user asked to leave, while the popups deal with unsaved work.
    exit: Option<Request>,
    view: View,
}

impl Editor {
    pub fn blank() -> Self {
        Self::new(Work::new(None, None))
    }

    /// The latest new level that was left unsaved, or else a blank one.
    pub fn unnamed(context: &Context) -> Self {
        let latest = context.store.drafts().find(|(_, draft)| draft.path.is_none());
        latest.map_or_else(Self::blank, |(id, _)| Self::recover(id, context))
    }

    pub fn open(origin: &Origin, context: &Context) -> Result<Self, Error> {
        Ok(Self::new(Work::open(origin, &context.store)?).announcing_draft(context))
    }

    pub fn recover(id: DraftId, context: &Context) -> Self {
        Self::new(Work::recover(id, &context.store)).announcing_draft(context)
    }

    /// The cursor starts on the first fault, if there is one.
    fn new(work: Work) -> Self {
        let middle = Pos::new(work.grid().width() / 2, work.grid().height() / 2);
        let (painter, view) = (Painter::at(middle), View::default());
        let mut editor = Self { work, painter, search: None, popup: None, exit: None, view };
        let fault = editor.work.review().places().next();
        editor.go_to(fault.unwrap_or(middle));
        editor
    }

    fn announcing_draft(mut self, context: &Context) -> Self {
        let undo = context.keys().editing.label(Editing::Undo);
        let words = format!("Your unsaved work is back. {undo} undoes all of it.");
        self.view.notice = self.work.is_modified().then_some(words);
        self
    }

    /// Runs an operation on the work, and drops whatever was about the level before it.
    fn change<T>(&mut self, operation: impl FnOnce(&mut Work) -> T) -> T {
        let before = self.search.is_some().then(|| self.work.sketch().clone());
        let result = operation(&mut self.work);
        self.search.take_if(|_| before.as_ref() != Some(self.work.sketch()));
        (self.painter.stroke, self.view.is_dragging) = (None, false);
        self.painter.move_to(self.work.grid().nearest(self.painter.cursor()));
        self.view.focus = self.work.grid().nearest(self.view.focus);
        result
    }

    fn go(&mut self, direction: Direction) {
        self.go_to(self.painter.cursor().toward(direction));
    }

    fn go_to(&mut self, pos: Pos) {
        if self.work.grid().contains(pos) {
            self.view.focus = pos;
            self.painter.move_to(pos);
        }
    }

    fn go_to_problem(&mut self) {
        self.work.review().place_after(self.painter.cursor()).inspect(|&pos| self.go_to(pos));
    }

    fn pick(&mut self, swatch: Swatch) {
        self.painter.stroke = None;
        match swatch {
            Swatch::Brush(tile) => self.painter.brush = tile,
            Swatch::Tool(tool) => self.painter.tool = tool,
        }
    }

    /// The pen paints at once. A shape takes a key for each end.
    fn paint_by_key(&mut self, tile: Tile) {
        if self.painter.stroke.is_some() || !self.painter.begin(tile).is_shape() {
            self.end_stroke();
        }
    }

    fn end_stroke(&mut self) {
        let stroke = self.painter.stroke.take();
        self.view.notice = self.change(|work| work.paint(&stroke?));
    }

    /// The level, or else a word on why it cannot be played yet.
    fn playable(&mut self) -> Option<Level> {
        let level = self.work.playable();
        if let (None, Some(problem)) = (&level, self.work.review().problems.first()) {
            self.view.notice = Some(format!("Not playable yet. {}", problem.words));
            self.go_to_problem();
        }
        level
    }

    fn try_out(&mut self, mode: Mode, context: &Context) -> Request {
        let session = self.playable().map(|level| Session::trial(level, mode, &context.store));
        session.map_or(Request::Stay, |session| Request::open(GameScreen::new(session, context)))
    }

    fn act(&mut self, action: Editing, context: &Context) -> Request {
        match action {
            Editing::Go(direction) => self.go(direction),
            Editing::Paint => self.paint_by_key(self.painter.brush),
            Editing::Erase => self.paint_by_key(Tile::Floor),
            Editing::NextTool => {
                self.pick(Swatch::Tool(cycle(Tool::VARIANTS, self.painter.tool, 1)))
            }
            Editing::Brush(tile) => self.pick(Swatch::Brush(tile)),
            Editing::Undo => _ = self.change(Work::undo),
            Editing::Redo => _ = self.change(Work::redo),
            Editing::Resize => self.popup = Some(Modal::size(&self.work)),
            Editing::Describe => {
                self.popup = Some(Modal::Details(Details::of(self.work.sketch()).into()))
            }
            Editing::ToProblem => self.go_to_problem(),
            Editing::Solve => {
                self.search = self.playable().map(|level| ParSearch::start(level, context.waker()))
            }
            Editing::Test => return self.try_out(Mode::Test, context),
            Editing::Record => return self.try_out(Mode::Opening, context),
            Editing::Save => return self.obey(Command::Save, &context.store),
            Editing::SaveAs => self.popup = Some(Modal::path(&self.work.suggested_path())),
        }
        Request::Stay
    }

    fn obey(&mut self, command: Command, store: &Store) -> Request {
        let result = self.run(command, store);
        match (result, self.exit.take_if(|_| self.popup.is_none())) {
            (Ok(()), exit) => exit.unwrap_or(Request::Stay),
            (Err(error), _) => Request::open(Dialog::new(error)),
        }
    }

    /// A command that needs another answer opens a popup for it.
    fn run(&mut self, command: Command, store: &Store) -> Result<(), Error> {
        match command {
            Command::Resize((columns, rows)) => {
                self.view.notice = self.change(|work| work.resize(columns, rows))
            }
            Command::Change(next) => _ = self.change(|work| work.change_to(next)),
            Command::Save if self.work.is_saved() => {
                self.view.notice = Some("There are no changes to save.".to_owned())
            }
            Command::Save => match self.work.file() {
                Some(file) => self.run(Command::SaveTo(file.clone()), store)?,
                None => self.popup = Some(Modal::path(&self.work.suggested_path())),
            },
            Command::AskForPath(suggestion) => self.popup = Some(Modal::path(&suggestion)),
            Command::SaveTo(file) => match SavePlan::new(&self.work, &file, store) {
                SavePlan { contents: Some(text), warnings, .. } if warnings.is_empty() => {
                    self.run(Command::Write(file, text), store)?
                }
                plan => self.popup = Some(Modal::before_saving(plan, file)),
            },
            Command::Write(file, text) => {
                self.view.notice = Some(self.change(|work| work.save(file, &text, store))?)
            }
            Command::KeepDraft => self.work.keep_draft(store)?,
            Command::Discard => self.work.discard(),
        }
        Ok(())
    }

    fn leave(&mut self, exit: Request) -> Request {
        if !self.work.is_modified() {
            return exit;
        }
        (self.popup, self.exit) = (Some(Modal::before_leaving(&self.work)), Some(exit));
        Request::Stay
    }
}

impl Screen for Editor {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        self.view.notice = None;
        let keys = context.keys();
        if let Some(popup) = &mut self.popup {
            match popup.on_key(key, keys, &self.work) {
                Reply::Typing => {}
                Reply::Pass => return Request::Pass,
                Reply::Cancelled => (self.popup, self.exit) = (None, None),
                Reply::Accepted(command) => {
                    self.popup = None;
                    return self.obey(command, &context.store);
                }
            }
            return Request::Stay;
        }
        match (keys.editing.action(key), keys.global.action(key)) {
            (Some(action), _) => self.act(action, context),
            (_, Some(Global::Back)) if self.painter.stroke.take().is_some() => Request::Stay,
            (_, Some(Global::Back)) if self.search.take().is_some() => Request::Stay,
            (_, Some(Global::Back)) => self.leave(Request::Back),
            (_, Some(Global::Quit)) => self.leave(Request::Quit),
            (_, Some(Global::Help)) => {
                let keys = keys.editing.described().collect();
                Request::open(Dialog::new(Guide { about: ABOUT, keys }))
            }
            _ => Request::Pass,
        }
    }

    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        match (&mut self.popup, Sketch::parse(&text::normalise(text))) {
            (Some(popup), _) => popup.on_paste(text),
            (None, Ok(pasted)) => {
                self.change(|work| work.change_to(pasted));
                let words = "The pasted level replaced this one. That can be undone.";
                self.view.notice = Some(words.to_owned());
            }
            (None, Err(error)) => {
                return Request::open(Dialog::new(error.in_file("the pasted level")));
            }
        }
        Request::Stay
    }

    fn wants_mouse(&self) -> bool {
        self.popup.is_none()
    }

    fn on_mouse(&mut self, Mouse { at, gesture }: Mouse) {
        let cell =
            self.view.placement.nearest_cell(at).filter(|&pos| self.work.grid().contains(pos));
        match (gesture, cell) {
            _ if !self.wants_mouse() => {}
            (Gesture::Press(button), Some(pos)) if self.view.placement.area().contains(at) => {
                (self.view.notice, self.view.is_dragging) = (None, true);
                self.painter.move_to(pos);
                self.painter.begin(if button == Button::Left {
                    self.painter.brush
                } else {
                    Tile::Floor
                });
            }
            (Gesture::Press(_), _) => _ = self.view.swatch_at(at).map(|swatch| self.pick(swatch)),
            (Gesture::Drag, Some(pos)) if self.view.is_dragging => self.painter.move_to(pos),
            (Gesture::Release, _) if self.view.is_dragging => self.end_stroke(),
            (Gesture::Scroll(direction), _) => (0..WHEEL_STEP).for_each(|_| self.go(direction)),
            _ => {}
        }
    }

    fn tick(&mut self, _context: &Context) {
        if let Some(found) = self.search.as_ref().and_then(|search| search.finish(&mut self.work)) {
            (self.search, self.view.notice) = (None, Some(found));
        }
    }

    fn on_return(&mut self, played: Option<&Played>, _context: &Context) {
        self.view.notice = self.change(|work| work.learn_from(played?));
    }

    fn has_unstored_work(&self) -> bool {
        self.work.is_draft_due()
    }

    fn store_work(&mut self, store: &Store) {
        store.report_failure("A draft of this level", self.work.keep_draft(store));
    }

    /// Another editor may have taken the draft since it was stored.
    fn close(mut self: Box<Self>, store: &Store) -> Option<Played> {
        if self.work.is_modified() {
            store.report_failure("Your unsaved work", self.work.keep_draft(store));
        }
        None
    }

    fn guards_quitting(&self) -> bool {
        self.work.is_modified()
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let activity = self.search.as_ref().map(|_| "Searching for the shortest win…");
        self.view.draw(frame, ui, &self.work, &self.painter, activity);
        self.popup.as_ref().inspect(|popup| popup.draw(frame, ui));
    }
}
