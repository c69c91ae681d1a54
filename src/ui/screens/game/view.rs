//! Draws the game screen from its parts, and its status bar.

use super::panel::Shown;
use super::scene::Scene;
use super::{ending, panel, sealing, timeline};
use crate::model::play::{Advice, Mode, SealedLine, narrate};
use crate::rules::level::spell;
use crate::rules::sim::{Move, SCREAM, Status};
use crate::ui::prelude::*;
use crate::ui::replay_controls::ReplayControls;

pub fn draw(frame: &mut Frame<'_>, scene: &Scene<'_>, mut layout: MapLayout) {
    let (ui, board) = (scene.ui, scene.session.game().board());
    frame.render_widget(&board_view(scene, layout.map), layout.body);
    if ui.outline.is_heard {
        say(scene);
    }
    timeline::draw(frame, &mut layout, scene);
    let shown = match layout.panel {
        Some(area) => panel::draw(frame, area, scene),
        None => {
            let shown = panel::draw_caption(frame, layout.header, layout.footer, scene);
            if let Some(banner) = ending::banner(scene, layout.body.width) {
                layout.draw_message(frame, banner, board.player());
            }
            shown
        }
    };
    if let Some(notice) = scene.notice {
        let text = Notice(ui, notice).text(layout.body.width);
        match layout.panel.filter(|_| text.height() > usize::from(layout.footer.height.max(1))) {
            // One row hides only the map's border, but more would hide its floor.
            Some(panel) => frame.render_widget(Notice(ui, notice), panel),
            None => layout.draw_message(frame, text, board.player()),
        }
    }
    frame.render_widget(status_bar(scene, shown, layout.status.width), layout.status);
    layout.map.locate(board.player()).inspect(|&cell| frame.set_cursor_position(cell));
}

fn say(scene: &Scene<'_>) {
    let (outline, turn) = (scene.ui.outline, scene.effects.latest_turn());
    if turn.is_none() {
        outline.say(&scene.session.title());
    }
    outline.say(&narrate(scene.session.game(), turn));
    if let Some(line) = scene.session.sealing().line() {
        outline.say(&format!("Sealed line: {}", spell(line.moves().iter().copied())));
    }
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

fn status_bar<'a>(scene: &Scene<'a>, shown: Shown, width: u16) -> StatusBar<'a> {
    let mut bar = StatusBar::new(scene.ui);
    add_figures(&mut bar, scene, shown);
    add_par(&mut bar, scene);
    match scene.session.sealing().line() {
        Some(line) => add_sealed_line(&mut bar, line, scene, shown, width),
        None => add_state(&mut bar, scene, shown),
    }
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
fn add_figures(bar: &mut StatusBar<'_>, scene: &Scene<'_>, shown: Shown) {
    let (theme, game, level) = (scene.ui.theme, scene.session.game(), scene.session.level());
    let at_start = level.board().creatures();
    let alive = format!(" {:<1$}", game.beasts(), digits(at_start.len()));
    let mut beasts = vec![theme.span(Role::Faint, "Beasts"), theme.span(Role::Strong, alive)];
    let can_move = game.board().creatures().iter().any(|creature| creature.kind.moves());
    let line = scene.session.sealing().line();
    if can_move && !game.is_over() && !shown.state && line.is_none() {
        let (role, state) =
            if game.beasts_move_next() { (Role::Bad, " awake ") } else { (Role::Faint, " asleep") };
        beasts.push(theme.span(role, state));
    }
    bar.left(Priority::Beasts, beasts);

    let (label, turn) = line.map_or(("Turn", game.turns()), |line| ("Typed", line.moves().len()));
    bar.figure(Priority::Turn, label, Role::Strong, format!("{turn:<2}"));
    if let Some(turns) = game.hatches_in() {
        bar.figure(Priority::Turn, "Hatch in", Role::Strong, format!("{turns:<2}"));
    }
}

