//! What the title menu offers.

use std::env;

use crate::arcade::Letter;
use crate::chance::fresh_seed;
use crate::play::Session;
use crate::store::Unfinished;
use crate::tui::context::Context;
use crate::tui::screen::{Request, Screen};
use crate::tui::screens::{
    Arcade, CreaseScreen, Dialog, GameScreen, Help, Lobby, Picker, RandomLevel, SettingsScreen,
    Shelf, brackets, workshop,
};

pub struct Entry {
    pub label: &'static str,
    pub purpose: &'static str,
    pub choose: fn(&Context) -> Request,
}

/// The first is on offer only while there is an unfinished game.
pub const ENTRIES: &[Entry] = &[
    Entry {
        label: "Continue",
        purpose: "",
        choose: |context| resume(context).map_or(Request::Stay, Request::Open),
    },
    Entry {
        label: "Play",
        purpose: "The campaign, which starts by teaching the game",
        choose: |context| browse(Shelf::Builtins, context),
    },
    Entry {
        label: "Random level",
        purpose: "A new one that can always be won",
        choose: |_| Request::open(RandomLevel::new(fresh_seed())),
    },
    Entry {
        label: "Open a file",
        purpose: "Your own levels and packs",
        choose: |context| {
            browse(Shelf::Folder(env::current_dir().unwrap_or_else(|_| "/".into())), context)
        },
    },
    Entry {
        label: "Recordings",
        purpose: "The games that you saved",
        choose: |context| browse(Shelf::Recordings, context),
    },
    Entry {
        label: "Arcade",
        purpose: "The real-time game of 1984, for one or two",
        choose: |context| Lobby::open(Letter::default(), context),
    },
    Entry {
        label: "Editor",
        purpose: "Draw a level of your own",
        choose: |context| Request::Open(workshop(context)),
    },
    Entry {
        label: "Bracket",
        purpose: "Run a knockout tournament",
        choose: |context| Request::Open(brackets(context)),
    },
    Entry {
        label: "Crease",
        purpose: "Fold a strip of numbers",
        choose: |context| Request::open(CreaseScreen::dealt(fresh_seed(), context)),
    },
    Entry {
        label: "Settings",
        purpose: "The look, the speed and the keys",
        choose: |_| Request::open(SettingsScreen::default()),
    },
    Entry {
        label: "Help",
        purpose: "The keys and the rules",
        choose: |_| Request::open(Dialog::new(Help::default())),
    },
    Entry { label: "Quit", purpose: "Back to the shell", choose: |_| Request::Quit },
];

/// The latest unfinished game.
pub fn resume(context: &Context) -> Option<Box<dyn Screen>> {
    Some(match context.store.latest_unfinished()? {
        Unfinished::Level(saved) => {
            Box::new(GameScreen::new(Session::resume(*saved, &context.store), context))
        }
        Unfinished::Arcade(reel) => Box::new(Arcade::new(*reel)),
    })
}

/// What [`resume`] would open, in a few words.
pub fn unfinished(context: &Context) -> Option<String> {
    Some(match context.store.latest_unfinished()? {
        Unfinished::Level(saved) => {
            format!("{}, turn {}", saved.origin.title(&saved.level), saved.history.turn)
        }
        Unfinished::Arcade(reel) => {
            format!("Arcade {}, level {}", reel.recording().setup.letter, reel.game().level())
        }
    })
}

fn browse(shelf: Shelf, context: &Context) -> Request {
    match Picker::new(shelf, &context.store) {
        Ok(picker) => Request::open(picker),
        Err(error) => Request::open(Dialog::new(error)),
    }
}
