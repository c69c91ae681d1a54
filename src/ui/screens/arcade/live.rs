//! An arcade game in play.

use jiff::civil::Date;

use super::field::animate;
use super::help::arcade_help;
use super::scene::{Cameras, FieldView};
use super::strips::{draw_strip, key_summary, news, waiting_message};
use super::summary::{Next, Summary};
use crate::model::play::ArcadeSession;
use crate::model::share::Subject;
use crate::rules::arcade::{
    Action, Game, Phase, RecordedGame, Recording, Seat, Setup, TICKS_PER_SECOND, Tick,
};
use crate::ui::effects::Effects;
use crate::ui::held::HeldKeys;
use crate::ui::prelude::*;
use crate::ui::screens::{Loading, Share};

/// A key that follows another within this time is being held, or was queued.
const REPEAT: Duration = Duration::from_millis(100);

enum State {
    Playing(TickTimer),
    /// Nothing moves until a player does.
    Waiting,
    /// The menu is open over it.
    InMenu,
    Over(Summary),
}

#[derive(Clone, Copy)]
enum PauseChoice {
    Resume,
    Help,
    Share,
    Leave,
    End,
}

/// Where the player goes on leaving a game.
type AfterGame = fn(&Setup, &Context) -> Request;

pub struct Arcade {
    session: ArcadeSession,
    exit: AfterGame,
    state: State,
    effects: Effects,
    held: HeldKeys,
    /// The keys that came within the last [`REPEAT`].
    recent_keys: Vec<(Key, Instant)>,
    /// Why the latest key did nothing.
    refusal: Option<&'static str>,
    cameras: Cameras,
}

impl Arcade {
    pub(super) fn new(recorded: RecordedGame, exit: AfterGame, context: &Context) -> Self {
        Self {
            session: ArcadeSession::new(recorded, &context.store),
            exit,
            state: State::Waiting,
            effects: Effects::default(),
            held: HeldKeys::default(),
            recent_keys: Vec::new(),
            refusal: None,
            cameras: Cameras::default(),
        }
    }

    /// Goes on with a stored game.
    pub(super) fn resume(game: Recording, exit: AfterGame, context: &Context) -> Box<dyn Screen> {
        let job = context.start(JobRequest::Replay(game.clone()), JobAnswer::try_as_replayed);
        Loading::screen(context, job, move |recorded, context| {
            let recorded =
                recorded.map_err(|damage| context.store.set_arcade_aside(&game, &damage))?;
            Ok(Request::replace(Self::new(*recorded, exit, context)))
        })
    }

