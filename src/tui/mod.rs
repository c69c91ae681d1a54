//! The screen: a stack of screens that turn events into state, and a loop that paints it.

mod app;
mod event_loop;
mod job;
mod keys;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use event_loop::run;
pub use screen::{Context, LastGame, Screen};
pub use screens::{
    BracketScreen, CreaseScreen, EntryForm, GameScreen, Picker, Shelf, Speed, Title, brackets,
};
pub use theme::Themes;
