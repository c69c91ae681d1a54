//! Draws the game screen from its parts, and its status bar.

use super::scene::Scene;
use super::{ending, panel, timeline};
use crate::model::play::{Advice, Mode, narrate};
use crate::rules::level::spell;
use crate::rules::sim::{Move, SCREAM, Status};
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;

pub fn draw(frame: &mut Frame<'_>, scene: &Scene<'_>, mut layout: MapLayout) {
    let (ui, board) = (scene.ui, scene.session.game().board());
    frame.render_widget(&board_view(scene, layout.map), layout.body);
    let turn = scene.effects.latest_turn();
    if turn.is_none() {
        ui.outline.say(&scene.session.title());
    }
    ui.outline.say(&narrate(scene.session.game(), turn));
    timeline::draw(frame, &mut layout, scene);
    match layout.panel {
        Some(area) => panel::draw(frame, area, scene),
        None => {
            panel::draw_caption(frame, layout.header, layout.footer, scene);
            if let Some(banner) = ending::banner(scene, layout.body.width) {
                layout.draw_message(frame, banner, board.player());
            }
        }
    }
    if let Some(notice) = scene.notice {
        let text = Notice(ui, notice).text(layout.body.width);
        match layout.panel.filter(|_| text.height() > usize::from(layout.footer.height.max(1))) {
            // One row hides only the map's border, but more would hide its floor.
            Some(panel) => frame.render_widget(Notice(ui, notice), panel),
            None => layout.draw_message(frame, text, board.player()),
        }
    }
    frame.render_widget(status_bar(scene), layout.status);
    layout.map.locate(board.player()).inspect(|&cell| frame.set_cursor_position(cell));
}

fn board_view<'a>(scene: &Scene<'a>, placement: Placement) -> BoardView<'a> {
    let (game, ui) = (scene.session.game(), scene.ui);
    let mut view = BoardView::of_game(game, ui.theme, placement);
    view.point_to_hidden(game.board().creatures());
    view.mark_intents(&scene.marks.intents);
    let player = game.board().player();
    let target = |next: Move| next.direction().map_or(player, |way| player.toward(way));
    for &next in scene.marks.fatal.iter().flatten() {
        view.mark(target(next), Mark::Fatal);
    }
    match scene.advice {
        Some(&Advice::Move { next, .. }) => {
            view.mark(target(next), Mark::Suggested(next.direction()))
        }
        Some(&Advice::Crush { at, .. }) => view.mark(at, Mark::Target),
        _ => {}
    }
    scene.effects.draw(&mut view);
    view
}

fn status_bar<'a>(scene: &Scene<'a>) -> StatusBar<'a> {
    let mut bar = StatusBar::new(scene.ui);
    add_figures(&mut bar, scene);
    add_state(&mut bar, scene);
    match scene.marks.fatal.as_deref() {
        None => {}
        Some([]) => bar.figure(Priority::State, "Fatal", Role::Strong, "none "),
        Some(fatal) => {
            let letters = format!("{:<5}", spell(fatal.iter().copied()));
            bar.figure(Priority::State, "Fatal", Role::Bad, letters);
        }
    }
    bar
}

/// Figures are padded, so that another digit does not shift the rest of the line.
fn add_figures(bar: &mut StatusBar<'_>, scene: &Scene<'_>) {
    let (theme, game, level) = (scene.ui.theme, scene.session.game(), scene.session.level());
    let at_start = level.board().creatures();
    let kinds = at_start.iter().map(|it| it.kind.hatches_into().unwrap_or(it.kind));
    let most_points = kinds.map(|kind| kind.points() as usize);
    let score = format!("{:<1$}", game.score(), digits(most_points.sum()));
    bar.figure(Priority::Score, "Score", Role::Strong, score);

    let alive = format!(" {:<1$}", game.beasts(), digits(at_start.len()));
    let mut beasts = vec![theme.span(Role::Faint, "Beasts"), theme.span(Role::Strong, alive)];
    if !game.is_over() && game.board().creatures().iter().any(|creature| creature.kind.moves()) {
        let (role, state) =
            if game.beasts_move_next() { (Role::Bad, " awake ") } else { (Role::Faint, " asleep") };
        beasts.push(theme.span(role, state));
    }
    bar.left(Priority::Beasts, beasts);

    bar.figure(Priority::Turn, "Turn", Role::Strong, format!("{:<2}", game.turns()));
    if let Some(turns) = game.hatches_in() {
        bar.figure(Priority::Turn, "Hatch in", Role::Strong, format!("{turns:<2}"));
    }
    if let Some(par) = level.par() {
        bar.figure(Priority::Par, "Par", Role::Strong, par);
    }
}

fn add_state(bar: &mut StatusBar<'_>, scene: &Scene<'_>) {
    let (keys, history, game) = (scene.ui.keys, scene.session.history(), scene.session.game());
    let position =
        |verb: &str, end: usize| format!("{verb} {:>1$}/{end}", game.turns(), digits(end));
    let pause = |purpose| (keys.label(InReplay::Pause), purpose);
    match (game.status(), scene.controls) {
        _ if history.is_seeking() => {
            return bar.words(Priority::State, Role::Strong, position("Seeking", history.turn()));
        }
        (Status::Won, _) => bar.words(Priority::State, Role::Good, "You won!"),
        (Status::Dead, _) => bar.words(Priority::State, Role::Bad, SCREAM),
        (_, ReplayControls::Skipping(_)) => {
            bar.words(Priority::State, Role::Strong, position("Seeking", history.length()));
            return bar.hint(Priority::Help, pause("stop"));
        }
        (_, ReplayControls::Playing { .. }) => {
            bar.words(Priority::State, Role::Strong, position("Replay", history.length()));
            bar.words(Priority::Par, Role::Faint, "move keys off");
            return bar.hint(Priority::Hint, pause("pause"));
        }
        _ if history.is_replaying() => {
            bar.words(Priority::State, Role::Strong, position("Paused", history.length()));
            bar.hint(Priority::Hint, pause("play"));
        }
        _ => {
            let words = match scene.session.mode() {
                Mode::Normal => "Your move",
                Mode::Test => "Play-test",
                Mode::Opening => "Recording",
            };
            bar.words(Priority::Hint, Role::Good, words);
            bar.hint(Priority::Extra, keys.hint(InPlay::Undo));
            bar.hint(Priority::Extra, keys.hint(InPlay::Hint));
        }
    }
    bar.hint(Priority::Help, keys.hint(Anywhere::Help));
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