    /// The daily field of `date`, as it was left if it is unfinished. Leaving it goes back.
    pub fn daily(date: Date, context: &Context) -> Result<Box<dyn Screen>, Error> {
        Ok(Self::resume(context.store.daily_field(date)?, |_, _| Request::Back, context))
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn pause(&mut self) {
        if let State::Playing(_) = self.state {
            self.state = State::Waiting;
            self.effects.clear();
        }
    }

    /// Lets the clock and the held keys have their effect.
    fn catch_up(&mut self, context: &Context) {
        self.run_clock(context);
        if let State::Playing(_) = self.state { self.steer(context) } else { self.held.let_go() }
    }

    fn steer(&mut self, context: &Context) {
        while let Some((seat, action)) = self.held.take(context.now, self.session.game().players())
        {
            self.act(seat, action, context);
        }
    }

    fn run_clock(&mut self, context: &Context) {
        let (now, change) = (self.game().now(), self.game().next_change());
        if let (State::Playing(clock), Some(change)) = (&mut self.state, change) {
            let time = now + clock.take(context.now, change - now);
            let report = self.session.wait_until(time);
            animate(&mut self.effects, report, self.session.game(), context);
        }
        match self.state {
            State::Over(_) => {}
            _ if self.game().is_over() => self.end(context),
            _ if self.game().phase() == Phase::Ready => self.pause(),
            _ => {}
        }
    }

    fn act(&mut self, seat: Seat, action: Action, context: &Context) {
        if let State::Waiting = self.state {
            self.state = State::Playing(TickTimer { began: context.now });
        }
        let was_allowed = self.game().allows(seat, action);
        if let Some(report) = self.session.act(seat, action) {
            animate(&mut self.effects, report, self.session.game(), context);
        }
        self.refusal = match action {
            Action::Pull => Some("This letter has no pulling"),
            Action::Teleport => Some("Under this game's old rules, a teleport needs 10 points"),
            Action::Step(_) => None,
        }
        .filter(|_| !was_allowed);
    }

    fn end(&mut self, context: &Context) {
        self.session.finish(&context.store);
        (self.state, self.refusal) = (State::Over(Summary::new(&self.session, context)), None);
    }

    fn open_menu(&mut self) -> Handled {
        let choices = [
            ("Back to the game", PauseChoice::Resume),
            ("Keys and rules", PauseChoice::Help),
            ("Leave, and go on later", PauseChoice::Leave),
            ("End the game, keep the score", PauseChoice::End),
            ("Share the game so far", PauseChoice::Share),
        ];
        let setup = self.session.setup();
        let words = format!("Letter {}, seed {}.", setup.letter, setup.seed);
        self.state = State::InMenu;
        self.effects.clear();
        let mut menu = Question::new("Paused", words, choices);
        (menu.on_back, menu.ignores_letters) = (Some(PauseChoice::Resume), true);
        menu.ask(Self::choose)
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Handled {
        self.state = State::Waiting;
        match choice {
            PauseChoice::Resume => {}
            PauseChoice::Help => return arcade_help(),
            PauseChoice::Share => return Ok(self.share(context)),
            PauseChoice::Leave => return Ok(self.leave(context)),
            PauseChoice::End => self.end(context),
        }
        Ok(Request::Stay)
    }

    fn share(&self, context: &Context) -> Request {
        Request::open(Share::new(Subject::Arcade(self.session.recorded().clone().into()), context))
    }

    fn leave(&mut self, context: &Context) -> Request {
        if self.session.has_unstored_work() {
            self.session.store(&context.store);
        }
        (self.exit)(self.session.setup(), context)
    }

    /// Alone, a player has the keys of both.
    fn player_key(&self, key: Key, context: &Context) -> Option<(Seat, Action)> {
        let (seat, action): (Seat, _) = context.keys().action(key)?;
        Some((if self.game().players().len() > 1 { seat } else { Seat::First }, action))
    }

    fn on_key(&mut self, key: Key, context: &Context) -> Handled {
        self.held.press(key);
        self.catch_up(context);
        self.recent_keys.retain(|&(_, at)| context.now < at + REPEAT);
        let is_repeat = self.recent_keys.iter().any(|&(other, _)| other == key);
        self.recent_keys.retain(|&(other, _)| other != key);
        self.recent_keys.push((key, context.now));
        if let State::Over(summary) = &mut self.state {
            return Ok(match summary.on_key(key, &mut self.session, context) {
                Next::Nothing => Request::Stay,
                Next::Play(letter) => {
                    let recorded = RecordedGame::new(self.session.next_setup(letter)?);
                    Request::replace(Self::new(recorded, self.exit, context))
                }
                Next::Share => self.share(context),
                Next::Leave => self.leave(context),
                Next::Pass => Request::Pass,
            });
        }
        let (keys, game) = (context.keys(), self.game());
        let is_pause = keys.action(key) == Some(InArcade::Pause);
        match (&self.state, self.player_key(key, context)) {
            (State::Playing(_), None) if keys.confirms(key) && game.is_cleared() => {
                self.session.skip_tally();
                self.effects.clear();
                self.catch_up(context);
            }
            // A key that is still held from before must not start a new life or level.
            (State::Waiting, Some(_)) if is_repeat && game.phase() == Phase::Ready => {}
            (_, Some((seat, action))) => {
                self.held.hold(key, seat, action, context.now);
                self.steer(context);
            }
            (State::Waiting, _) if is_pause => {
                self.state = State::Playing(TickTimer { began: context.now })
            }
            (State::Playing(_), _) if is_pause => self.pause(),
            _ => match keys.action(key) {
                Some(Anywhere::Back | Anywhere::Help | Anywhere::Theme) => {
                    return Ok(Request::Pass);
                }
                // No single letter quits a game.
                _ if key.is_character() => {}
                _ => return Ok(Request::Pass),
            },
        }
        Ok(Request::Stay)
    }
}

impl Screen for Arcade {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) if self.needs().wants_releases && self.held.is_repeat(key) => {
                self.held.repeat(key)
            }
            Message::Key(key) => return self.on_key(key, context),
            Message::Repeat(key) => self.held.repeat(key),
            Message::Release(key) => self.held.release(key, context.now),
            Message::Back => return self.open_menu(),
            Message::Help => return arcade_help(),
            Message::Paste(text) => match &mut self.state {
                State::Over(summary) => summary.paste(text),
                _ => return Ok(Request::Pass),
            },
            Message::Tick => {
                self.effects.tick(context.now);
                self.catch_up(context);
            }
            Message::Layout(window) => {
                self.cameras.follow(window, Ui::of(context), self.session.game())
            }
            Message::Hidden => {
                self.held.lose_keyboard();
                self.pause();
            }
            Message::Store => self.session.store(&context.store),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        let change = match (&self.state, self.game().next_change()) {
            (State::Playing(clock), Some(at)) => Some(clock.deadline(at - self.game().now())),
            _ => None,
        };
        let is_signing = matches!(self.state, State::Over(_)) && self.session.unsigned().is_some();
        Needs {
            characters: if is_signing { Characters::Type } else { Characters::Steer },
            wants_releases: matches!(self.state, State::Playing(_) | State::Waiting),
            map_width: (!matches!(self.state, State::Over(_)))
                .then(|| self.game().board().grid().width()),
            has_unstored_work: self.session.has_unstored_work(),
            ..Needs::earliest([change, self.held.deadline(), self.effects.deadline()])
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (game, is_still) = (self.game(), matches!(self.state, State::Waiting));
        let is_over = matches!(self.state, State::Over(_));
        let menu = (!is_over).then(|| (ui.keys.label(Anywhere::Back), "menu"));
        let (to_beat, effects, cameras) = (self.session.to_beat(), &self.effects, self.cameras);
        let go_on = [(ui.keys.confirm_label(), "go on")];
        let tally_hints = if matches!(self.state, State::Playing(_)) { &go_on[..] } else { &[] };
        let layout = FieldView {
            ui,
            game,
            cameras,
            progress: &[],
            to_beat,
            hints: menu.as_slice(),
            effects,
            is_still,
            tally_hints,
        }
        .draw(frame);
        if let State::Over(summary) = &self.state {
            return summary.draw(frame, ui, layout.field, &self.session);
        }
        let words = self
            .refusal
            .map(str::to_owned)
            .or(is_still.then(|| waiting_message(game, layout.header.width)));
        if let Some((role, words)) = words.map(|words| (Role::Strong, words)).or(news(game)) {
            ui.outline.say(&words);
            draw_strip(frame, layout.header, ui.headline(role, words));
        }
        if is_still {
            draw_strip(frame, layout.footer, key_summary(ui, game, layout.field.width));
        }
    }
}

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// A program that wakes this long after its deadline was stalled, and so was the player.
const STALL: Duration = Duration::from_millis(200);

/// Turns real time into ticks. It never makes up for lost time, so the beasts never get two
/// moves at once.
#[derive(Debug, Clone, Copy)]
struct TickTimer {
    /// When the game's present tick began.
    began: Instant,
}

impl TickTimer {
    fn deadline(self, ticks_ahead: Tick) -> Instant {
        self.began + TICK * ticks_ahead
    }

    /// The ticks that have passed, up to the game's next change, which is `ticks_ahead`.
    fn take(&mut self, now: Instant, ticks_ahead: Tick) -> Tick {
        if now > self.deadline(ticks_ahead) + STALL {
            self.began = now;
            return 0;
        }
        let passed = ((now - self.began).as_millis() / TICK.as_millis()) as Tick;
        self.began = if passed > ticks_ahead { now } else { self.deadline(passed) };
        passed.min(ticks_ahead)
    }
}
