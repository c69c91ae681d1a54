//! The boxes that the editor opens over the map.

use ratatui::prelude::*;

use super::Editor;
use super::details::Details;
use super::saving::{Decision, Then, level_path};
use crate::level::{SHORTEST_SIDE, Sketch, parse_size};
use crate::sim::{Grid, Tile};
use crate::text::{Fault, count};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::screen::Request;
use crate::tui::widgets::{Prompt, Question, Reply, Ui};

pub enum Modal {
    Size(Prompt),
    Details(Box<Details>),
    Path(Prompt, Then),
    Warning(Question<Decision>, Then),
}

impl Modal {
    pub fn size(sketch: &Sketch) -> Self {
        let question = "Columns and rows, with the border. The right and bottom walls move.";
        let grid = sketch.map.grid();
        Self::Size(Prompt::new("Resize", question).proposing(&format!(
            "{}x{}",
            grid.width(),
            grid.height()
        )))
    }

    pub fn on_paste(&mut self, text: &str) {
        match self {
            Self::Size(prompt) | Self::Path(prompt, _) => prompt.on_paste(text),
            Self::Details(details) => details.on_paste(text),
            Self::Warning(..) => {}
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        match self {
            Self::Size(prompt) | Self::Path(prompt, _) => prompt.draw(frame, ui),
            Self::Details(details) => details.draw(frame, ui),
            Self::Warning(question, _) => question.draw(frame, ui),
        }
    }
}

impl Editor {
    fn resize(&mut self, columns: u16, rows: u16) {
        let pieces = |grid: &Grid| {
            grid.cells().filter(|(_, tile)| !matches!(tile, Tile::Floor | Tile::Wall)).count()
        };
        let before = pieces(self.grid());
        self.change_to(self.sketch().with_map(self.sketch().map.resized(columns, rows)));
        let lost = before - pieces(self.grid());
        self.notice =
            (lost > 0).then(|| format!("That cut off {}. It can be undone.", count(lost, "piece")));
    }

    /// Puts the popup back unless the key ends it.
    pub(super) fn answer(&mut self, mut popup: Modal, key: Key, context: &Context) -> Request {
        let (keys, store) = (context.keys(), &context.store);

        let reply = match &mut popup {
            Modal::Size(prompt) => {
                let size = |typed: &str| {
                    Ok(parse_size(typed, SHORTEST_SIDE)
                        .map_err(|remedy| Fault::new("that is not a size", remedy))?)
                };
                prompt.on_key(key, keys, size).map(|(columns, rows)| {
                    self.resize(columns, rows);
                    Request::Stay
                })
            }
            Modal::Details(details) => details.on_key(key, keys, self.sketch()).map(|next| {
                self.change_to(next);
                Request::Stay
            }),
            Modal::Path(prompt, then) => {
                prompt.on_key(key, keys, level_path).map(|path| self.save_as(&path, *then, store))
            }
            Modal::Warning(question, then) => {
                question.on_key(key, keys).map(|decision| self.decide(decision, *then, store))
            }
        };
        let request = match reply {
            Reply::Accepted(request) => return request,
            Reply::Cancelled => return Request::Stay,
            Reply::Typing => Request::Stay,
            Reply::Pass => Request::Pass,
        };
        self.popup = Some(popup);
        request
    }
}
