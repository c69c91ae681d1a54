//! What the parts of the game screen are drawn from.

use super::marks::Marks;
use super::stage::Stage;
use crate::model::play::{Advice, Analysis, Mode, Par, Session};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;

pub struct Scene<'a> {
    pub ui: Ui<'a>,
    pub session: &'a Session,
    pub analysis: &'a Analysis,
    pub controls: ReplayControls,
    pub shows_solution: bool,
    /// What a win leads on to, if anything.
    pub after_win: Option<&'static str>,
    pub marks: Marks,
    pub par: &'a Par,
    pub advice: Option<&'a Advice>,
    pub effects: &'a Effects,
    pub notice: Option<&'a str>,
}

impl<'a> Scene<'a> {
    pub fn of(stage: &'a Stage, after_win: Option<&'static str>, ui: Ui<'a>) -> Self {
        Self {
            ui,
            session: &stage.session,
            analysis: &stage.study.analysis,
            controls: stage.playback.controls,
            shows_solution: stage.playback.shows_solution(),
            after_win,
            marks: match stage.session.sealing().line() {
                Some(_) => Marks::default(),
                None => Marks::of(stage.session.game(), ui.settings),
            },
            par: &stage.par,
            advice: stage.hints.shown(),
            effects: &stage.playback.effects,
            notice: stage.notice.as_deref().or(stage.hints.waiting_words()),
        }
    }

    /// Its number and chapter, for a level of the campaign.
    pub fn place(&self) -> Option<String> {
        let Origin::Builtin(builtin) = self.session.origin() else { return None };
        Some(format!("Level {} · {}", builtin.number, builtin.chapter()))
    }

    /// Whether a sealed line is being typed or is running. Nothing may tell how it will end.
    pub fn is_sealed(&self) -> bool {
        self.session.sealing().line().is_some()
            || self.session.is_on_sealed_line() && self.session.history().can_go_forward()
    }

    pub fn way_out(&self) -> KeyHint {
        let purpose = match self.session.mode() {
            Mode::Normal => "back",
            Mode::Test => "to the editor",
            Mode::Opening => "keep these moves",
        };
        (self.ui.keys.label(Anywhere::Back), purpose)
    }
}
