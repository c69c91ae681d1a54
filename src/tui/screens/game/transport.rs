//! What the replay keys do.

use super::GameScreen;
use super::replay::Replay;
use crate::sim::Source;
use crate::tui::context::Context;
use crate::tui::keys::Transport;
use crate::tui::screen::Screen;

impl GameScreen {
    pub(super) fn transport(&mut self, action: Transport, context: &mut Context) {
        match action {
            Transport::Pause if self.replay.is_running() => self.replay = Replay::Paused,

            Transport::Pause => {
                if !self.history.can_go_forward() {
                    self.rewind();
                }
                self.replay = Replay::playing(&self.history, context);
                self.notice =
                    (!self.replay.is_running()).then(|| "There are no moves to replay.".to_owned());
            }
            Transport::StepBack => {
                let previous = self.game().turns().saturating_sub(1);
                self.by_hand().back_to(previous);
            }
            Transport::StepForward => {
                let event = self.by_hand().forward();
                self.show(event, context);
            }
            Transport::Faster | Transport::Slower => {
                context.speed =
                    context.speed.times(if action == Transport::Faster { 2.0 } else { 0.5 });
                self.replay.retime(context);
                self.notice = Some(format!("Replay speed: {} moves a second", context.speed));
            }
            Transport::ToStart => self.rewind(),
            Transport::ToEnd if !self.replay.is_running() && !self.history.is_replaying() => {}
            Transport::ToEnd => {
                self.replay = Replay::Rushing(context.now);
                self.tick(context);
            }
        }
    }

    /// Goes to turn 0 with the level's script ahead, or the player's own moves if it has none.
    /// Moves that differ from the script are kept, as an attempt that undo returns to.
    fn rewind(&mut self) {
        if self.level.moves().is_empty() || self.is_watching() {
            self.by_hand().back_to(0);
        } else {
            self.history.restart();
            self.history.queue(self.level.moves(), Source::Scripted);
            self.by_hand();
        }
    }
}
