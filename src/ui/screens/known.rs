//! Opens a daily room, and a level that came with no file as the one that the player has.

use super::{GameScreen, Loading};
use crate::model::play::Session;
use crate::model::source::Script;
use crate::rules::level::Level;
use crate::search::generator::daily::DailyRoom;
use crate::ui::prelude::*;

pub fn deal(room: DailyRoom, context: &Context) -> Job<Result<Level, Error>> {
    context.start(JobRequest::DailyRoom(room), JobAnswer::try_as_level)
}

/// Goes on with an unfinished game of `room`, whose level is `level`, or starts one.
pub fn daily_game(room: DailyRoom, level: Level, context: &Context) -> GameScreen {
    let origin = Origin::Memory(level.clone().into());
    let session = Session::resume_or_new(level, origin, &context.store);
    GameScreen::new(session.for_daily_room(room, context.wall_clock()), context)
}

/// A game of `copy`. If its map is that of a daily room, of a campaign level or of one of the
/// player's own, it is a game of that level, with the moves and the challenge that `copy` brings.
pub fn copy_game(copy: Level, origin: Origin, context: &Context) -> Box<dyn Screen> {
    let Some(room) = context.store.likely_daily_room(&copy) else {
        return Box::new(known_or_new(copy, origin, context));
    };
    Loading::screen(context, deal(room, context), move |level, context| {
        let level = level?;
        if level.start() != copy.start() {
            return Ok(Request::replace(known_or_new(copy, origin, context)));
        }
        let origin = Origin::Memory(level.clone().into());
        let session = session_as(level, origin, &copy, context);
        let session = session.for_daily_room(room, context.wall_clock());
        Ok(Request::replace(GameScreen::new(session, context)))
    })
}

fn known_or_new(copy: Level, origin: Origin, context: &Context) -> GameScreen {
    let (session, notice) = match context.store.known_level(&copy) {
        Some((level, origin)) => {
            let notice = format!("You have this level: {}.", origin.title(&level));
            (session_as(level, origin, &copy, context), Some(notice))
        }
        None => {
            let words = "Pasted. Play a move, and it is kept in Your levels.";
            let notice = matches!(origin, Origin::Pasted(_)).then(|| words.to_owned());
            (Session::new(copy, origin, Script::Own, &context.store), notice)
        }
    };
    let notice = notice.filter(|_| session.level().challenge().is_none());
    GameScreen::new(session, context).with_notice(notice)
}

fn session_as(known: Level, origin: Origin, copy: &Level, context: &Context) -> Session {
    let moves = copy.moves();
    let script = if moves == known.moves() { Script::Own } else { Script::Instead(moves.into()) };
    let following = match &origin {
        Origin::Builtin(builtin) => builtin.following().map(Origin::Builtin).collect(),
        _ => Vec::new(),
    };
    let level = script.apply(known).or_challenged_as(copy);
    Session::new(level, origin, script, &context.store).followed_by(following)
}
