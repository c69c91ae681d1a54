//! A turn-based game as its player knows it, with no screen in it.

mod campaign;
mod coach;
mod session;
mod study;

pub use campaign::{Campaign, Milestone, Tally};
pub use coach::{Advice, Coach, Wanted};
pub use session::{Mode, Played, Reload, Session, Start};
pub use study::{Course, Fork, Study};
