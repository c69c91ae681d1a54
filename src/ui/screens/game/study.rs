//! Ways through a line of moves for someone who studies it: by crush, by turn, and to the other line.

use super::messages;
use crate::base::text::BadValue;
use crate::model::play::{Analysis, Session};
use crate::ui::prelude::*;

/// Each way returns what to say, if anything.
#[derive(Default)]
pub struct Study {
    pub analysis: Analysis,
}

impl Study {
    pub fn update(&mut self, session: &Session, context: &Context) {
        self.analysis.update(session, &*context.host);
    }

    pub fn next_crush(&self, session: &mut Session) -> Option<String> {
        let crush = self.crushes().iter().find(|&&crush| crush > session.history().turn());
        go_or_say(crush, "There is no later crush in this line.", session)
    }

    pub fn previous_crush(&self, session: &mut Session) -> Option<String> {
        let crush = self.crushes().iter().rfind(|&&crush| crush < session.history().turn());
        go_or_say(crush, "There is no earlier crush.", session)
    }

    pub fn switch_line(&mut self, session: &mut Session, context: &Context) -> Option<String> {
        if !session.switch_line() {
            return Some("There is no other line. Take over from a replay to start one.".into());
        }
        self.update(session, context);
        self.analysis.fork().as_ref().map(messages::comparison)
    }

    fn crushes(&self) -> &[usize] {
        self.analysis.result().map_or(&[], |course| &course.crushes)
    }
}

pub fn go_to_turn(typed: &str, session: &mut Session) -> Result<(), Error> {
    let last = session.history().length();
    let turn = typed.trim().parse().ok().filter(|&turn| turn <= last);
    let remedy = format!("give a number from 0 to {last}");
    session.go_to(turn.ok_or(BadValue.error("there is no such turn", remedy))?);
    Ok(())
}

fn go_or_say(turn: Option<&usize>, refusal: &str, session: &mut Session) -> Option<String> {
    turn.map(|&turn| session.go_to(turn)).is_none().then(|| refusal.to_owned())
}
