//! The game screen: it maps keys to a session's operations.

mod advice;
mod ending;
mod layout;
mod panel;
mod scene;
mod status;
mod view;

use std::time::Instant;

use ratatui::Frame;

use super::campaign::{ChapterCard, Finale};
use super::{Dialog, Help};
use crate::level::{Origin, Script, parse_moves};
use crate::play::{Advice, Campaign, Coach, Milestone, Mode, Played, Session, Start, Wanted};
use crate::sim::{Move, Report, Status};
use crate::tui::settings::Change;

use crate::store::Store;
use crate::text::{self, Error};
use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Play, Transport};
use crate::tui::playback::Playback;
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::{Camera, Cheer, Effects, Question, Reply, Ui};
use scene::Scene;

pub struct GameScreen {
    session: Session,
    coach: Coach,
    playback: Playback,
    /// Whether the running replay is a solution, which any key stops.
    is_solving: bool,
    /// Asked before a solution is shown.
    question: Option<Question<bool>>,
    effects: Effects,
    /// A message that stays until the next key.
    notice: Option<String>,
    camera: Camera,
}

impl GameScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        let mut screen = Self {
            session,
            coach: Coach::default(),
            playback: Playback::Paused,
            is_solving: false,
            question: None,
            effects: Effects::default(),
            notice: None,
            camera: Camera::default(),
        };
        screen.begin(context);
        screen
    }

    pub fn open(origin: Origin, script: Script, context: &Context) -> Result<Self, Error> {
        Ok(Self::new(Session::new(script.load(&origin)?, origin, script, &context.store), context))
    }

    /// Takes up a session that has just started.
    fn begin(&mut self, context: &Context) {
        self.interrupt();
        (self.coach, self.camera) = (Coach::default(), Camera::default());
        let (session, keys) = (&self.session, context.keys());
        let has_script = !session.level().moves().is_empty();
        if has_script && session.start() != Start::Resumed {
            self.playback = Playback::opening(session, context);
        }
        let back = keys.global.label(Global::Back);
        self.notice = match (session.mode(), session.start()) {
            (Mode::Opening, _) => Some(format!("Play the opening moves, then {back} keeps them.")),
            (Mode::Test, _) => Some(format!("This is a play-test. {back} returns to the editor.")),
            (_, Start::Resumed) => Some(format!(
                "Your game goes on from turn {}. {} starts it again.",
                session.history().turn(),
                keys.play.label(Play::Restart)
            )),
            (_, Start::OverUnfinished(turn @ 1..)) if !has_script => Some(format!(
                "You left a game here at turn {turn}. {} goes back to it.",
                keys.play.label(Play::Undo)
            )),
            _ => None,
        };
    }

    fn act(&mut self, action: Play, context: &mut Context) -> Result<(), Error> {
        match action {
            Play::Move(_) if self.playback.is_running() => {
                let [pause, skip] = [Transport::Pause, Transport::ToEnd]
                    .map(|key| context.keys().transport.label(key));
                self.notice = Some(format!(
                    "Move keys are ignored in a replay. {pause} pauses it, {skip} skips it."
                ));
            }
            Play::Move(next) => {
                let report = self.session.play(next, self.coach.source_of(next));
                self.show(report, context);
            }
            Play::Undo => self.interrupt().undo(),
            Play::Redo => {
                let report = self.interrupt().redo();
                self.show(report, context);
            }
            Play::Restart => self.interrupt().restart(),
            Play::Hint => self.ask(Wanted::Hint, context),
            Play::Solution
                if self.session.mode() == Mode::Normal && !self.session.game().is_over() =>
            {
                let words = "A level whose solution you only watch counts as seen, not won.";
                let answers = [("Keep trying", false), ("Watch the solution", true)];
                self.interrupt();
                self.question = Some(Question::new("Give it away?", words, answers));
            }
            Play::Solution => self.ask(Wanted::Solution, context),
            Play::ShowFatal => {
                let is_on = !context.settings.shows_fatal_moves;
                context.change_in_passing(&Change::FatalMoves(is_on))?;
                let words =
                    "Cells where a step would kill you are marked; so are you, if waiting would.";
                self.notice = is_on.then(|| words.to_owned());
            }
            Play::ShowMarks => {
                let is_on = context.settings.hides_beast_marks;
                context.change_in_passing(&Change::BeastMarks(is_on))?;
                let state = if is_on { "shown" } else { "hidden" };
                self.notice = Some(format!("The beasts' next cells are {state} from now on."));
            }
            Play::Save => {
                self.notice = Some(format!("Saved {}", text::shown(self.session.save_recording()?)))
            }
            Play::Reload => self.reload(context)?,
        }
        Ok(())
    }

    fn control_replay(&mut self, action: Transport, context: &mut Context) {
        // The key for the end also confirms, so it must not redo moves that were undone.
        if action == Transport::ToEnd
            && !self.playback.is_running()
            && !self.session.history().is_replaying()
        {
            return;
        }
        let was_running = self.playback.is_running();
        let report = self.playback.control(action, &mut self.session, context);
        self.notice = match action {
            Transport::Faster | Transport::Slower => {
                Some(format!("Replay speed: {} moves a second", context.speed))
            }
            Transport::Pause if !was_running && !self.playback.is_running() => {
                Some("There are no moves to replay.".to_owned())
            }
            _ => {
                self.effects.clear();
                self.coach.hide();
                None
            }
        };
        self.show(report, context);
    }

    fn reload(&mut self, context: &Context) -> Result<(), Error> {
        let notice = if !self.session.can_reload() {
            "This level has no file to reload."
        } else if self.session.reload()? {
            self.begin(context);
            "Reloaded."
        } else {
            "Reloaded. The map and its moves are unchanged, so the game goes on."
        };
        self.notice = Some(notice.to_owned());
        Ok(())
    }

    /// After a win: to the next level, by way of any milestone of the campaign.
    fn go_on(&mut self, context: &Context) -> Request {
        let played = self.session.played();
        let milestone = match played.origin {
            Origin::Builtin(builtin) => {
                let campaign = Campaign::load(&context.store);
                campaign.milestone_after(builtin, self.session.is_first_win()).zip(Some(campaign))
            }
            _ => None,
        };
        let (next, fault) = self.session.next();
        match (milestone, next) {
            (Some((Milestone::Finale, campaign)), _) => {
                return Request::Replace(Box::new(Finale::new(campaign, Some(played), context)));
            }
            (Some((Milestone::ChapterEnd(chapter), campaign)), Some(next)) => {
                let onward =
                    |context: &Context| -> Box<dyn Screen> { Box::new(Self::new(next, context)) };
                return Request::Replace(Box::new(ChapterCard::new(
                    campaign,
                    chapter,
                    played,
                    Box::new(onward),
                )));
            }
            (_, Some(next)) => *self = Self::new(next, context),
            (_, None) => {}
        }
        fault.map_or(Request::Stay, |error| Request::open(Dialog::new(error)))
    }

    fn ask(&mut self, wanted: Wanted, context: &Context) {
        if self.session.game().status() != Status::Won {
            self.interrupt();
            let advice = self.coach.ask(
                wanted,
                self.session.level(),
                self.session.history(),
                context.waker(),
            );
            self.give(advice, context);
        }
    }

    fn give(&mut self, advice: Option<Advice>, context: &Context) {
        let Some(advice) = advice else { return };
        self.notice = Some(advice::words(&advice, context.keys()));
        if let Advice::Solution(moves) = advice {
            self.session.queue(&moves);
            (self.playback, self.is_solving) = (Playback::playing(&self.session, context), true);
        }
    }

    /// Stops whatever is running, before the player changes the session.
    fn interrupt(&mut self) -> &mut Session {
        self.playback = Playback::Paused;
        self.effects.clear();
        self.coach.hide();
        &mut self.session
    }

    fn show(&mut self, report: Option<Report>, context: &Context) {
        let Some(report) = report else { return };
        if report.steps.iter().any(|step| step.event.is_notable()) {
            self.coach.hide();
        }
        let cheer = if self.session.is_at_par() { Cheer::Grand } else { Cheer::Plain };
        self.effects.show(
            &report,
            (self.session.game().status() == Status::Won).then_some(cheer),
            context,
        );
    }
}

