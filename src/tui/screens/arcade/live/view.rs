//! Draws an arcade game in play.

use ratatui::prelude::*;

use super::{Arcade, Mode};
use crate::arcade::Phase;
use crate::tui::keys::Global;
use crate::tui::screens::arcade::field::{draw_field, status_bar};
use crate::tui::screens::arcade::strips::{news, primer};
use crate::tui::theme::Role;
use crate::tui::widgets::{Priority, Ui, centred};

impl Arcade {
    pub(super) fn draw_game(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, game, setup) = (ui.keys, self.game(), &self.reel.recording().setup);
        let layout = draw_field(frame, ui, game, &self.effects, matches!(self.mode, Mode::Waiting));
        let mut bar = status_bar(ui, game, setup);
        bar.hint(Priority::Hint, (keys.global.label(Global::Back), "menu"));
        frame.render_widget(bar, layout.status);
        let headline = match (&self.mode, game.phase()) {
            (Mode::Waiting, Phase::Ready) if game.level_time() == 0 => Some(format!(
                "Level {} of {}. Crush every beast. Your first step starts it.",
                game.level(),
                setup.rules.last_level
            )),
            (Mode::Waiting, Phase::Ready) => Some("You are back. Move to continue.".to_owned()),
            (Mode::Waiting, _) => Some("Paused. Move to continue.".to_owned()),
            _ => None,
        };
        let refusal = self.refusal.map(|words| (Role::Strong, words.to_owned()));
        if let Some((role, words)) =
            refusal.or(headline.map(|words| (Role::Strong, words))).or_else(|| news(game))
        {
            layout.draw_top(frame, ui, role, &words);
        }
        match &self.mode {
            Mode::Waiting => layout.draw_bottom(frame, primer(ui, game, setup, layout.field.width)),
            Mode::Over(scores) => {
                let purpose =
                    if scores.is_empty() { "to the scores" } else { "sign your high score" };
                layout.draw_bottom(
                    frame,
                    ui.hints(&[(keys.confirm_label(), purpose)], layout.field.width),
                );
            }
            Mode::Playing(_) | Mode::Menu(_) => {}
        }
    }

    pub(super) fn draw_cramped(frame: &mut Frame<'_>, ui: Ui<'_>) {
        let window = frame.area();
        let words = format!(
            "Paused. The arcade needs a window of 80×24, and this is {}×{}.",
            window.width, window.height
        );
        let lines = ui.wrapped(Role::Strong, &words, window.width);
        let area = centred(window, Size::new(window.width, lines.len() as u16));
        frame.render_widget(Text::from_iter(lines.into_iter().map(Line::centered)), area);
    }
}
