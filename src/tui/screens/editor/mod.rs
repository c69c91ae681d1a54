//! The level editor: its state, and where its events go.

mod details;

mod painting;
mod palette;
mod popup;
mod saving;
mod stroke;
mod timeline;
mod trial;
mod view;
mod ways_in;

use ratatui::prelude::*;

use super::{Dialog, Guide};
use crate::job::Job;
use crate::level::{Problem, Sketch};
use crate::play::{Mode, Played};
use crate::sim::{Grid, Pos, Tile};
use crate::solver::Answer;
use crate::store::{DraftId, LevelFile, Store};
use crate::text;
use crate::tui::context::Context;
use crate::tui::keys::{Editing, Global, Key};
use crate::tui::mouse::Mouse;
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::{Camera, Placement, Ui};
use details::Details;
use painting::Swatch;
use popup::Modal;
use saving::{Decision, Then};
use stroke::{Stroke, Tool};
use timeline::Timeline;

const MOST_PROBLEMS: usize = 100;
const ABOUT: &str = "Pick a tile and paint it with a key, or with the mouse: its left button \
    paints and its right one erases. A line, a frame or an area takes a key at each end, or one \
    drag. The shortest win from the solver or from a play-test is par. The opening is the moves \
    that replay when the level opens.";

pub struct Editor {
    timeline: Timeline,
    review: Review,
    /// The level as it was opened or last saved.
    saved: Sketch,
    file: Option<LevelFile>,
    draft: DraftId,
    is_unstored: bool,
    cursor: Pos,
    /// What the view follows: the cursor, unless the mouse moved that.
    focus: Pos,
    brush: Tile,
    tool: Tool,
    stroke: Option<Stroke>,
    is_dragging: bool,
    popup: Option<Modal>,
    search: Option<Job<Answer>>,
    /// A message that stays until the next key.
    notice: Option<String>,
    camera: Camera,
    /// Where the map and the palette were last drawn, for the mouse.
    placement: Placement,
    swatches: Vec<(Rect, Swatch)>,
}

/// What is worked out after each change, and not for each frame.
struct Review {
    problems: Vec<Problem>,
    par: Option<usize>,
    is_modified: bool,
}

impl Review {
    fn of(sketch: &Sketch, saved: &Sketch) -> Self {
        let problems = sketch.problems(MOST_PROBLEMS);
        let has_par =
            !problems.iter().any(|problem| problem.is_fatal) && !sketch.has_stale_solution();
        let par = sketch.solution.as_ref().filter(|_| has_par).map(Vec::len);
        Self { problems, par, is_modified: sketch != saved }
    }
}

impl Editor {
    /// The cursor starts on the first fault, if there is one.
    fn new(sketch: Sketch, file: Option<LevelFile>) -> Self {
        let (review, grid) = (Review::of(&sketch, &sketch), sketch.map.grid());
        let middle = Pos::new(grid.width() / 2, grid.height() / 2);
        let cursor = review.problems.iter().find_map(|problem| problem.at).unwrap_or(middle);
        Self {
            review,
            saved: sketch.clone(),
            timeline: Timeline::new(sketch),
            draft: DraftId::of(file.as_ref()),
            file,
            is_unstored: false,
            cursor,
            focus: cursor,
            brush: Tile::Wall,
            tool: Tool::Pen,
            stroke: None,
            is_dragging: false,
            popup: None,

            search: None,
            notice: None,
            camera: Camera::default(),
            placement: Placement::default(),
            swatches: Vec::new(),
        }
    }

    fn sketch(&self) -> &Sketch {
        self.timeline.present()
    }

    fn grid(&self) -> &Grid {
        self.sketch().map.grid()
    }

    /// The level as it is played and saved. A solution that stopped winning is kept until then,
    /// because the next change may make it win again.
    fn finished(&self) -> Sketch {
        let sketch = self.sketch().clone();
        if sketch.has_stale_solution() { Sketch { solution: None, ..sketch } } else { sketch }
    }

    fn title(&self) -> String {
        let name = self.sketch().name.clone().or_else(|| self.file.as_ref().map(LevelFile::name));
        name.unwrap_or_else(|| "Untitled".to_owned())
    }

