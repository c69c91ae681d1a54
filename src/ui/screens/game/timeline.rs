//! A line of moves on one row, with its crushes and its end.

use super::scene::Scene;
use crate::rules::sim::Status;
use crate::ui::prelude::*;

/// The keys show only if they leave this many columns for the line.
const SHORTEST_TRACK: u16 = 30;
const SHORTEST_WINDOW: u16 = 10;

/// Only where there is something to study: a replay, a fork, or the end of a watched game.
pub fn draw(frame: &mut Frame<'_>, layout: &mut MapLayout, scene: &Scene<'_>) {
    let (history, analysis, ui) = (scene.session.history(), scene.analysis, scene.ui);
    let is_replay = history.is_replaying() || scene.controls.is_running();
    let has_ended = analysis.is_on_given_line() && scene.session.game().is_over();
    let fork = analysis.fork().filter(|_| history.length() > 0).map(|fork| fork.turn);
    let is_wanted = (is_replay && !scene.shows_solution || has_ended || fork.is_some())
        && !scene.is_sealed()
        && frame.area().height >= SHORTEST_WINDOW;
    let Some(course) = analysis.result().filter(|_| is_wanted) else { return };
    let (area, theme, keys) = (layout.take_last_row(), ui.theme, ui.keys);
    let crushes = [InStudy::PreviousCrush, InStudy::NextCrush];
    let hints = [
        fork.map(|_| (keys.label(InStudy::SwitchLine), "other line")),
        (course.status == Status::Dead).then(|| (keys.label(InStudy::LastChance), "last chance")),
        (!course.crushes.is_empty()).then(|| (keys.labels(&crushes), "crush")),
        Some((keys.label(InStudy::GoToTurn), "turn")),
    ];
    let label =
        fork.map_or("", |_| if analysis.is_on_given_line() { "Theirs " } else { "Yours  " });
    let room = area.width.saturating_sub(SHORTEST_TRACK + label.len() as u16);
    let hints = ui.hints(&hints.map(Option::unwrap_or_default), room);
    let gap = if hints.spans.is_empty() { 0 } else { 2 };
    let width = usize::from(area.width).saturating_sub(label.len() + hints.width() + gap);
    let Some(last) = width.checked_sub(1) else { return };
    let column = |turn: usize| turn.min(course.turns) * last / course.turns.max(1);

    let mut track = vec![(Role::Faint, "─"); width];
    track[..column(history.turn())].fill((Role::Key, "━"));
    if let Some(turn) = fork {
        track[column(turn)] = (Role::Strong, "┬");
    }
    course.crushes.iter().for_each(|&turn| track[column(turn)] = (Role::Heading, "*"));
    match course.status {
        Status::Dead => track[last] = (Role::Bad, "×"),
        Status::Won => track[last] = (Role::Good, "★"),
        _ => {}
    }
    // The cursor lights what is under it, so that it hides no mark.
    let here = &mut track[column(history.turn())];
    *here = (Role::Selected, if here.1 == "─" { " " } else { here.1 });

    let mut line = Line::from(theme.span(Role::Strong, label));
    line.extend(track.into_iter().map(|(role, sign)| theme.span(role, sign)));
    frame.render_widget(Wipe, area);
    frame.render_widget(line, area);
    frame.render_widget(hints.right_aligned(), area);
}
