//! A turn-based game as its player knows it, with no screen in it.

mod coach;
mod session;

pub use coach::{Coach, Wanted};
pub use session::{Mode, Played, Session, Start};
