//! Opens whatever was pasted: a level, a code, a pack, a recording, or a file dropped on the
//! window.

use super::{ArcadeReplay, Dialog, GameScreen, Loading, Picker, Shelf};
use crate::level::{Origin, Script, has_level};
use crate::play::Session;
use crate::playable::Playable;
use crate::text::{self, Error, Fault};
use crate::tui::context::Context;
use crate::tui::keys::Play;
use crate::tui::screen::Request;

/// No longer text is tried as a path.
const LONGEST_PATH: usize = 4096;

/// For a screen that has no other use for a paste.
pub fn open_pasted(text: &str, context: &Context) -> Request {
    open_if_level(text, context).unwrap_or_else(|| {
        let remedy = "paste a map with a border of `#`, or a code that starts with `beast1:`. \
            A move list goes into a game";
        let fault = Fault::new("the pasted text is not a level, a code or a pack", remedy);
        Request::open(Dialog::new(Error::from(fault)))
    })
}

/// Nothing, if the text is not meant as something to open.
pub fn open_if_level(text: &str, context: &Context) -> Option<Request> {
    let origin = if has_level(text) {
        Origin::Pasted(text.into())
    } else {
        let path = (text.len() <= LONGEST_PATH).then(|| text::typed_path(text))?;
        Origin::File(Some(path).filter(|path| path.is_absolute() && is_ordinary(path))?)
    };
    Some(open(origin, context).unwrap_or_else(|error| Request::open(Dialog::new(error))))
}

fn is_ordinary(path: &std::path::Path) -> bool {
    path.is_file() || path.is_dir()
}

fn open(origin: Origin, context: &Context) -> Result<Request, Error> {
    if let Some(pack) = origin.pack()? {
        return Picker::new(Shelf::of_pack(&origin, pack), &context.store).map(Request::open);
    }
    let source = origin.clone();
    Ok(Request::Open(Loading::screen(
        context,
        move || Playable::load(&source),
        move |playable, context| match playable {
            Playable::Arcade(reel) => Box::new(ArcadeReplay::new(*reel, context)),
            Playable::Level(level) => {
                let share = context.keys().play.label(Play::Share);
                let keeping = format!("Pasted. {share} can keep it among your levels.");
                let notice = level.remarks().or(origin.path().is_none().then_some(keeping));
                let session = Session::new(*level, origin, Script::Own, &context.store);
                Box::new(GameScreen::new(session, context).saying(notice))
            }
        },
    )))
}