/// Par, with how sure the solver is if it found that, and the player's best.
fn add_par(bar: &mut StatusBar<'_>, scene: &Scene<'_>) {
    let (theme, session) = (scene.ui.theme, scene.session);
    if let Some(moves) = session.level().challenge().and_then(|it| it.sender.result()) {
        bar.figure(Priority::Turn, "Beat", Role::Good, moves);
    }
    if let Some(par) = scene.par.moves() {
        let proof = scene
            .par
            .is_proved()
            .map_or("", |is_proved| if is_proved { " proved" } else { " unproved" });
        let words =
            [(Role::Faint, "Par"), (Role::Strong, &format!(" {par}")), (Role::Faint, proof)];
        bar.left(Priority::Par, words.map(|(role, words)| theme.span(role, words)).into());
    } else if let Some(failure) = scene.par.failure() {
        bar.left(Priority::Par, vec![theme.span(Role::Faint, failure)]);
    }
    if let Some(best) = session.best().filter(|_| !scene.is_sealed()) {
        let seal =
            session.sealing().seal.map(|seal| format!(" {}", seal.sign())).unwrap_or_default();
        bar.figure(Priority::Hint, "Best", Role::Strong, format!("{best}{seal}"));
        if session.history().length() == 0 || session.game().is_over() {
            bar.hint(
                Priority::Extra,
                (scene.ui.keys.label_in_game(InList::WatchBest), "watch best"),
            );
        }
    }
}

fn add_sealed_line(
    bar: &mut StatusBar<'_>,
    line: &SealedLine,
    scene: &Scene<'_>,
    shown: Shown,
    width: u16,
) {
    let ui = scene.ui;
    if !shown.state {
        let rows = sealing::rows(line, ui, width * 2 / 5, 1);
        bar.left(Priority::Line, rows.into_iter().flatten().collect());
    }
    let stake =
        scene.session.sealing().at_stake().map_or_else(|| "Sealed".to_owned(), sealing::stake);
    bar.words(if shown.state { Priority::State } else { Priority::Hint }, Role::Heading, stake);
    if !shown.keys {
        bar.hint(Priority::State, (ui.keys.confirm_label(), "run"));
    }
    bar.hint(Priority::Extra, ui.keys.hint(Anywhere::Help));
}

fn add_state(bar: &mut StatusBar<'_>, scene: &Scene<'_>, shown: Shown) {
    let (keys, history, game) = (scene.ui.keys, scene.session.history(), scene.session.game());
    let position =
        |verb: &str, end: usize| format!("{verb} {:>1$}/{end}", game.turns(), digits(end));
    let pause = |purpose| (keys.label(InReplay::Pause), purpose);
    let unless_shown = |bar: &mut StatusBar<'_>, priority, hint| {
        if !shown.keys {
            bar.hint(priority, hint);
        }
    };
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
        (_, ReplayControls::Playing { .. }) if scene.is_sealed() => {
            return bar.words(Priority::State, Role::Heading, "The sealed line runs");
        }
        (_, ReplayControls::Playing { .. }) => {
            bar.words(Priority::State, Role::Strong, position("Replay", history.length()));
            bar.words(Priority::Par, Role::Faint, "move keys off");
            return unless_shown(bar, Priority::Hint, pause("pause"));
        }
        _ if history.is_replaying() => {
            bar.words(Priority::State, Role::Strong, position("Paused", history.length()));
            unless_shown(bar, Priority::Hint, pause("play"));
        }
        _ => {
            let words = match scene.session.mode() {
                Mode::Normal => "Your move",
                Mode::Test => "Play-test",
                Mode::Opening => "Recording",
            };
            bar.words(Priority::Hint, Role::Good, words);
            unless_shown(bar, Priority::Extra, keys.hint(InPlay::Undo));
            unless_shown(bar, Priority::Extra, keys.hint(InPlay::Hint));
        }
    }
    bar.hint(Priority::Help, keys.hint(Anywhere::Help));
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
