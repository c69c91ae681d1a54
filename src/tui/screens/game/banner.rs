//! The band across the field that announces a win or a death.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::GameScreen;
use crate::level::spell;
use crate::sim::{Status, Verdict};
use crate::text::count;
use crate::tui::keys::{Global, Play};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, MapView};

/// A longer move list is cut short; a recording holds all of it.
const MOST_MOVE_ROWS: usize = 5;

impl GameScreen {
    /// The band has no sides, so that selecting the move list copies nothing else.
    pub(super) fn draw_banner(&self, canvas: &mut Canvas<'_>, field: Rect, map: &MapView<'_>) {
        let field = Rect {
            width: field.width.saturating_sub(u16::from(field.right() < canvas.area().right())),
            ..field
        };
        let (role, headline, body) = match self.game().status() {
            Status::Won => (Role::Good, "★ YOU WIN ★", self.win_lines(canvas, field.width)),
            Status::Dead => (Role::Bad, Verdict::SCREAM, self.death_lines(canvas, field.width)),
            Status::Playing | Status::Stalemate => return,
        };
        let theme = canvas.theme;
        let mut lines = vec![Line::from(headline).style(theme.style(role)).bold().reversed()];
        lines.extend(body);
        if lines.len() < usize::from(field.height / 2) {
            lines.push(theme.span(role, "━".repeat(field.width.into())).into());
        }

        let height = field.height.min(lines.len() as u16);
        let room_below = field.bottom() - map.area().bottom();
        let player = map.locate(self.game().board().player()).map_or(field.y, |at| at.y);
        let y = if room_below >= height {
            map.area().bottom() + u16::from(room_below > height)
        } else if player + 1 < field.bottom() - height {
            field.bottom() - height
        } else {
            // At the bottom it would hide where the game ended.
            field.y
        };
        let band = Rect { y, height, ..field };
        canvas.clear(band);
        canvas.lines(band, lines.into_iter().map(Line::centered));
    }

    fn win_lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let (keys, game) = (canvas.keys, self.game());
        let turns = game.turns();
        let helped = self.history.was_helped();
        let facts = [
            Some(format!("Score {} in {}", game.score(), count(turns, "move"))),
            self.level.par().map(|par| match turns.cmp(&par) {
                Ordering::Less => format!("{} under par!", par - turns),
                Ordering::Equal => "par!".to_owned(),
                Ordering::Greater => format!("par is {par}"),
            }),
            helped.then(|| "helped".to_owned()),
            (!helped && self.is_new_best && self.best == Some(turns))
                .then(|| "new best".to_owned()),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let mut lines = canvas.wrapped(Role::Text, &facts.join(" · "), width);
        if turns > 0 {
            let shown = spell(self.history.played().take(MOST_MOVE_ROWS * usize::from(width) + 1));
            lines.extend(canvas.paragraph(Role::Strong, &shown, width, MOST_MOVE_ROWS));
        }
        let hints = [
            self.can_go_on().then(|| (keys.next_level.to_string(), "next level")),
            Some((keys.play.label(Play::Restart), "again")),
            Some((keys.play.label(Play::Save), "save")),
            Some((keys.global.label(Global::Back), "back")),
        ];
        lines.push(canvas.hints(&hints.into_iter().flatten().collect::<Vec<_>>(), width));
        lines
    }

    fn death_lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let keys = canvas.keys;
        let hints = [
            (keys.play.label(Play::Undo), "undo"),
            (keys.play.label(Play::Restart), "restart"),
            (keys.global.label(Global::Back), "back"),
        ];
        let mut lines = canvas.wrapped(
            Role::Text,
            &format!("A beast got you on turn {}.", self.game().turns()),
            width,
        );
        lines.push(canvas.hints(&hints, width));
        lines
    }
}
