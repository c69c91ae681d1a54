//! What a win leads on to.

use crate::model::play::{Campaign, Milestone, Session};
use crate::search::generator::daily::DailyKind;
use crate::ui::prelude::*;
use crate::ui::screens::chapter_card::ChapterCard;
use crate::ui::screens::finale::Finale;

#[derive(Default)]
pub enum Onward {
    /// The next level by way of any milestone of the campaign, or a daily room's result.
    #[default]
    Usual,
    /// What the screen that opened the game chose, with its label.
    Chosen(&'static str, Box<dyn Fn(&Context) -> Request>),
}

pub enum Next {
    Screen(Request),
    /// The next level if there is one, and the fault of any that was passed over.
    Level(Option<Box<Session>>, Option<Error>),
}

impl Onward {
    /// The label of the key that goes on.
    pub fn label(&self, session: &Session) -> Option<&'static str> {
        match (self, session.origin()) {
            (Self::Chosen(purpose, _), _) => Some(purpose),
            _ if session.can_go_to_next_level() => Some("next level"),
            (_, Origin::Builtin(_)) => Some("the finale"),
            _ => match session.next_daily_room().map(|room| room.kind) {
                Some(DailyKind::Twist) => Some("on to the twist"),
                Some(DailyKind::Plain) => Some("on to the room"),
                None => session.daily_room().map(|_| "your result"),
            },
        }
    }

    /// `play` makes the screen of a level that comes after a chapter's card.
    pub fn next<S: Screen>(
        &self,
        session: &mut Session,
        play: fn(Session, &Context) -> S,
        context: &Context,
    ) -> Next {
        if let Self::Chosen(_, request) = self {
            return Next::Screen(request(context));
        }
        if let Some(room) = session.daily_room() {
            return Next::Screen(Request::Go(Link::Calendar(room)));
        }
        let played = session.played();
        let milestone = match played.origin {
            Origin::Builtin(builtin) => {
                let campaign = Campaign::load(&context.store);
                campaign.milestone_after(builtin, session.is_first_win()).zip(Some(campaign))
            }
            _ => None,
        };
        match (milestone, session.next()) {
            (Some((Milestone::Finale, campaign)), _) => {
                Next::Screen(Request::replace(Finale::new(campaign, Some(played), context)))
            }
            (Some((Milestone::ChapterEnd(chapter), campaign)), (Some(next), _)) => {
                let open = Box::new(move |context: &Context| Request::replace(play(next, context)));
                Next::Screen(Request::replace(ChapterCard::new(campaign, chapter, played, open)))
            }
            (_, (next, fault)) => Next::Level(next.map(Box::new), fault),
        }
    }
}
