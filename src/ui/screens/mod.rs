//! One module a screen.

mod arcade;
mod backup;
mod bracket;
mod chapter_card;
mod crease;
mod daily;
mod editor;
mod finale;
mod game;
mod help;
mod known;
mod links;
mod loading;
mod picker;
mod race;
mod random;
mod settings;
mod share;
mod streak;
mod title;

pub use arcade::{Arcade, ArcadeReplay, Lobby};
use backup::BackupScreen;
pub use bracket::{BracketScreen, EntryForm};
pub use crease::CreaseScreen;
pub use daily::Daily;
pub use editor::Editor;
pub use game::GameScreen;
pub use help::rules_help;
pub use known::copy_game;
pub use links::follow;
pub use loading::Loading;
pub use picker::{Collection, Picker, brackets, editor_files};
pub use random::RandomLevel;
pub use settings::SettingsScreen;
use share::Share;
pub use title::{Title, resume};
