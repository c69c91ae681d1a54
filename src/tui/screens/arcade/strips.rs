//! The words above and below the field, or on its walls if the window has no other room.

use ratatui::prelude::*;

use super::field::{FieldLayout, sprite_of};
use crate::arcade::{Action, Game, Phase, Player, Presence, Setup};
use crate::sim::{Direction, SCREAM};
use crate::text::count;
use crate::tui::keys::Global;
use crate::tui::theme::Role;
use crate::tui::widgets::{Erase, KeyHint, Ui};

/// What has just happened, if anything has.
pub fn news(game: &Game) -> Option<(Role, String)> {
    let is_fallen = |player: &Player| matches!(player.presence, Presence::Fallen(_));
    let fallen = game.players().iter().find(|player| is_fallen(player));
    match (game.phase(), fallen) {
        (Phase::Won, _) => Some((
            Role::Good,
            format!("★ YOU WIN, with {} ★", count(game.score() as usize, "point")),
        )),
        (Phase::Lost, _) => {
            Some((Role::Bad, format!("GAME OVER, with {}", count(game.score() as usize, "point"))))
        }
        (Phase::Cleared { bonus, .. }, _) => {
            Some((Role::Good, format!("Level {} is clear! Bonus {bonus}", game.level())))
        }
        (_, Some(player)) => {
            let lives = match player.lives {
                1 => "1 life".to_owned(),
                lives => format!("{lives} lives"),
            };
            let who = match game.players().iter().map(is_fallen).collect::<Vec<_>>()[..] {
                [true, true] => return Some((Role::Bad, SCREAM.to_owned())),
                [true, false] => "Player 1 has ",
                [false, true] => "Player 2 has ",
                _ => "",
            };
            Some((Role::Bad, format!("{SCREAM}  {who}{lives} left")))
        }
        _ => None,
    }
}

impl FieldLayout {
    pub fn draw_top(&self, frame: &mut Frame<'_>, ui: Ui<'_>, role: Role, words: &str) {
        let line = Line::from(words).style(ui.theme.style(role)).bold().reversed();
        self.draw_strip(frame, self.field.y - u16::from(self.has_margins()) * 2, line);
    }

    pub fn draw_bottom(&self, frame: &mut Frame<'_>, line: Line<'_>) {
        let y = if self.has_margins() {
            self.status.bottom() + 1
        } else {
            self.field.bottom().saturating_sub(1)
        };
        self.draw_strip(frame, y, line);
    }

    fn has_margins(&self) -> bool {
        self.field.y >= 2
    }

    fn draw_strip(&self, frame: &mut Frame<'_>, y: u16, line: Line<'_>) {
        let strip = Rect { y, height: self.field.height.min(1), ..self.field };
        frame.render_widget(Erase, strip);
        frame.render_widget(line.centered(), strip);
    }
}

/// Who is who and what they press, for a player who has read nothing.
pub fn primer(ui: Ui<'_>, game: &Game, setup: &Setup, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (seat, keys) in game.seats().zip(&ui.keys.players) {
        let steps = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let hints: [Option<KeyHint>; 3] = [
            Some((
                steps.map(|way| keys.label(Action::Step(way))).concat(),
                if setup.players == 1 { "step, push" } else { "step" },
            )),
            setup.rules.pulling.then(|| (keys.label(Action::Pull), "pull")),
            Some((keys.label(Action::Teleport), "teleport")),
        ];
        line.extend([ui.theme.sprite(sprite_of(seat)).clone(), Span::raw(" ")]);
        line.extend(ui.hints(&hints.into_iter().flatten().collect::<Vec<_>>(), width));
        line.push_span("   ");
    }
    let room = width.saturating_sub(line.width() as u16);
    line.extend(ui.hints(&[ui.keys.global.hint(Global::Help)], room));
    line
}
