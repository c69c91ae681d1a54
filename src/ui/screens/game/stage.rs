//! A session as it shows on screen, with the replay, the hints and the notice that go with it.

use super::hints::Hints;
use super::messages;
use super::playback::Playback;
use super::study::Study;
use crate::model::play::{HintRequest, Par, Session};
use crate::rules::sim::{Move, Report, Status};
use crate::ui::prelude::*;

pub struct Stage {
    pub session: Session,
    pub playback: Playback,
    pub hints: Hints,
    pub study: Study,
    pub par: Par,
    /// A message that stays until the next key.
    pub notice: Option<String>,
}

impl Stage {
    pub fn new(mut session: Session, context: &Context) -> Self {
        session.sealer().resume();
        Self {
            playback: Playback::opening(&session, context),
            hints: Hints::default(),
            study: Study::default(),
            par: Par::new(&session, &context.store, &*context.host),
            notice: messages::opening(&session, context.keys()),
            session,
        }
    }

    pub fn say(&mut self, words: impl Into<String>) {
        self.notice = Some(words.into());
    }

    /// Stops whatever is running, before the player changes the session.
    pub fn interrupt(&mut self) -> &mut Session {
        self.playback.stop();
        self.hints.hide();
        &mut self.session
    }

    /// Stops a search or a solution, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        let was_busy = self.hints.cancel() || self.playback.shows_solution();
        if was_busy {
            self.interrupt();
            self.say("Stopped.");
        }
        was_busy
    }

    pub fn play(&mut self, next: Move, context: &Context) {
        if self.playback.is_running() {
            return self.say(messages::ignored_move(context.keys()));
        }
        let report = self.session.play(next, self.hints.source_of(next));
        self.notice = report.as_ref().and_then(|it| messages::failed_push(it, &self.session));
        self.show(report, context);
    }

    pub fn redo(&mut self, context: &Context) {
        let report = self.interrupt().redo();
        self.show(report, context);
    }

    /// Replays `moves` from the current position.
    pub fn replay(&mut self, moves: &[Move], context: &Context) {
        if self.session.game().is_over() {
            return self.say("The game is over. Restart or undo before pasting moves.");
        }
        self.interrupt().queue(moves);
        self.playback.play(&self.session, context);
    }

    pub fn control_replay(&mut self, action: InReplay, context: &mut Context) {
        let turn = self.session.history().turn();
        let (report, notice) = self.playback.control(action, &mut self.session, context);
        if self.playback.is_running() || self.session.history().turn() != turn {
            self.hints.hide();
        }
        self.notice = notice;
        self.show(report, context);
    }

    pub fn ask(&mut self, wanted: HintRequest, context: &Context) {
        if self.session.game().status() != Status::Won {
            self.interrupt();
            self.hints.ask(wanted, &self.session, context);
            self.give_advice(context);
        }
    }

    pub fn tick(&mut self, context: &Context) {
        self.session.continue_seek();
        self.par.update(&self.session, &context.store, &*context.host);
        self.give_advice(context);
        self.playback.effects.tick(context.now);
        if self.playback.is_running() {
            let report = self.playback.controls.tick(&mut self.session, context.now);
            self.show(report, context);
            if !self.playback.is_running() {
                self.notice = messages::replay_ended(&self.session, context.keys());
            }
        }
        self.study.update(&self.session, context);
    }

    fn give_advice(&mut self, context: &Context) {
        if let Some(words) = self.hints.give(&mut self.session, &mut self.playback, context) {
            self.say(words);
        }
    }

    fn show(&mut self, report: Option<Report>, context: &Context) {
        if let Some(report) = report {
            self.hints.follow(&report);
            self.playback.show(&report, &self.session, &self.par, context);
        }
    }
}
