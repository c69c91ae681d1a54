//! Opens the screens that others ask for by name, so that screens do not import each other in
//! circles.

use super::known::{copy_game, daily_game, deal};
use super::{ArcadeReplay, BackupScreen, Daily, Editor, GameScreen, Loading, Picker};
use crate::base::text::WrongContents;
use crate::model::play::Session;
use crate::model::source::{Address, Contents, Opened, Script};
use crate::model::store::Backup;
use crate::search::generator::daily::DailyRoom;
use crate::ui::prelude::*;

pub fn follow(link: Link, context: &Context) -> Handled {
    match link {
        Link::Editor(origin) => Editor::open(&origin, context).map(Request::open),
        Link::Calendar(won) => Ok(Request::replace(Daily::new(won, context))),
        Link::Paste(text) => open_pasted(&text, context),
    }
}

fn open_pasted(text: &str, context: &Context) -> Handled {
    let files = &context.store.files;
    if let Some(path) = files.dropped(text).filter(|path| Backup::is_at(path, files)) {
        return Ok(Request::open(BackupScreen::new(Some(path))));
    }
    let origin = match Address::parse(text).transpose()? {
        Some(Address::Code(code)) => Origin::Pasted(code.into()),
        Some(Address::Daily { date, kind }) => {
            return Ok(open_daily(
                DailyRoom { date: date.unwrap_or(context.today()), kind },
                context,
            ));
        }
        Some(Address::Campaign(builtin)) => {
            let session =
                Session::resume_or_new(builtin.load()?, Origin::Builtin(builtin), &context.store);
            let session = session.followed_by(builtin.following().map(Origin::Builtin));
            return Ok(Request::open(GameScreen::new(session, context)));
        }
        None => Origin::of_paste(text, &context.store.files).ok_or_else(|| {
            let remedy = "paste a map with a border of `#`, a link, or a code such as `beast1:…`. \
                A move list goes into a game";
            WrongContents.fault("the pasted text is not a level, a code or a pack", remedy)
        })?,
    };
    let job = context.start(JobRequest::OpenAny(origin.clone()), JobAnswer::try_as_opened);
    let open = |pasted: Result<_, _>, context: &Context| show(pasted?, origin, context);
    Ok(Request::Open(Loading::screen(context, job, open)))
}

fn open_daily(room: DailyRoom, context: &Context) -> Request {
    Request::Open(Loading::screen(context, deal(room, context), move |level, context| {
        Ok(Request::replace(daily_game(room, level?, context)))
    }))
}

fn show(pasted: Opened, origin: Origin, context: &Context) -> Handled {
    Ok(match pasted {
        Opened::Pack(pack) => Request::replace(Picker::of_pack(&origin, pack, context)?),
        Opened::One(Contents::Arcade(recorded)) => {
            Request::replace(ArcadeReplay::new(*recorded, context))
        }
        Opened::One(Contents::Level(level)) if origin.path().is_none() => {
            Request::Replace(copy_game(*level, origin, context))
        }
        Opened::One(Contents::Level(level)) => {
            let session = Session::new(*level, origin, Script::Own, &context.store);
            Request::replace(GameScreen::new(session, context))
        }
    })
}
