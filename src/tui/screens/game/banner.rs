//! The band across the field that announces a win or a death.

use std::cmp::Ordering;

use ratatui::prelude::*;

use super::scene::Scene;
use crate::level::{Origin, abbreviate, spell};
use crate::play::Mode;
use crate::sim::{SCREAM, Status};
use crate::text::count;
use crate::tui::keys::Play;
use crate::tui::theme::Role;
use crate::tui::widgets::{Erase, Placement, Stage};

/// A longer move list is cut short; a recording holds all of it.
const MOST_MOVE_ROWS: usize = 5;
const MOST_ABBREVIATED: usize = 100_000;
/// In a lower field, the band goes without its closing rule.
const SHORTEST_WITH_RULE: u16 = 16;

pub fn draw(frame: &mut Frame<'_>, stage: &Stage, map: Placement, scene: &Scene<'_>) {
    if !scene.session.game().is_over() {
        return;
    }
    let is_cramped = stage.field.height < SHORTEST_WITH_RULE;
    let player_row =
        map.locate(scene.session.game().board().player()).map_or(0, |place| place.bottom() - 1);
    // A list of several lines is copied by rows, which must not run on into the panel.
    let is_long = scene.session.game().status() == Status::Won
        && scene.session.game().turns() >= stage.field.width.into();
    let band = stage.band(map.area(), player_row, is_long, |width| {
        banner(scene, width, is_cramped).len() as u16
    });
    frame.render_widget(Erase, band);
    frame.render_widget(
        Text::from_iter(banner(scene, band.width, is_cramped).into_iter().map(Line::centered)),
        band,
    );
}

/// It has no sides, so that selecting the move list copies nothing else.
fn banner(scene: &Scene<'_>, width: u16, is_cramped: bool) -> Vec<Line<'static>> {
    let (role, headline, body) = match scene.session.game().status() {
        Status::Won => (Role::Good, "★ YOU WIN ★", win_lines(scene, width)),
        _ => (Role::Bad, SCREAM, death_lines(scene, width)),
    };
    let mut lines = vec![Line::from(headline).style(scene.ui.theme.style(role)).bold().reversed()];
    lines.extend(body);
    if !is_cramped {
        lines.push(scene.ui.theme.span(role, "━".repeat(width.into())).into());
    }
    lines
}

fn win_lines(scene: &Scene<'_>, width: u16) -> Vec<Line<'static>> {
    let (keys, game) = (scene.ui.keys, scene.session.game());
    let turns = game.turns();
    let helped = scene.session.history().was_helped();
    let is_replay = scene.session.is_watching();
    let is_last =
        matches!(scene.session.origin(), Origin::Builtin(_)) && !scene.session.can_go_on();
    let facts = [
        Some(format!("Score {} in {}", game.score(), count(turns, "move"))),
        scene.session.level().par().map(|par| match turns.cmp(&par) {
            _ if helped => format!("par is {par}"),
            Ordering::Less => format!("{} under par!", par - turns),
            Ordering::Equal => "par!".to_owned(),
            Ordering::Greater => format!("par is {par}"),
        }),
        (helped && scene.session.mode() == Mode::Normal)
            .then(|| if is_replay { "a replay" } else { "helped, so no best" }.to_owned()),
        is_last.then(|| "that was the last level".to_owned()),
        (scene.session.is_new_best()).then(|| "new best".to_owned()),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let mut lines = scene.ui.wrapped(Role::Text, &facts.join(" · "), width);
    if turns > 0 {
        let shown = match turns {
            _ if turns <= width.into() => spell(scene.session.history().played()),
            ..=MOST_ABBREVIATED => abbreviate(scene.session.history().played()),
            _ => abbreviate(scene.session.history().played().take(MOST_ABBREVIATED)) + "…",
        };
        lines.extend(scene.ui.paragraph(Role::Strong, &shown, width, MOST_MOVE_ROWS));
    }
    let hints = [
        scene.session.can_go_on().then(|| (keys.confirm_label(), "next level")),
        Some((keys.play.label(Play::Restart), if helped { "play it yourself" } else { "again" })),
        Some((keys.play.label(Play::Save), "save")),
        Some(scene.way_out()),
    ];
    lines.push(scene.ui.hints(&hints.into_iter().flatten().collect::<Vec<_>>(), width));
    lines
}

fn death_lines(scene: &Scene<'_>, width: u16) -> Vec<Line<'static>> {
    let keys = scene.ui.keys;
    let hints = [
        (keys.play.label(Play::Undo), "undo"),
        (keys.play.label(Play::Restart), "restart"),
        (keys.play.label(Play::Hint), "hint"),
        scene.way_out(),
    ];
    let mut lines = scene.ui.wrapped(
        Role::Text,
        &format!("You died on turn {}.", scene.session.game().turns()),
        width,
    );
    lines.push(scene.ui.hints(&hints, width));
    lines
}
