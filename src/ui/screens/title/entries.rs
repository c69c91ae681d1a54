//! What the title menu offers.

use super::Title;
use crate::base::chance::fresh_seed;
use crate::model::play::Session;
use crate::model::store::{StoredGame, Unfinished};
use crate::rules::arcade::Letter;
use crate::search::generator::daily::DailyRoom;
use crate::ui::prelude::*;
use crate::ui::screens::known::deal;
use crate::ui::screens::{
    BackupScreen, Collection, CreaseScreen, Daily, GameScreen, Loading, Lobby, Picker, RandomLevel,
    SettingsScreen, brackets, editor_files, rules_help,
};

/// A label, what it is for, and what choosing it does.
pub type MenuEntry = (&'static str, &'static str, fn(&mut Title, &Context) -> Handled);

/// The first is on offer only while there is an unfinished game, and the last not in a browser.
pub const MAIN: &[MenuEntry] = &[
    ("Continue", "", |_, context| Ok(resume(context).map_or(Request::Stay, Request::Open))),
    ("Campaign", "Puzzles, starting with lessons in the game", |_, context| {
        browse(Collection::Builtins, context)
    }),
    ("Arcade", "The real-time game of 1984, for one or two", |_, context| {
        Lobby::open(Letter::default(), context)
    }),
    (DAILY_LABEL, "A room and a twist for everyone, new each day", |_, context| {
        Ok(Request::open(Daily::new(DailyRoom::plain(context.today()), context)))
    }),
    ("Random level", "Rooms and fields that can always be won", |_, _| {
        Ok(Request::open(RandomLevel::new(fresh_seed())))
    }),
    ("Settings", "The look, the speed and the keys", |_, context| {
        Ok(Request::open(SettingsScreen::new(context)))
    }),
    (MORE_LABEL, "Your files, the editor, Bracket and Crease", |title, _| {
        (title.shows_more, title.selected) = (true, 0);
        Ok(Request::Stay)
    }),
    ("Quit", "Back to the shell", |_, _| Ok(Request::Quit)),
];

pub const DAILY_LABEL: &str = "Daily";
pub const MORE_LABEL: &str = "More…";

pub const MORE: &[MenuEntry] = &[
    ("Open a file", "Your own levels and packs", |_, context| {
        if context.host.is_browser() {
            context.host.pick_file();
            return Ok(Request::Stay);
        }
        browse(Collection::Folder(context.store.files.absolute(".".as_ref())), context)
    }),
    ("Your levels", "Pasted and random ones that you played", |_, context| {
        browse(Collection::Kept, context)
    }),
    ("Recordings", "The games that you saved", |_, context| {
        browse(Collection::Recordings, context)
    }),
    ("Editor", "Draw a level of your own", |_, context| Ok(Request::Open(editor_files(context)))),
    ("Bracket", "Run a knockout tournament", |_, context| Ok(Request::Open(brackets(context)))),
    ("Crease", "Fold a strip of numbers", |_, context| {
        Ok(Request::open(CreaseScreen::resume(context)))
    }),
    ("Backup", "Move your progress to another computer", |_, _| {
        Ok(Request::open(BackupScreen::new(None)))
    }),
    ("Help", "The rules and the keys", |_, _| Ok(Request::open(rules_help(None)))),
];

/// The latest unfinished game.
pub fn resume(context: &Context) -> Option<Box<dyn Screen>> {
    Some(match context.store.latest_unfinished()? {
        Unfinished::Level(stored) => match stored.unverified_daily {
            Some(room) => Loading::screen(context, deal(room, context), move |level, context| {
                let daily = (level?.fingerprint() == stored.level.fingerprint()).then_some(room);
                Ok(Request::Replace(resumed(StoredGame { daily, ..*stored }, context)))
            }),
            None => resumed(*stored, context),
        },
        Unfinished::Arcade(game) => Lobby::resume(*game, context),
    })
}

fn resumed(stored: StoredGame, context: &Context) -> Box<dyn Screen> {
    let session = match (stored.daily, Session::resume(stored, &context.store)) {
        (Some(room), session) => session.for_daily_room(room, context.wall_clock()),
        (None, session) => session,
    };
    Box::new(GameScreen::new(session, context))
}

/// What [`resume`] would open, in a few words.
pub fn unfinished(context: &Context) -> Option<String> {
    Some(match context.store.latest_unfinished()? {
        Unfinished::Level(stored) => {
            format!("{}, turn {}", stored.origin.title(&stored.level), stored.history.turn)
        }
        Unfinished::Arcade(game) => {
            format!("Arcade {}, level {}", game.setup.letter, game.level())
        }
    })
}

fn browse(collection: Collection, context: &Context) -> Handled {
    Picker::new(collection, context).map(Request::open)
}
