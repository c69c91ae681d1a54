//! The game screen: its state, and where its events go.

mod banner;
mod coach;

mod files;
mod hints;
mod keeping;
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

use crate::store::Store;
use crate::text::Error;
use crate::tui::context::{Context, LastGame};
use crate::tui::job::Job;
use crate::tui::keys::{Global, Key, Play, Transport};
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::{Camera, Canvas, Effect};
use coach::{Coach, Wish};

use keeping::Keeping;
use replay::Replay;
pub use replay::{FRAME, LEAD_IN};

/// What a game is played for. The editor's store nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Play,
    Test,
    /// To record the moves that a level opens with.
    Opening,
}

pub struct GameScreen {
    occasion: Occasion,
    keeping: Keeping,
    origin: Origin,
    script: Script,
    level: Level,
    /// The levels that a win leads on to.
    following: VecDeque<Origin>,
    history: History,
    /// A stored game that is still being replayed, to take the place of `history`.
    restoring: Option<Job<History>>,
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
        let mut game = Self { script, ..Self::unstarted(level, origin, Occasion::Play, context) };
        game.follow_unfinished(context);
        game.started(context)
    }

    /// A game for the editor, which a key returns to.
    pub fn trial(level: Level, occasion: Occasion, context: &Context) -> Self {
        let back = context.keys().global.label(Global::Back);
        let (level, notice) = match occasion {
            Occasion::Opening => (
                level.with_moves(Vec::new()),
                format!("Play the opening moves, then {back} keeps them."),
            ),
            _ => (level, format!("This is a play-test. {back} returns to the editor.")),
        };
        let origin = Origin::Memory(level.clone().into());
        Self { notice: Some(notice), ..Self::unstarted(level, origin, occasion, context) }
            .started(context)
    }

    fn unstarted(level: Level, origin: Origin, occasion: Occasion, context: &Context) -> Self {
        Self {
            occasion,
            keeping: Keeping::Apart,
            origin,
            script: Script::Own,
            following: VecDeque::new(),
            history: History::new(level.start()),
            restoring: None,
            replay: Replay::Paused,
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

    fn started(mut self, context: &Context) -> Self {
        if !self.level.moves().is_empty() {
            self.history.queue(self.level.moves(), Source::Scripted);
            self.replay = if context.skips_replays {
                Replay::Rushing(context.now)
            } else {
                Replay::playing(&self.history, context)
            };
        }
        self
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
                    .map(|key| context.keys().transport.label(key));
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
        self.note_change();
        &mut self.history
    }

    fn type_move(&mut self, next: Move, context: &Context) {
        let source = if self.hinted.take() == Some(next) { Source::Hinted } else { Source::Typed };
        let Some(event) = self.history.play(next, source) else { return };
        if self.occasion == Occasion::Play {
            self.keeping = Keeping::Changed;
        }
        self.show(Some(event), context);
    }

    /// Follows up a turn that was just played, if one was.
    fn show(&mut self, event: Option<Event>, context: &Context) {
        let Some(event) = event else { return };
        let is_won = self.game().status() == Status::Won;
        Effect::start(&mut self.effect, Some(event), is_won, context);
        self.note_change();
        if is_won {
            self.keep_win(&context.store);
        }
    }
}

impl Screen for GameScreen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        if self.restoring.is_some() {
            return Request::Pass;
        }
        self.notice = None;
        let was_solving = std::mem::take(&mut self.is_solving) && self.replay.is_running();
        if self.coach.cancel() || was_solving {
            self.by_hand();
            self.notice = Some("Stopped.".to_owned());
            // The key has done its job, unless it is one for leaving the program.
            if !matches!(context.keys().global.action(key), Some(Global::Quit | Global::Suspend)) {
                return Request::Stay;
            }
        }
        let outcome = if self.can_go_on() && context.keys().confirms(key) {
            self.go_on(context)
        } else if self.occasion != Occasion::Play
            && context.keys().play.action(key) == Some(Play::Reload)
        {
            return Request::Back;
        } else if let Some(action) = context.keys().play.action(key) {
            self.play(action, context)
        } else if let Some(action) = context.keys().transport.action(key) {
            self.transport(action, context);
            Ok(())
        } else if context.keys().global.action(key) == Some(Global::Help) {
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
            Ok(moves) if moves.is_empty() || self.restoring.is_some() => {}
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
        self.finish_restoring(context);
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

    fn has_unstored_work(&self) -> bool {
        self.keeping == Keeping::Changed
    }

    fn store_work(&mut self, store: &Store) {
        self.keep_unfinished(store);
    }

    fn on_close(&self, context: &mut Context) {
        let (origin, game) = (self.origin.clone(), self.game().clone());
        let last = if self.occasion == Occasion::Play {
            &mut context.last_game
        } else {
            &mut context.last_trial
        };
        *last = Some(LastGame { origin, game, played: self.history.played().collect() });
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.draw_all(canvas);
    }
}
