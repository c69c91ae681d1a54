//! What moves on the board by itself: a replay, and the effects of the latest turn.

use crate::model::play::{Par, Session, Start};
use crate::rules::sim::{Move, Report, Status};
use crate::ui::effects::{Celebration, Effects};
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;

pub struct Playback {
    pub controls: ReplayControls,
    pub effects: Effects,
    /// Whether the latest replay is a solution, which any key stops.
    is_solution: bool,
}

impl Playback {
    /// For a session that has just started. It plays the level's moves, if there are any.
    pub fn opening(session: &Session, context: &Context) -> Self {
        let controls = match ReplayControls::opening(session, context) {
            _ if session.level().moves().is_empty() || session.start() == Start::Resumed => {
                ReplayControls::Paused
            }
            controls if session.has_opening() => controls.slowed(),
            controls => controls,
        };
        Self { controls, effects: Effects::default(), is_solution: false }
    }

    pub fn is_running(&self) -> bool {
        self.controls.is_running()
    }

    pub fn shows_solution(&self) -> bool {
        self.is_solution && self.is_running()
    }

    pub fn stop(&mut self) {
        (self.controls, self.is_solution) = (ReplayControls::Paused, false);
        self.effects.clear();
    }

    /// Plays the moves that are ahead.
    pub fn play(&mut self, session: &Session, context: &Context) {
        (self.controls, self.is_solution) = (ReplayControls::playing(session, context), false);
    }

    pub fn play_solution(&mut self, moves: &[Move], session: &mut Session, context: &Context) {
        session.queue(moves);
        self.play(session, context);
        self.is_solution = true;
    }

    /// Does what a replay key asks. Returns the turn that it played, and what to say.
    pub fn control(
        &mut self,
        action: InReplay,
        session: &mut Session,
        context: &mut Context,
    ) -> (Option<Report>, Option<String>) {
        let was_running = self.is_running();
        self.is_solution = false;
        // The key for the end also confirms, so it must not redo moves that were undone.
        if action == InReplay::ToEnd && !was_running && !session.history().is_replaying() {
            return (None, None);
        }
        let report = self.controls.control(action, session, context);
        let notice = match action {
            InReplay::Faster | InReplay::Slower => {
                Some(format!("Replay speed: {} moves a second", context.speed))
            }
            InReplay::Pause if !was_running && !self.is_running() => {
                Some("There are no moves to replay.".to_owned())
            }
            _ => {
                self.effects.clear();
                None
            }
        };
        (report, notice)
    }

    /// Starts the effects of the turn that was just played.
    pub fn show(&mut self, report: &Report, session: &Session, par: &Par, context: &Context) {
        let is_grand = par.is_reached(session) || session.earned_seal().is_some();
        let celebration = if is_grand { Celebration::Grand } else { Celebration::Plain };
        let is_won = session.game().status() == Status::Won;
        self.effects.show(report, is_won.then_some(celebration), context);
    }

    pub fn deadlines(&self, session: &Session) -> [Option<Instant>; 2] {
        [self.controls.deadline(session), self.effects.deadline()]
    }
}
