//! One module a screen.

mod bracket;
mod crease;
mod dialog;
mod game;
mod help;
mod picker;
mod random;
mod title;

pub use bracket::{BracketScreen, EntryForm};
pub use crease::CreaseScreen;
pub use dialog::Dialog;
pub use game::{GameScreen, Speed};
pub use help::{Guide, Help};
pub use picker::{Picker, Shelf, brackets};
pub use random::RandomLevel;
pub use title::Title;
