//! An arcade game in play.

mod view;

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::Lobby;
use super::clock::Clock;
use super::field::fits;

use super::help::ArcadeHelp;
use super::strips::news;
use crate::arcade::{Action, Game, Phase, Reel, Seat};
use crate::sim::Event;
use crate::store::{Score, Store};
use crate::tui::context::Context;
use crate::tui::held::HeldKeys;
use crate::tui::keys::{Global, Key, RealTime};
use crate::tui::screen::{Request, Screen};
use crate::tui::screens::{Dialog, Loading};
use crate::tui::widgets::{Cheer, Effects, Question, Reply, Ui};

/// A key that follows another within this time is being held, or was queued.
const REPEAT: Duration = Duration::from_millis(100);

enum Mode {
    Playing(Clock),
    /// Nothing moves until a player does.
    Waiting,
    Menu(Question<Choice>),
    /// With the scores that have a place.
    Over(Vec<Score>),
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Help,
    Leave,
    End,
}

pub struct Arcade {
    reel: Reel,
    mode: Mode,
    effects: Effects,
    held: HeldKeys,
    /// The keys that came within the last [`REPEAT`].
    recent_keys: Vec<(Key, Instant)>,
    /// Why the latest key did nothing.
    refusal: Option<&'static str>,
    is_cramped: bool,
    is_unstored: bool,
}

impl Arcade {
    pub fn new(reel: Reel) -> Self {
        Self {
            reel,
            mode: Mode::Waiting,
            effects: Effects::default(),
            held: HeldKeys::default(),
            recent_keys: Vec::new(),
            refusal: None,
            is_cramped: false,
            is_unstored: false,
        }
    }

    /// The stored unfinished game.
    pub fn resume(context: &Context) -> Box<dyn Screen> {
        let store = context.store.clone();
        Loading::screen(context, move || store.resume_arcade(), |reel, _| Box::new(Self::new(reel)))
    }

    fn game(&self) -> &Game {
        self.reel.game()
    }

    fn pause(&mut self) {
        if let Mode::Playing(_) = self.mode {
            self.mode = Mode::Waiting;
            self.effects.clear();
        }
    }

    /// Lets the clock and the held keys have their effect.
    fn catch_up(&mut self, context: &Context) {
        self.run_clock(context);
        if let Mode::Playing(_) = self.mode { self.steer(context) } else { self.held.let_go() }
    }

    fn steer(&mut self, context: &Context) {
        while let Some((seat, action)) = self.held.take(context.now, self.reel.game().players()) {
            self.act(seat, action, context);
        }
    }

    fn run_clock(&mut self, context: &Context) {
        let (now, change) = (self.game().now(), self.game().next_change());
        if let (Mode::Playing(clock), Some(change)) = (&mut self.mode, change) {
            let time = now + clock.take(context.now, change - now);
            let event = self.reel.wait_until(time);
            self.is_unstored |= time == change;
            self.show(event, context);
        }
        match self.mode {
            Mode::Over(_) => {}
            _ if self.game().is_over() => self.end(&context.store),
            _ if self.game().phase() == Phase::Ready => self.pause(),
            _ => {}
        }
    }

    fn show(&mut self, event: Option<Event>, context: &Context) {
        let win = self.reel.game().is_cleared().then_some(Cheer::Plain);
        event.inspect(|&event| self.effects.show_event(event, win, context));
    }

    fn act(&mut self, seat: Seat, action: Action, context: &Context) {
        if let Mode::Waiting = self.mode {
            self.mode = Mode::Playing(Clock::started_at(context.now));
        }
        let event = self.reel.act(seat, action);
        self.is_unstored |= event.is_some();
        self.show(event, context);
        self.refusal = match (event, action) {
            (None, Action::Pull) if !self.reel.recording().setup.rules.pulling => {
                Some("This letter has no pulling")
            }
            (None, Action::Teleport) if news(self.game()).is_none() => {
                Some("You have too few points to teleport")
            }
            _ => None,
        };
    }

    fn end(&mut self, store: &Store) {
        (self.mode, self.is_unstored) = (Mode::Over(store.finish_arcade(&self.reel)), false);
    }

    fn open_menu(&mut self) {
        let choices = [
            ("Back to the game", Choice::Resume),
            ("Keys and rules", Choice::Help),
            ("Leave, and go on later", Choice::Leave),
            ("End the game, keep the score", Choice::End),
        ];
        let setup = &self.reel.recording().setup;
        let words = format!("Letter {}, seed {}.", setup.letter, setup.seed);
        self.mode = Mode::Menu(Question::new("Paused", words, choices));
        self.effects.clear();
    }

