//! What several screens draw with.

mod board;
mod chrome;
mod field;
mod form;
mod list;
mod map_layout;
mod outline;
mod overview;
mod status_bar;
mod tree;
mod ui;

pub use board::{BoardView, Camera, Fit, Mark, Placement, SpriteStrip, TILE_WIDTH};
pub use chrome::{Notice, Page, Popup, USUAL_SIZE, Wipe, beside, centred, holds};
pub use field::Field;
pub use form::Form;
pub use list::{Row, RowList, cycle, moved, progress_tag};
pub use map_layout::MapLayout;
pub use outline::{Outline, Selection, Target};
pub use overview::Overview;
pub use status_bar::{Priority, StatusBar};
pub use tree::{BracketTree, Scroll};
pub use ui::{KeyHint, Lines, Ui, elide_end, elide_start, side_by_side};
