//! The race: the player's line and the sender's, replayed together on one board.

mod view;

use crate::model::play::{Race, Side};
use crate::rules::level::{Level, Pack, Run};
use crate::rules::sim::{Report, Status};
use crate::ui::effects::{Celebration, Effects};
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;

const ABOUT: &str = "The ghost plays the moves that were sent to you. The board has the blocks and \
    beasts of one line, and faint marks where those of the other differ. Your answer opens as this \
    race for whoever sent the challenge.";

pub struct RaceScreen {
    race: Race,
    title: String,
    /// The level with its challenge, if the player's line is a reply to that.
    to_answer: Option<Level>,
    controls: ReplayControls,
    effects: Effects,
    /// A message that stays until the next key.
    notice: Option<String>,
    camera: Camera,
}

impl RaceScreen {
    pub fn new(race: Race, title: String, to_answer: Option<Level>, context: &Context) -> Self {
        let controls = ReplayControls::playing(&race, context);
        let (effects, camera) = Default::default();
        Self { race, title, to_answer, controls, effects, notice: None, camera }
    }

    fn is_over(&self) -> bool {
        self.race.turn() == self.race.length()
    }

    fn run(&self, side: Side) -> &Run {
        &self.race.lane(side).run
    }

    fn show(&mut self, report: Option<Report>, context: &Context) {
        if let Some(report) = report {
            let is_won = self.race.lane(self.race.shown).game.status() == Status::Won;
            let is_ahead = self.race.shown == Side::Own && self.race.standing().is_gt();
            let celebration = if is_ahead { Celebration::Grand } else { Celebration::Plain };
            self.effects.show(&report, is_won.then_some(celebration), context);
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        let keys = context.keys();
        self.notice = None;
        if self.is_over() && keys.confirms(key) {
            return Ok(Request::Back);
        } else if let Some(action) = keys.action(key) {
            self.effects.clear();
            let report = self.controls.control(action, &mut self.race, context);
            self.show(report, context);
        } else if keys.action(key) == Some(InStudy::SwitchLine) {
            self.effects.clear();
            self.race.shown = self.race.shown.other();
        } else if let (Some(InPlay::Share), Some(level)) = (keys.action(key), &self.to_answer) {
            let runs = [Some(self.run(Side::Own).clone())];
            let answer = context.sender().answer(&Pack::of_one(level.clone()), &runs)?;
            self.notice = Some(format!("Your answer: {}", context.copy(&answer)?));
        } else {
            return Ok(Request::Pass);
        }
        Ok(Request::Stay)
    }

    fn layout(&self, window: Rect, ui: Ui<'_>) -> MapLayout {
        let board = self.race.lane(self.race.shown).game.board();
        MapLayout::puzzle(window, ui, board.grid(), board.player(), self.camera)
    }
}

impl Screen for RaceScreen {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Paste(text) => return Ok(Request::Go(Link::Paste(text.to_owned()))),
            Message::Help => return Dialog::guide(ABOUT, context.keys().described::<InReplay>()),
            Message::Tick => {
                self.effects.tick(context.now);
                let report = self.controls.tick(&mut self.race, context.now);
                self.show(report, context);
            }
            Message::Layout(window) => {
                self.camera = self.layout(window, Ui::of(context)).map.camera()
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        let deadlines = [self.controls.deadline(&self.race), self.effects.deadline()];
        let map_width = Some(self.race.lane(Side::Own).game.board().grid().width());
        Needs { map_width, ..Needs::earliest(deadlines) }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        view::draw(self, frame, ui);
    }
}
