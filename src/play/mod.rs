//! A turn-based game as its player knows it, with no screen in it.

mod campaign;
mod coach;
mod session;

pub use campaign::{Campaign, Milestone, Tally};
pub use coach::{Advice, Coach, Wanted};
pub use session::{Mode, Played, Session, Start};
