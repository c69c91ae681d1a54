//! Draws an arcade game in play.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Arcade, Mode};
use crate::arcade::Phase;
use crate::tui::keys::Global;
use crate::tui::screens::arcade::field::{draw_field, draw_status};
use crate::tui::screens::arcade::strips::{news, primer};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, centred};

impl Arcade {
    pub(super) fn draw_game(&self, canvas: &mut Canvas<'_>) {
        let (keys, game, setup) = (canvas.keys, self.game(), &self.reel.recording().setup);
        let arena =
            draw_field(canvas, game, self.effect.as_ref(), matches!(self.mode, Mode::Waiting));
        let menu = canvas.hints(&[(keys.global.label(Global::Back), "menu")], arena.status.width);
        draw_status(canvas, arena.status, game, setup, &[menu]);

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
            arena.draw_top(canvas, role, &words);
        }
        match &self.mode {
            Mode::Waiting => {
                arena.draw_bottom(canvas, primer(canvas, game, setup, arena.field.width))
            }
            Mode::Over(scores) => {
                let purpose =
                    if scores.is_empty() { "to the scores" } else { "sign your high score" };
                arena.draw_bottom(
                    canvas,
                    canvas.hints(&[(keys.confirm_label(), purpose)], arena.field.width),
                );
            }
            Mode::Playing(_) | Mode::Menu(_) => {}
        }
    }

    pub(super) fn draw_cramped(canvas: &mut Canvas<'_>) {
        let window = canvas.area();
        let words = format!(
            "Paused. The arcade needs a window of 80×24, and this is {}×{}.",
            window.width, window.height
        );
        let lines = canvas.wrapped(Role::Strong, &words, window.width);
        let area = centred(window, Size::new(window.width, lines.len() as u16));
        canvas.lines(area, lines.into_iter().map(Line::centered));
    }
}
