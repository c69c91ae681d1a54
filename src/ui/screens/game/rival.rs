//! A challenge in a game: what it asks, what it holds back, and when its race opens.

use std::cmp::Ordering;

use crate::model::play::{Race, Session, best_win};
use crate::model::store::{Credit, HelpUsed};
use crate::rules::level::{Challenge, MAX_CHALLENGE_MOVES, Run};
use crate::rules::sim::{Move, Status};
use crate::ui::prelude::*;
use crate::ui::screens::race::RaceScreen;

#[derive(Default)]
pub struct Rival {
    /// The moves on the board when the race was last opened.
    raced: Option<Vec<Move>>,
}

impl Rival {
    /// Whether the sender's moves are still a secret. No hint may then point at them.
    pub fn is_hiding(&self, session: &Session) -> bool {
        self.raced.is_none() && session.level().challenge().is_some_and(Challenge::is_hidden)
    }

    /// Whether the win on the board is yet to be raced.
    pub fn awaits_race(&self, session: &Session) -> bool {
        let is_raced = |moves: &Vec<Move>| session.history().played().eq(moves.iter().copied());
        session.level().challenge().is_some()
            && session.game().status() == Status::Won
            && !session.is_watching()
            && !self.raced.as_ref().is_some_and(is_raced)
    }

    /// The race that an answer opens with, once.
    pub fn opening(&mut self, session: &mut Session, context: &Context) -> Option<Request> {
        let own = session.level().challenge()?.answered.as_ref();
        let own = own.filter(|_| self.raced.is_none() && !session.is_watching())?.clone();
        self.open(own, false, session, context)
    }

    /// The player's best win against the sender's, or else the moves so far.
    pub fn race(&mut self, session: &mut Session, context: &Context) -> Option<Request> {
        let challenge = session.level().challenge()?;
        let so_far = || {
            let moves: Vec<_> = session.history().played().take(MAX_CHALLENGE_MOVES).collect();
            Run {
                is_helped: session.credit() != Credit::Own,
                ..Run::replay(session.level().start(), &moves)
            }
        };
        let own = best_win(session, &context.store).unwrap_or_else(so_far);
        match challenge.answered.clone().filter(|sent| own.against(sent).is_le()) {
            Some(sent) => self.open(sent, false, session, context),
            None => self.open(own, challenge.sender.is_win, session, context),
        }
    }

    fn open(
        &mut self,
        own: Run,
        is_reply: bool,
        session: &mut Session,
        context: &Context,
    ) -> Option<Request> {
        let level = session.level().clone();
        let sender = level.challenge()?.sender.clone();
        self.raced = Some(session.history().played().collect());
        session.note_race();
        // Watching a better win than one's own is seeing a solution.
        let best = best_win(session, &context.store).and_then(|run| run.result());
        let shown = [&own, &sender].into_iter().filter_map(Run::result).min();
        if shown.is_some_and(|shown| best.is_none_or(|best| shown < best)) {
            session.note_help(HelpUsed::Solution);
        }
        let race = Race::new(&level, own, sender);
        let screen = RaceScreen::new(race, session.title(), is_reply.then_some(level), context);
        Some(Request::open(screen))
    }
}

/// The question that comes before the sender's moves are shown. Its answer is whether to race.
pub fn warning() -> Question<bool> {
    let words = "The race shows the moves that you were asked to beat.";
    let answers = [("Keep trying", false), ("Watch the race", true)];
    let mut question = Question::new("Give up?", words, answers);
    question.passes_pastes = true;
    question
}

/// All the help that a challenge gives.
pub fn nudge(session: &mut Session, keys: &Keymap) -> String {
    let way_out = format!("{} gives up.", keys.label(InPlay::Solution));
    let Some(nudge) = session.level().nudge().map(String::from) else {
        return format!("A challenge has no hints. {way_out}");
    };
    session.note_help(HelpUsed::Hint);
    format!("{nudge} A challenge has no more hints. {way_out}")
}

/// Such as `Beat 13 moves, from Ann`.
pub fn goal(session: &Session) -> Option<String> {
    let sender = &session.level().challenge()?.sender;
    let from = sender.player.as_ref().map(|name| format!(", from {name}")).unwrap_or_default();
    let help = if sender.is_helped { " (helped)" } else { "" };
    Some(format!("{}{from}{help}", sender.goal()?))
}

/// How the win on the board compares with the sender's.
pub fn outcome(session: &Session) -> Option<String> {
    let (own, theirs) = (session.game().turns(), session.level().challenge()?.sender.result()?);
    Some(match own.cmp(&theirs) {
        Ordering::Less => format!("You beat {theirs}!"),
        Ordering::Equal => format!("You matched {theirs}"),
        Ordering::Greater => format!("{theirs} is still to beat"),
    })
}
