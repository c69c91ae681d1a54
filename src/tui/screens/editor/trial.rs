//! Trying the level out: play-testing it, recording its opening, and asking the solver.

use std::time::Duration;

use super::Editor;
use crate::job::Job;
use crate::level::{Level, Sketch};
use crate::play::{Mode, Played, Session};
use crate::sim::{Move, Status};
use crate::solver::{Answer, Effort};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::screen::Request;
use crate::tui::screens::GameScreen;

const SEARCH_TIME: Duration = Duration::from_secs(5);

impl Editor {
    pub(super) fn try_out(&mut self, mode: Mode, context: &Context) -> Request {
        let Some(level) = self.playable() else { return Request::Stay };

        Request::open(GameScreen::new(Session::trial(level, mode, &context.store), context))
    }

    /// Any win that the player finds may be par.
    pub(super) fn learn_from(&mut self, last: &Played) {
        let turns = count(last.moves.len(), "move");
        if last.mode == Mode::Opening {
            let had_opening = !self.sketch().moves.is_empty();
            self.change_to(Sketch { moves: last.moves.clone(), ..self.sketch().clone() });
            self.notice = Some(match last.moves.len() {
                0 if had_opening => "The opening is removed. That can be undone.".to_owned(),
                0 => "The level has no opening.".to_owned(),
                _ => format!("The level now opens by replaying those {turns}."),
            });
        } else if last.game.status() == Status::Won && self.offer_solution(&last.moves) {
            self.notice = Some(format!("Your win in {turns} is now par."));
        }
    }

    pub(super) fn start_search(&mut self, context: &Context) {
        let Some(level) = self.playable() else { return };
        let search = move |is_cancelled: &dyn Fn() -> bool| {
            Effort::within(SEARCH_TIME).solve(&level.start(), |_| !is_cancelled())
        };
        self.search = Some(Job::start(context.waker(), search));
    }

    pub(super) fn finish_search(&mut self) {
        let Some(answer) = self.search.as_ref().and_then(Job::take) else { return };
        self.search = None;
        answer.moves().inspect(|moves| _ = self.offer_solution(moves));
        self.notice = Some(match (answer, self.review.par) {
            (Answer::Optimal(_), Some(par)) => format!("Par is {par}, proved the shortest."),
            (_, Some(par)) => format!("Par is {par}, the shortest win found."),
            (Answer::Unwinnable, _) => "This level cannot be won: that is proved.".to_owned(),
            _ => "No win was found, and none is ruled out. Win it in a play-test to set a par."
                .to_owned(),
        });
    }

    fn offer_solution(&mut self, moves: &[Move]) -> bool {
        let is_better = self.review.par.is_none_or(|par| moves.len() < par);
        if is_better {
            self.change_to(Sketch { solution: Some(moves.to_vec()), ..self.sketch().clone() });
        }
        is_better
    }

    /// The level, or else a word on why it cannot be played yet.
    fn playable(&mut self) -> Option<Level> {
        let level = self.finished().level().filter(|level| !level.board().creatures().is_empty());
        if level.is_none() {
            self.go_to_problem();
            self.notice = self
                .review
                .problems
                .first()
                .map(|problem| format!("Not playable yet. {}", problem.words));
        }
        level
    }
}