    fn change_to(&mut self, next: Sketch) {
        self.travel(|timeline| timeline.advance(next));
    }

    /// Every change to the level goes through here.
    fn travel(&mut self, step: impl FnOnce(&mut Timeline) -> bool) {
        (self.stroke, self.is_dragging) = (None, false);
        if step(&mut self.timeline) {
            self.review = Review::of(self.sketch(), &self.saved);
            (self.search, self.is_unstored) = (None, true);
            (self.cursor, self.focus) =
                (self.grid().nearest(self.cursor), self.grid().nearest(self.focus));
        }
    }

    /// To the next problem that has a cell, going round.
    fn go_to_problem(&mut self) {
        let places = self.review.problems.iter().filter_map(|problem| problem.at);
        let next = places.clone().skip_while(|&pos| pos != self.cursor).nth(1);
        if let Some(pos) = next.or_else(|| places.clone().next()) {
            self.go_to(pos);
        }
    }

    fn act(&mut self, action: Editing, context: &Context) -> Request {
        match action {
            Editing::Go(direction) => self.go(direction),
            Editing::Paint => self.paint_by_key(self.brush),
            Editing::Erase => self.paint_by_key(Tile::Floor),
            Editing::NextTool => self.next_tool(),
            Editing::Brush(tile) => self.pick(Swatch::Brush(tile)),
            Editing::Undo => self.travel(Timeline::undo),
            Editing::Redo => self.travel(Timeline::redo),
            Editing::Resize => self.popup = Some(Modal::size(self.sketch())),
            Editing::Describe => {
                self.popup = Some(Modal::Details(Details::of(self.sketch()).into()))
            }
            Editing::ToProblem => self.go_to_problem(),
            Editing::Solve => self.start_search(context),
            Editing::Test => return self.try_out(Mode::Test, context),
            Editing::Record => return self.try_out(Mode::Opening, context),
            Editing::Save => return self.decide(Decision::Save, Then::Stay, &context.store),
            Editing::SaveAs => {
                return self.decide(
                    Decision::SaveAs(self.suggested_path()),
                    Then::Stay,
                    &context.store,
                );
            }
        }
        Request::Stay
    }
}

impl Screen for Editor {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        self.notice = None;
        if let Some(popup) = self.popup.take() {
            return self.answer(popup, key, context);
        }
        let keys = context.keys();
        match (keys.editing.action(key), keys.global.action(key)) {
            (Some(action), _) => self.act(action, context),
            (_, Some(Global::Back))
                if self.stroke.take().is_some() || self.search.take().is_some() =>
            {
                Request::Stay
            }
            (_, Some(Global::Back)) => self.leave(Then::Back),
            (_, Some(Global::Quit)) => self.leave(Then::Quit),
            (_, Some(Global::Help)) => Request::open(Dialog::new(Guide {
                about: ABOUT,
                keys: keys.editing.described().collect(),
            })),
            _ => Request::Pass,
        }
    }

    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        match (&mut self.popup, Sketch::parse(&text::normalise(text))) {
            (Some(popup), _) => popup.on_paste(text),
            (None, Ok(pasted)) => {
                self.change_to(pasted);
                self.notice =
                    Some("The pasted level replaced this one. That can be undone.".to_owned());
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

    fn on_mouse(&mut self, mouse: Mouse) {
        if self.wants_mouse() {
            self.paint_by_mouse(mouse);
        }
    }

    fn tick(&mut self, _context: &Context) {
        self.finish_search();
    }

    fn on_return(&mut self, played: Option<&Played>, _context: &Context) {
        played.inspect(|played| self.learn_from(played));
    }

    fn has_unstored_work(&self) -> bool {
        self.is_unstored
    }

    fn store_work(&mut self, store: &Store) {
        store.report_failure("A draft of this level", self.keep_draft(store));
    }

    /// Another editor may have taken the draft since it was stored.
    fn close(self: Box<Self>, store: &Store) -> Option<Played> {
        if self.review.is_modified {
            store.report_failure(
                "Your unsaved work",
                store.keep_draft(self.draft, self.as_draft().as_ref()),
            );
        }
        None
    }

    fn guards_quitting(&self) -> bool {
        self.review.is_modified
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.draw_all(frame, ui);
    }
}
