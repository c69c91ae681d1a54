//! The replay of an arcade game.

use super::field::animate;
use super::scene::{Cameras, FieldView};
use super::strips::{draw_strip, news};
use crate::model::share::Subject;
use crate::rules::arcade::{Phase, RecordedGame, TICKS_PER_SECOND, Tick, format_time};
use crate::rules::sim::{Move, Report};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;
use crate::ui::screens::Share;
use crate::ui::settings::Speed;

const SEEK_TIME: Tick = 10 * TICKS_PER_SECOND;
const ABOUT: &str = "A step goes on to the next thing that happens, or a second back. The keys \
    for left and right leap ten seconds.";

pub struct ArcadeReplay {
    recorded: RecordedGame,
    controls: ReplayControls,
    /// As of the latest tick.
    speed: Speed,
    effects: Effects,
    cameras: Cameras,
}

impl ArcadeReplay {
    pub fn new(mut recorded: RecordedGame, context: &Context) -> Self {
        recorded.seek(0);
        let controls = ReplayControls::opening(&recorded, context);
        Self {
            recorded,
            controls,
            speed: context.speed,
            effects: Effects::default(),
            cameras: Cameras::default(),
        }
    }

    fn show(&mut self, report: Option<Report>, context: &Context) {
        animate(&mut self.effects, report.unwrap_or_default(), self.recorded.game(), context);
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        let (keys, now) = (context.keys(), self.recorded.game().now());
        self.effects.clear();
        match (keys.action(key), keys.action(key)) {
            (Some(action), _) => {
                let report = self.controls.control(action, &mut self.recorded, context);
                self.show(report, context);
            }
            (_, Some(InPlay::Move(Move::Left))) => {
                self.recorded.seek(now.saturating_sub(SEEK_TIME))
            }
            (_, Some(InPlay::Move(Move::Right))) => self.recorded.seek(now + SEEK_TIME),
            (_, Some(InPlay::Share)) => {
                let subject = Subject::Arcade(self.recorded.clone().into());
                return Ok(Request::open(Share::new(subject, context)));
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }
}

impl Screen for ArcadeReplay {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Help => return Dialog::guide(ABOUT, context.keys().described::<InReplay>()),
            Message::Tick => {
                self.speed = context.speed;
                self.effects.tick(context.now);
                let report = self.controls.tick(&mut self.recorded, context.now);
                self.show(report, context);
            }
            Message::Layout(window) => {
                self.cameras.follow(window, Ui::of(context), self.recorded.game())
            }
            Message::Hidden => self.controls = ReplayControls::Paused,
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs {
            is_game: true,
            map_width: Some(self.recorded.game().board().grid().width()),
            ..Needs::earliest([self.controls.deadline(&self.recorded), self.effects.deadline()])
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, game, recording) = (ui.keys, self.recorded.game(), self.recorded.recording());
        let (state, pause) = match self.controls.is_running() {
            true => ("Replay", "pause"),
            false if self.recorded.is_at_end() => ("Ended", "again"),
            false => ("Paused", "play"),
        };
        let (now, length) = (format_time(game.now()), format_time(recording.ticks));
        let speed = (self.speed.relative() * 100.0).round() / 100.0;
        let view = FieldView {
            ui,
            game,
            cameras: self.cameras,
            to_beat: None,
            progress: &[state.to_owned(), format!("{now}/{length}"), format!("×{speed}")],
            hints: &[(keys.label(InReplay::Pause), pause), keys.hint(Anywhere::Help)],
            effects: &self.effects,
            is_still: game.phase() == Phase::Ready,
            tally_hints: &[],
        };
        let layout = view.draw(frame);
        ui.outline.say(&format!("{state}, level {}", game.level()));
        if let Some((role, words)) = news(game) {
            draw_strip(frame, layout.header, ui.headline(role, words));
        }
        let hints = [
            (keys.sideways_label(), "seek"),
            (keys.labels(&[InReplay::Faster, InReplay::Slower]), "speed"),
            keys.hint(Anywhere::Back),
            keys.hint(InPlay::Share),
        ];
        // The keys would be there throughout, so they must cover neither a wall nor the status.
        if layout.footer.y > layout.status.y {
            draw_strip(frame, layout.footer, ui.hints(&hints, layout.footer.width));
        }
    }
}
