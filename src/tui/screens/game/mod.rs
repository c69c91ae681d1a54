//! The game screen: its state, and where its events go.

mod banner;
mod coach;
mod effect;
mod files;
mod hints;
mod layout;
mod panel;
mod replay;
mod status;
mod transport;
mod view;

use std::collections::VecDeque;
use std::time::Instant;

use super::{Dialog, Help};
use crate::level::{Level, Origin, Script, parse_moves};
use crate::sim::{Event, Game, History, Move, Source, Status};

use crate::text::Error;
use crate::tui::keys::{Global, Key, Play, Transport};
use crate::tui::screen::{Context, LastGame, Request, Screen};
use crate::tui::widgets::{Camera, Canvas};
use coach::{Coach, Wish};
use effect::Effect;
use replay::Replay;
pub use replay::Speed;

pub struct GameScreen {
    origin: Origin,
    script: Script,
    level: Level,
    /// The levels that a win leads on to.
    following: VecDeque<Origin>,
    history: History,
    replay: Replay,
    best: Option<usize>,
    /// Whether the latest typed win set `best`.
    is_new_best: bool,
    coach: Coach,
    /// The move that was last suggested, until the position changes.
    hinted: Option<Move>,
    /// Whether the running replay is a solution, which any key stops.
    is_solving: bool,
    shows_fatal: bool,
    effect: Option<Effect>,
    /// A message that stays until the next key.
    notice: Option<String>,
    camera: Camera,
}

impl GameScreen {
    pub fn open(origin: Origin, script: Script, context: &Context) -> Result<Self, Error> {
        Ok(Self::new(script.load(&origin)?, origin, script, context))
    }

    pub fn new(level: Level, origin: Origin, script: Script, context: &Context) -> Self {
        let mut history = History::new(level.start());
        history.queue(level.moves(), Source::Scripted);
        let replay = if context.skips_replays {
            Replay::Rushing(context.now)
        } else {
            Replay::playing(&history, context)
        };
        Self {
            origin,
            script,
            following: VecDeque::new(),
            history,
            replay,
            best: context.store.best(&level),
            is_new_best: false,
            coach: Coach::new(),
            hinted: None,
            is_solving: false,
            shows_fatal: false,
            effect: None,
            notice: None,
            camera: Camera::default(),
            level,
        }
    }

    pub fn followed_by(self, levels: impl IntoIterator<Item = Origin>) -> Self {
        Self { following: levels.into_iter().collect(), ..self }
    }

    fn game(&self) -> &Game {
        self.history.game()
    }

    fn title(&self) -> String {
        self.origin.title(&self.level)
    }

    fn can_go_on(&self) -> bool {
        self.game().status() == Status::Won && !self.following.is_empty()
    }

    fn play(&mut self, action: Play, context: &Context) -> Result<(), Error> {
        match action {
            Play::Move(_) if self.replay.is_running() => {
                let [pause, skip] = [Transport::Pause, Transport::ToEnd]
                    .map(|key| context.keys.transport.label(key));
                self.notice = Some(format!(
                    "Move keys are ignored in a replay. {pause} pauses it, {skip} skips it."
                ));
            }
            Play::Move(next) => self.type_move(next, context),
            Play::Undo => _ = self.by_hand().undo(),
            Play::Redo => {
                let event = self.by_hand().redo();
                self.show(event, context);
            }
            Play::Restart => self.by_hand().restart(),
            Play::Hint => self.ask(Wish::NextMove, context),
            Play::Solution => self.ask(Wish::Solution, context),
            Play::ShowFatal => {
                self.shows_fatal = !self.shows_fatal;
                let words =
                    "Cells where a step would kill you are marked; so are you, if waiting would.";
                self.notice = self.shows_fatal.then(|| words.to_owned());
            }
            Play::Save => self.save(context)?,
            Play::Reload => self.reload(context)?,
        }
        Ok(())
    }

    /// The history, for a change that ends whatever was running.
    fn by_hand(&mut self) -> &mut History {
        (self.replay, self.effect, self.hinted) = (Replay::Paused, None, None);
        &mut self.history
    }

    fn type_move(&mut self, next: Move, context: &Context) {
        let source = if self.hinted.take() == Some(next) { Source::Hinted } else { Source::Typed };
        let Some(event) = self.history.play(next, source) else { return };
        self.show(Some(event), context);
        self.is_new_best = false;
        if self.game().status() == Status::Won && !self.history.was_helped() {
            self.keep_best(context);
        }
    }

    /// Starts the effect of a turn that was just played, if it has one.
    fn show(&mut self, event: Option<Event>, context: &Context) {
        if let Some(effect) = event.and_then(|event| Effect::of(event, self.game(), context.now)) {
            self.effect = Some(effect);
        }
    }
}

impl Screen for GameScreen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        self.notice = None;
        let was_solving = std::mem::take(&mut self.is_solving) && self.replay.is_running();
        if self.coach.cancel() || was_solving {
            self.by_hand();
            self.notice = Some("Stopped.".to_owned());
            // The key has done its job, unless it is one for leaving the program.
            if !matches!(context.keys.global.action(key), Some(Global::Quit | Global::Suspend)) {
                return Request::Stay;
            }
        }
        let outcome = if key == context.keys.next_level && self.can_go_on() {
            self.go_on(context)
        } else if let Some(action) = context.keys.play.action(key) {
            self.play(action, context)
        } else if let Some(action) = context.keys.transport.action(key) {
            self.transport(action, context);
            Ok(())
        } else if context.keys.global.action(key) == Some(Global::Help) {
            let level = self.level.note().map(|note| (self.title(), note.to_owned()));
            return Request::open(Dialog::new(Help { level }));
        } else {
            return Request::Pass;
        };
        outcome.map_or_else(|error| Request::open(Dialog::new(error)), |()| Request::Stay)
    }

    /// A pasted move list replays from the current position.
    fn on_paste(&mut self, text: &str, context: &mut Context) -> Request {
        self.coach.cancel();
        match parse_moves(text) {
            Ok(moves) if moves.is_empty() => {}
            Ok(_) if self.game().is_over() => {
                self.notice =
                    Some("The game is over. Restart or undo before pasting moves.".to_owned());
            }
            Ok(moves) => {
                self.history.queue(&moves, Source::Scripted);
                self.replay = Replay::playing(&self.history, context);
            }
            Err(error) => return Request::open(Dialog::new(error.in_file("the pasted moves"))),
        }
        Request::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.replay.deadline().into_iter().chain(self.effect.as_ref().map(Effect::deadline)).min()
    }

    fn tick(&mut self, context: &Context) {
        self.heed_coach(context);
        self.effect = self.effect.take().and_then(|effect| effect.at(context.now));
        if self.replay.is_running() {
            self.hinted = None;
            let event = self.replay.advance(&mut self.history, context);
            self.show(event, context);
            if !self.replay.is_running() {
                self.notice = None;
            }
        }
    }

    fn on_close(&self, context: &mut Context) {
        context.last_game =
            Some(LastGame { origin: self.origin.clone(), game: self.game().clone() });
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.draw_all(canvas);
    }
}