impl Screen for GameScreen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let keys = context.keys();
        if let Some(question) = &mut self.question {
            match question.on_key(key, keys) {
                Reply::Typing => return Request::Stay,
                Reply::Pass => return Request::Pass,
                Reply::Accepted(true) => self.ask(Wanted::Solution, context),
                Reply::Accepted(false) | Reply::Cancelled => {}
            }
            self.question = None;
            return Request::Stay;
        }
        let (action, global) = (keys.play.action(key), keys.global.action(key));
        let transport = keys.transport.action(key);
        let goes_back = matches!(action, Some(Play::Undo | Play::Restart))
            || matches!(transport, Some(Transport::StepBack | Transport::ToStart));
        if self.session.history().is_seeking() && !goes_back {
            return Request::Pass;
        }
        self.notice = None;
        let was_solving = std::mem::take(&mut self.is_solving) && self.playback.is_running();
        if self.coach.cancel() || was_solving {
            self.interrupt();
            self.notice = Some("Stopped.".to_owned());
            // The key has done its job, unless it is one for leaving the program.
            if !matches!(global, Some(Global::Quit | Global::Suspend)) {
                return Request::Stay;
            }
        }
        let outcome = match (action, transport) {
            _ if self.session.game().status() == Status::Won && keys.confirms(key) => {
                return self.go_on(context);
            }
            // The key that starts a play-test also ends it.
            (Some(Play::Reload), _) if self.session.mode() != Mode::Normal => return Request::Back,
            (Some(action), _) => self.act(action, context),
            (_, Some(action)) => {
                self.control_replay(action, context);
                Ok(())
            }
            _ if global == Some(Global::Help) => {
                let note = self.session.level().note();
                let level = note.map(|note| (self.session.title(), note.to_owned()));
                return Request::open(Dialog::new(Help { level }));
            }
            _ => return Request::Pass,
        };
        outcome.map_or_else(|error| Request::open(Dialog::new(error)), |()| Request::Stay)
    }

    /// A pasted move list replays from the current position.
    fn on_paste(&mut self, text: &str, context: &mut Context) -> Request {
        self.coach.cancel();
        self.question = None;
        match parse_moves(text) {
            Ok(moves) if moves.is_empty() || self.session.history().is_seeking() => {}
            Ok(_) if self.session.game().is_over() => {
                self.notice =
                    Some("The game is over. Restart or undo before pasting moves.".to_owned());
            }
            Ok(moves) => {
                self.interrupt().queue(&moves);
                self.playback = Playback::playing(&self.session, context);
            }
            Err(error) => return Request::open(Dialog::new(error.in_file("the pasted moves"))),
        }
        Request::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.playback.deadline(&self.session).into_iter().chain(self.effects.deadline()).min()
    }

    fn is_busy(&self) -> bool {
        self.session.history().is_seeking()
    }

    fn tick(&mut self, context: &Context) {
        self.session.continue_seek();
        let advice = self.coach.take_advice(self.session.level(), self.session.history());
        self.give(advice, context);
        self.effects.tick(context.now);
        if self.playback.is_running() {
            let report = self.playback.tick(&mut self.session, context.now);
            self.show(report, context);
            self.notice.take_if(|_| !self.playback.is_running());
        }
    }

    fn has_unstored_work(&self) -> bool {
        self.session.is_save_due()
    }

    fn store_work(&mut self, _store: &Store) {
        self.session.save_if_due();
    }

    fn close(self: Box<Self>, _store: &Store) -> Option<Played> {
        Some(self.session.played())
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let game = self.session.game();
        let searching = self.coach.is_searching().then_some("Searching… any key cancels.");
        let scene = Scene {
            ui,
            session: &self.session,
            playback: self.playback,
            is_solving: self.is_solving && self.playback.is_running(),
            fatal: (ui.settings.shows_fatal_moves && !game.is_over())
                .then(|| Move::ALL.into_iter().filter(|&next| game.is_fatal(next)).collect()),
            advice: self.coach.shown(),
            effects: &self.effects,
            notice: self.notice.as_deref().or(searching),
        };
        view::draw(frame, &scene, &mut self.camera);
        if let Some(question) = &self.question {
            question.draw(frame, ui);
        }
    }
}
