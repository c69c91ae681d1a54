//! The words above and below the field, or on its walls if the window has no other room.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::field::{Arena, sprite_of};
use crate::arcade::{Action, Game, Phase, Player, Presence, Setup};
use crate::sim::{Direction, SCREAM};
use crate::text::count;
use crate::tui::keys::Global;
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint};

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

impl Arena {
    pub fn draw_top(&self, canvas: &mut Canvas<'_>, role: Role, words: &str) {
        let line = Line::from(words).style(canvas.theme.style(role)).bold().reversed();
        self.draw_strip(canvas, self.field.y - u16::from(self.has_margins()) * 2, line);
    }

    pub fn draw_bottom(&self, canvas: &mut Canvas<'_>, line: Line<'_>) {
        let y = if self.has_margins() {
            self.status.bottom() + 1
        } else {
            self.field.bottom().saturating_sub(1)
        };
        self.draw_strip(canvas, y, line);
    }

    fn has_margins(&self) -> bool {
        self.field.y >= 2
    }

    fn draw_strip(&self, canvas: &mut Canvas<'_>, y: u16, line: Line<'_>) {
        let strip = Rect { y, height: self.field.height.min(1), ..self.field };
        canvas.clear(strip);
        canvas.line(strip, line.centered());
    }
}

/// Who is who and what they press, for a player who has read nothing.
pub fn primer(canvas: &Canvas<'_>, game: &Game, setup: &Setup, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (seat, keys) in game.seats().zip(&canvas.keys.players) {
        let steps = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let hints: [Option<Hint>; 3] = [
            Some((
                steps.map(|way| keys.label(Action::Step(way))).concat(),
                if setup.players == 1 { "step, push" } else { "step" },
            )),
            setup.rules.pulling.then(|| (keys.label(Action::Pull), "pull")),
            Some((keys.label(Action::Teleport), "teleport")),
        ];
        line.extend([canvas.theme.sprite(sprite_of(seat)).clone(), Span::raw(" ")]);
        line.extend(canvas.hints(&hints.into_iter().flatten().collect::<Vec<_>>(), width));
        line.push_span("   ");
    }
    let room = width.saturating_sub(line.width() as u16);
    line.extend(canvas.hints(&[canvas.keys.global.hint(Global::Help)], room));
    line
}
