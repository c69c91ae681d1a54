//! What the game screen does with the coach's answers.

use super::GameScreen;
use super::coach::Wish;
use super::replay::Replay;
use crate::sim::{Move, Source, Status};
use crate::solver::Hint;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::keys::Play;

impl GameScreen {
    pub(super) fn ask(&mut self, wish: Wish, context: &Context) {
        if self.game().status() != Status::Won {
            self.by_hand();
            self.coach.ask(wish, &self.level, &self.history, &context.waker);
            self.heed_coach(context);
        }
    }

    pub(super) fn heed_coach(&mut self, context: &Context) {
        let Some((wish, hint)) = self.coach.take_answer(&self.history) else { return };
        let keys = &context.keys().play;
        let again = keys.label(if wish == Wish::NextMove { Play::Hint } else { Play::Solution });
        let undo = keys.label(Play::Undo);
        self.notice = Some(match hint {
            Hint::Line(moves) if wish == Wish::Solution => {
                self.history.queue(&moves, Source::Scripted);
                self.replay = Replay::playing(&self.history, context);
                self.is_solving = true;
                "Playing a solution. Any key stops it.".to_owned()
            }
            Hint::Line(moves) => {
                self.hinted = moves.first().copied();
                let next = self.hinted.unwrap_or(Move::Wait);
                let (purpose, key) = (keys.purpose(Play::Move(next)), keys.label(Play::Move(next)));
                format!(
                    "Hint: {purpose} ({key}). That line wins in {}.",
                    count(moves.len(), "move")
                )
            }
            Hint::Undo { turns, is_enough: true } => {
                format!("This position is lost. Undo {} with {undo}.", count(turns, "turn"))
            }
            Hint::Undo { turns, is_enough: false } => format!(
                "This position is lost. Undo at least {} with {undo}.",
                count(turns, "turn")
            ),
            Hint::Hopeless => "This level cannot be won, even from the start.".to_owned(),
            Hint::NothingYet => format!("No win found yet. Press {again} again to search further."),
        });
    }
}
