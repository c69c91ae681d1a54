//! The band across the field that announces a win or a death.

use std::cmp::Ordering;

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{GameScreen, Occasion};
use crate::level::{Origin, abbreviate, spell};
use crate::sim::{SCREAM, Status};
use crate::text::count;
use crate::tui::keys::Play;
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, MapView, Stage};

/// A longer move list is cut short; a recording holds all of it.
const MOST_MOVE_ROWS: usize = 5;
const MOST_ABBREVIATED: usize = 100_000;
/// In a lower field, the band goes without its closing rule.
const SHORTEST_WITH_RULE: u16 = 16;

impl GameScreen {
    pub(super) fn draw_banner(&self, canvas: &mut Canvas<'_>, parts: &Stage, map: &MapView<'_>) {
        if !self.game().is_over() {
            return;
        }
        let is_cramped = parts.field.height < SHORTEST_WITH_RULE;
        let player_row =
            map.locate(self.game().board().player()).map_or(0, |place| place.bottom() - 1);
        // A list of several lines is copied by rows, which must not run on into the panel.
        let is_long =
            self.game().status() == Status::Won && self.game().turns() >= parts.field.width.into();
        let band = parts.band(map.area(), player_row, is_long, |width| {
            self.banner(canvas, width, is_cramped).len() as u16
        });
        canvas.clear(band);
        canvas.lines(
            band,
            self.banner(canvas, band.width, is_cramped).into_iter().map(Line::centered),
        );
    }

    /// It has no sides, so that selecting the move list copies nothing else.
    fn banner(&self, canvas: &Canvas<'_>, width: u16, is_cramped: bool) -> Vec<Line<'static>> {
        let (role, headline, body) = match self.game().status() {
            Status::Won => (Role::Good, "★ YOU WIN ★", self.win_lines(canvas, width)),
            _ => (Role::Bad, SCREAM, self.death_lines(canvas, width)),
        };
        let mut lines =
            vec![Line::from(headline).style(canvas.theme.style(role)).bold().reversed()];
        lines.extend(body);
        if !is_cramped {
            lines.push(canvas.theme.span(role, "━".repeat(width.into())).into());
        }
        lines
    }

    fn win_lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let (keys, game) = (canvas.keys, self.game());
        let turns = game.turns();
        let helped = self.history.was_helped();
        let is_replay = self.is_watching();
        let is_last = matches!(self.origin, Origin::Builtin(_)) && !self.can_go_on();
        let facts = [
            Some(format!("Score {} in {}", game.score(), count(turns, "move"))),
            self.level.par().map(|par| match turns.cmp(&par) {
                _ if helped => format!("par is {par}"),
                Ordering::Less => format!("{} under par!", par - turns),
                Ordering::Equal => "par!".to_owned(),
                Ordering::Greater => format!("par is {par}"),
            }),
            (helped && self.occasion == Occasion::Play)
                .then(|| if is_replay { "a replay" } else { "helped, so no best" }.to_owned()),
            is_last.then(|| "that was the last level".to_owned()),
            (!helped && self.is_new_best && self.best == Some(turns))
                .then(|| "new best".to_owned()),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let mut lines = canvas.wrapped(Role::Text, &facts.join(" · "), width);
        if turns > 0 {
            let shown = match turns {
                _ if turns <= width.into() => spell(self.history.played()),
                ..=MOST_ABBREVIATED => abbreviate(self.history.played()),
                _ => abbreviate(self.history.played().take(MOST_ABBREVIATED)) + "…",
            };
            lines.extend(canvas.paragraph(Role::Strong, &shown, width, MOST_MOVE_ROWS));
        }
        let hints = [
            self.can_go_on().then(|| (keys.confirm_label(), "next level")),
            Some((
                keys.play.label(Play::Restart),
                if helped { "play it yourself" } else { "again" },
            )),
            Some((keys.play.label(Play::Save), "save")),
            Some(self.way_out(keys)),
        ];
        lines.push(canvas.hints(&hints.into_iter().flatten().collect::<Vec<_>>(), width));
        lines
    }

    fn death_lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let keys = canvas.keys;
        let hints = [
            (keys.play.label(Play::Undo), "undo"),
            (keys.play.label(Play::Restart), "restart"),
            (keys.play.label(Play::Hint), "hint"),
            self.way_out(keys),
        ];
        let mut lines = canvas.wrapped(
            Role::Text,
            &format!("You died on turn {}.", self.game().turns()),
            width,
        );
        lines.push(canvas.hints(&hints, width));
        lines
    }
}
