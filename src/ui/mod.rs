//! The screens: they turn events into state, and draw it. They know nothing of the terminal.

pub mod app;
mod context;
mod effects;
pub mod event;

#[cfg(any(test, fuzzing))]
mod fuzz;

mod held;
pub mod host;
mod input_mode;
pub mod keys;
mod notices;
mod popups;
mod prelude;
mod replay_controls;
mod screen;
mod screens;
mod settings;
pub mod sound;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod widgets;

pub use context::Context;
#[cfg(any(test, fuzzing))]
pub use fuzz::fuzz;
pub use screen::Screen;
pub use screens::{
    Arcade, ArcadeReplay, BracketScreen, CreaseScreen, Editor, EntryForm, GameScreen, Lobby,
    Picker, Title, brackets, copy_game, resume,
};
pub use settings::Speed;
