//! Asks for hints and solutions, and acts on the advice that comes.

use super::messages;
use super::playback::Playback;
use crate::model::play::{Advice, HintGiver, HintRequest, Session};
use crate::model::store::HelpUsed;
use crate::rules::sim::{Move, Report, Source};
use crate::ui::prelude::*;

#[derive(Default)]
pub struct Hints {
    giver: HintGiver,
    /// Advice that needed no search, until it is given.
    ready: Option<Advice>,
}

impl Hints {
    /// The question that comes before a solution. Its answer is whether to watch.
    pub fn warning() -> Question<bool> {
        let words = "A level whose solution you only watch counts as seen, not won.";
        let answers = [("Keep trying", false), ("Watch the solution", true)];
        let mut question = Question::new("Give it away?", words, answers);
        question.passes_pastes = true;
        question
    }

    pub fn ask(&mut self, wanted: HintRequest, session: &Session, context: &Context) {
        self.ready = self.giver.ask(wanted, session.level(), session.history(), &*context.host);
    }

    pub fn ask_for_last_chance(&mut self, session: &mut Session, context: &Context) {
        session.note_help(HelpUsed::Hint);
        self.giver.search_last_chance(session.level(), session.history(), &*context.host);
    }

    /// Acts on any advice that has come, and returns its words.
    pub fn give(
        &mut self,
        session: &mut Session,
        playback: &mut Playback,
        context: &Context,
    ) -> Option<String> {
        let found = || self.giver.take_advice(session.level(), session.history());
        let advice = self.ready.take().or_else(found)?;
        session.note_help(advice.help());
        match &advice {
            &Advice::LastChance(Some(turn)) => session.go_to(turn),
            Advice::Solution(moves) => playback.play_solution(moves, session, context),
            _ => {}
        }
        Some(messages::advice(&advice, context.keys()))
    }

    /// The advice that is marked on the board.
    pub fn shown(&self) -> Option<&Advice> {
        self.giver.shown()
    }

    pub fn hide(&mut self) {
        self.giver.hide();
    }

    /// A mark stays while the player only walks and pushes.
    pub fn follow(&mut self, report: &Report) {
        if report.steps.iter().any(|step| step.result.is_notable()) {
            self.hide();
        }
    }

    /// Whether a move that is about to be typed is the hinted one.
    pub fn source_of(&mut self, typed: Move) -> Source {
        self.giver.source_of(typed)
    }

    /// What to say while a search runs.
    pub fn waiting_words(&self) -> Option<&'static str> {
        self.giver.is_searching().then_some("Searching… any key cancels.")
    }

    /// Returns whether there was a search to cancel.
    pub fn cancel(&mut self) -> bool {
        self.giver.cancel()
    }
}
