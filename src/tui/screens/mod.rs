//! One module a screen.

mod dialog;
mod game;
mod help;
mod picker;
mod title;

pub use dialog::Dialog;
pub use game::{GameScreen, Speed};
pub use help::Help;
pub use picker::{Picker, Shelf};
pub use title::Title;