    fn choose(&mut self, choice: Choice, context: &Context) -> Request {
        self.mode = Mode::Waiting;
        match choice {
            Choice::Resume => Request::Stay,
            Choice::Help => Request::open(Dialog::new(ArcadeHelp)),
            Choice::Leave => self.leave(context),
            Choice::End => {
                self.end(&context.store);
                self.leave(context)
            }
        }
    }

    fn leave(&mut self, context: &Context) -> Request {
        if self.is_unstored {
            self.store_work(&context.store);
        }
        let unnamed = if let Mode::Over(scores) = &self.mode { scores.clone() } else { Vec::new() };
        Lobby::after_game(&self.reel.recording().setup, unnamed, context)
    }

    /// Alone, a player has the keys of both.
    fn player_key(&self, key: Key, context: &Context) -> Option<(Seat, Action)> {
        let mut seats = Seat::ALL.into_iter().zip(&context.keys().players);
        let (seat, action) = seats.find_map(|(seat, keys)| Some((seat, keys.action(key)?)))?;
        Some((if self.game().players().len() > 1 { seat } else { Seat::First }, action))
    }
}

impl Screen for Arcade {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        self.catch_up(context);
        self.recent_keys.retain(|&(_, at)| context.now < at + REPEAT);
        let (is_hasty, is_repeat) =
            (!self.recent_keys.is_empty(), self.recent_keys.iter().any(|&(other, _)| other == key));
        self.recent_keys.retain(|&(other, _)| other != key);
        self.recent_keys.push((key, context.now));
        let (keys, player_key) = (context.keys(), self.player_key(key, context));
        let (global, is_pause) =
            (keys.global.action(key), keys.arcade.action(key) == Some(RealTime::Pause));
        match (&mut self.mode, player_key) {
            (Mode::Menu(question), _) => match question.on_key(key, keys) {
                Reply::Accepted(choice) => return self.choose(choice, context),
                Reply::Cancelled => self.mode = Mode::Waiting,
                Reply::Pass if !key.is_character() && global != Some(Global::Help) => {
                    return Request::Pass;
                }
                Reply::Pass | Reply::Typing => {}
            },
            (Mode::Over(_), _) if keys.confirms(key) || global == Some(Global::Back) => {
                return if is_hasty { Request::Stay } else { self.leave(context) };
            }
            // A key that is still held from before must not start a new life or level.
            (Mode::Waiting, Some(_))
                if self.is_cramped || (is_repeat && self.reel.game().phase() == Phase::Ready) => {}
            (Mode::Waiting | Mode::Playing(_), Some((seat, action))) => {
                self.held.hold(key, seat, action, context.now);
                self.steer(context);
            }
            (Mode::Waiting, _) if is_pause && !self.is_cramped => {
                self.mode = Mode::Playing(Clock::started_at(context.now))
            }
            (Mode::Playing(_), _) if is_pause => self.pause(),
            _ if global == Some(Global::Back) => self.open_menu(),
            _ if global == Some(Global::Help) => return Request::open(Dialog::new(ArcadeHelp)),
            // No single letter quits a game.
            (Mode::Over(_), _) if key.is_character() => {}
            _ if !key.is_character() || global == Some(Global::Theme) => return Request::Pass,
            _ => {}
        }
        Request::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        let change = match (&self.mode, self.game().next_change()) {
            (Mode::Playing(clock), Some(change)) => {
                Some(clock.deadline(change - self.game().now()))
            }
            _ => None,
        };
        change.into_iter().chain(self.held.deadline()).chain(self.effects.deadline()).min()
    }

    fn tick(&mut self, context: &Context) {
        self.effects.tick(context.now);
        self.catch_up(context);
    }

    fn held_keys(&mut self) -> Option<&mut HeldKeys> {
        matches!(self.mode, Mode::Playing(_) | Mode::Waiting).then_some(&mut self.held)
    }

    fn on_hidden(&mut self) {
        self.pause();
    }

    fn has_unstored_work(&self) -> bool {
        self.is_unstored
    }

    fn store_work(&mut self, store: &Store) {
        self.is_unstored =
            store.report_failure("This game", store.keep_arcade(self.reel.recording())).is_none();
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.is_cramped = !fits(frame.area());
        if self.is_cramped {
            self.pause();
            Self::draw_cramped(frame, ui);
        } else {
            self.draw_game(frame, ui);
        }
        if let Mode::Menu(question) = &self.mode {
            question.draw(frame, ui);
        }
    }
}
