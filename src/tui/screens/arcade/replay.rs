//! The replay of an arcade game.

use std::time::{Duration, Instant};

use ratatui::text::Line;

use super::clock::TICK;
use super::field::{draw_field, draw_status};
use super::strips::news;
use crate::arcade::{Phase, Reel, TICKS_A_SECOND, Tick, clock_face};
use crate::sim::Move;
use crate::tui::context::Context;
use crate::tui::keys::{Global, Key, Play, Transport};
use crate::tui::screen::{Request, Screen};
use crate::tui::screens::game::{FRAME, LEAD_IN};
use crate::tui::screens::{Dialog, Guide};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Effect};

const LEAP: Tick = 10 * TICKS_A_SECOND;
/// The speed is 2 to a power in this range.
const SPEEDS: (i32, i32) = (-3, 6);
const ABOUT: &str = "A step goes on to the next thing that happens, or a second back. The keys \
    for left and right leap ten seconds.";

pub struct ArcadeReplay {
    reel: Reel,
    /// While it plays: when it was at which tick.
    playing: Option<(Instant, Tick)>,
    speed: i32,
    drawn_at: Instant,
    effect: Option<Effect>,
}

impl ArcadeReplay {
    /// `reel` is at its end.
    pub fn new(mut reel: Reel, context: &Context) -> Self {
        if !context.skips_replays {
            reel.seek(0);
        }
        Self {
            reel,
            playing: Some((context.now + LEAD_IN, 0)),
            speed: 0,
            drawn_at: context.now,
            effect: None,
        }
    }

    fn now(&self) -> Tick {
        self.reel.game().now()
    }

    fn tick_length(&self) -> Duration {
        TICK.mul_f64(0.5_f64.powi(self.speed))
    }

    fn play_to(&mut self, time: Tick, context: &Context) {
        let event = self.reel.play_to(time);
        Effect::start(&mut self.effect, event, self.reel.game().is_cleared(), context);
    }

    fn seek(&mut self, time: Tick) {
        self.reel.seek(time);
        self.effect = None;
    }

    /// Returns whether the replay plays afterwards.
    fn transport(&mut self, action: Transport, context: &Context) -> bool {
        let was_playing = self.playing.is_some();
        match action {
            Transport::Pause if self.reel.is_at_end() => self.seek(0),
            Transport::Pause => {}
            Transport::StepBack => self.seek(self.now().saturating_sub(TICKS_A_SECOND)),
            Transport::StepForward => self.play_to(self.reel.next_frame(), context),
            Transport::Faster => self.speed = (self.speed + 1).min(SPEEDS.1),
            Transport::Slower => self.speed = (self.speed - 1).max(SPEEDS.0),
            Transport::ToStart => self.seek(0),
            Transport::ToEnd => self.seek(Tick::MAX),
        }
        match action {
            Transport::Pause => !was_playing,
            Transport::Faster | Transport::Slower => was_playing,
            _ => false,
        }
    }
}

impl Screen for ArcadeReplay {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let keys = context.keys();
        let mut plays = self.playing.is_some();
        match (keys.transport.action(key), keys.play.action(key)) {
            (Some(action), _) => plays = self.transport(action, context),
            (_, Some(Play::Move(Move::Left))) => self.seek(self.now().saturating_sub(LEAP)),
            (_, Some(Play::Move(Move::Right))) => self.seek(self.now() + LEAP),
            _ if keys.global.action(key) == Some(Global::Help) => {
                return Request::open(Dialog::new(Guide {
                    about: ABOUT,
                    keys: keys.transport.described().collect(),
                }));
            }
            _ => return Request::Pass,
        }
        self.playing = plays.then(|| (context.now, self.now()));
        Request::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        let next = self.playing.map(|(since, from)| {
            let due = since + self.tick_length() * self.reel.next_frame().saturating_sub(from);
            due.max(self.drawn_at + FRAME)
        });
        next.into_iter().chain(self.effect.as_ref().map(Effect::deadline)).min()
    }

    fn tick(&mut self, context: &Context) {
        self.drawn_at = context.now;
        self.effect = self.effect.take().and_then(|effect| effect.at(context.now));
        if let Some((since, from)) = self.playing {
            let passed = context.now.saturating_duration_since(since).as_nanos()
                / self.tick_length().as_nanos();
            self.play_to(from.saturating_add(passed.try_into().unwrap_or(Tick::MAX)), context);
            self.playing.take_if(|_| self.reel.is_at_end());
        }
    }

    fn on_absence(&mut self) {
        self.playing = None;
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (keys, game, recording) = (canvas.keys, self.reel.game(), self.reel.recording());
        let arena = draw_field(canvas, game, self.effect.as_ref(), game.phase() == Phase::Ready);
        draw_status(canvas, arena.status, game, &recording.setup, &[]);
        if let Some((role, words)) = news(game) {
            arena.draw_top(canvas, role, &words);
        }
        let (state, pause) = match self.playing {
            Some(_) => ("Replay", "pause"),
            None if self.reel.is_at_end() => ("Ended", "again"),
            None => ("Paused", "play"),
        };
        let (now, length) = (clock_face(game.now()), clock_face(recording.ticks));
        let place = format!("{state} {now}/{length} ×{}   ", 2_f64.powi(self.speed));
        let leap =
            |way| keys.play.keys(Play::Move(way)).last().map(Key::to_string).unwrap_or_default();
        let hints = [
            (keys.transport.label(Transport::Pause), pause),
            (leap(Move::Left) + &leap(Move::Right), "seek"),
            (
                keys.transport.label(Transport::Faster) + &keys.transport.label(Transport::Slower),
                "speed",
            ),
            keys.global.hint(Global::Back),
            keys.global.hint(Global::Help),
        ];
        let mut line = Line::from(canvas.theme.span(Role::Strong, place));
        line.extend(canvas.hints(&hints, arena.field.width.saturating_sub(line.width() as u16)));
        arena.draw_bottom(canvas, line);
    }
}
