//! A turn-based game as its player knows it, with no screen in it.

mod arcade;
mod campaign;
mod coach;
mod crease;
mod organiser;
mod session;
mod study;

pub use arcade::ArcadeSession;
pub use campaign::{Campaign, Milestone, Tally};
pub use coach::{Advice, Coach, Wanted};
pub use crease::CreaseGame;
pub use organiser::{Attempt, Organiser, Warning};
pub use session::{Mode, Played, Reload, Session, Start};
pub use study::{Course, Fork, Study};
