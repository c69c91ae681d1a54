//! Draws a race.

use std::cmp::Ordering;

use super::RaceScreen;
use crate::model::play::{Lane, Race, Side};
use crate::rules::level::spell;
use crate::rules::sim::{Pos, Status, Tile};
use crate::ui::prelude::*;
use crate::ui::theme::Colours;

/// Where the other line has a block, and where it has a creature.
const BLOCK_TRACE: &str = "::";
const CREATURE_TRACE: &str = "hh";

pub fn draw(screen: &RaceScreen, frame: &mut Frame<'_>, ui: Ui<'_>) {
    let (layout, race) = (screen.layout(frame.area(), ui), &screen.race);
    let focus = race.lane(race.shown).game.board().player();
    frame.render_widget(&board(screen, ui, layout.map), layout.body);
    match layout.panel {
        Some(area) => frame.render_widget(Text::from(panel(screen, ui, area.width)), area),
        None => draw_captions(screen, frame, ui, &layout),
    }
    ui.outline.say("The race");
    if screen.is_over() {
        let names = [Side::Own, Side::Sender].map(|side| name(race, side, ui, u16::MAX));
        ui.say_lines(&[&names[..], &[verdict(race, ui)]].concat());
    }
    if let Some(notice) = &screen.notice {
        layout.draw_message(frame, Notice(ui, notice).text(layout.body.width), focus);
    }
    let mut bar = StatusBar::new(ui);
    bar.figure(Priority::Turn, "Turn", Role::Strong, format!("{}/{}", race.turn(), race.length()));
    bar.words(Priority::Hint, Role::Strong, "The race");
    if layout.panel.is_none() && layout.footer.is_empty() && screen.to_answer.is_some() {
        bar.hint(Priority::State, (ui.keys.label(InPlay::Share), "answer"));
    }
    bar.hint(Priority::Help, ui.keys.hint(Anywhere::Help));
    frame.render_widget(bar, layout.status);
    layout.map.locate(focus).inspect(|&cell| frame.set_cursor_position(cell));
}

/// For a map with no panel beside it.
fn draw_captions(screen: &RaceScreen, frame: &mut Frame<'_>, ui: Ui<'_>, layout: &MapLayout) {
    let (race, width) = (&screen.race, layout.body.width);
    let sides = [Side::Own, Side::Sender];
    let mut lines = sides.map(|side| name(race, side, ui, width)).to_vec();
    let column = lines.iter().map(Line::width).max().unwrap_or(0) + 2;
    let room = usize::from(width).saturating_sub(column).min(race.length());
    for (line, side) in lines.iter_mut().zip(sides) {
        line.push_span(" ".repeat(column - line.width()));
        line.extend(moves(race, side, ui, room as u16));
        line.push_span(" ".repeat(column + room - line.width()));
    }
    lines.extend(screen.is_over().then(|| verdict(race, ui)));
    let keys = Text::from(ui.hint_rows(&hints(screen, ui), width));
    frame.render_widget(keys.centered(), layout.footer);
    if screen.is_over() && usize::from(layout.header.height) < lines.len() {
        layout.draw_message(frame, lines.into(), race.lane(race.shown).game.board().player());
    } else {
        frame.render_widget(Text::from(lines).centered(), layout.header);
    }
}

fn board<'a>(screen: &'a RaceScreen, ui: Ui<'a>, placement: Placement) -> BoardView<'a> {
    let race = &screen.race;
    let [shown, other] = [race.shown, race.shown.other()].map(|side| &race.lane(side).game);
    let mut view = BoardView::of_game(shown, ui.theme, placement);
    let visible: Vec<Pos> = placement.visible_cells().filter(|&pos| view.is_bare(pos)).collect();
    for pos in visible {
        match other.board().grid().get(pos) {
            Tile::Block => view.label(pos, BLOCK_TRACE, ui.theme.style(Role::Faint)),
            Tile::Creature(_) => view.label(pos, CREATURE_TRACE, ui.theme.style(Role::Faint)),
            _ => {}
        }
    }
    screen.effects.draw(&mut view);
    let [own, sender] = [Side::Own, Side::Sender].map(|side| &race.lane(side).game);
    for (side, game) in [(Side::Sender, sender), (Side::Own, own)] {
        let is_dead = game.status() == Status::Dead;
        let (pos, sprite) =
            (game.board().player(), if is_dead { Sprite::Dead } else { runner(side) });
        // Without colour, sprites of a few pixels look alike, and text among them stands out.
        if sprite == Sprite::Ghost && ui.theme.has_pixels() && ui.theme.colours() == Colours::None {
            view.put(pos, Sprite::Floor);
            view.label(pos, &ui.theme.sprite(sprite).content, Style::new().bold());
        } else {
            view.put(pos, sprite);
        }
    }
    if own.board().player() == sender.board().player() {
        view.tint(own.board().player(), Style::new().underlined());
    }
    view
}

fn runner(side: Side) -> Sprite {
    if side == Side::Own { Sprite::Player } else { Sprite::Ghost }
}

fn panel(screen: &RaceScreen, ui: Ui<'_>, width: u16) -> Lines {
    let (race, theme) = (&screen.race, ui.theme);
    let title = theme.span(Role::Heading, elide_end(&screen.title, width.into()));
    let lane = |side| {
        vec![
            name(race, side, ui, width),
            track(race, side, ui, width),
            moves(race, side, ui, width),
        ]
    };
    let whose = if race.shown == Side::Own { "their" } else { "your" };
    let legend = [(BLOCK_TRACE, "block"), (CREATURE_TRACE, "beast")]
        .map(|(trace, piece)| theme.span(Role::Faint, format!("{trace} {whose} {piece}")).into());
    let parts = [
        vec![title.into()],
        lane(Side::Own),
        lane(Side::Sender),
        match screen.is_over() {
            true => vec![verdict(race, ui).centered(), Line::default()],
            false => legend.to_vec(),
        },
        ui.hint_table(&hints(screen, ui)),
    ];
    parts.join(&Line::default())
}

/// A runner's picture, name and result.
fn name(race: &Race, side: Side, ui: Ui<'_>, width: u16) -> Line<'static> {
    let run = &race.lane(side).run;
    let result = match run.result() {
        Some(moves) if run.is_helped => format!("{moves}, helped"),
        Some(moves) => count(moves, "move"),
        None => "gave up".to_owned(),
    };
    let room = usize::from(width).saturating_sub(result.width() + 5);
    Line::from(vec![
        ui.theme.sprite(runner(side)).clone(),
        ui.theme.span(Role::Strong, format!(" {}  ", elide_end(player(race, side), room))),
        ui.theme.span(Role::Text, result),
    ])
}

fn player(race: &Race, side: Side) -> &str {
    match side {
        Side::Own => "You",
        Side::Sender => race.lane(side).run.player.as_deref().unwrap_or("The ghost"),
    }
}

/// Both tracks have one scale, so the shorter line has the nearer finish.
fn track(race: &Race, side: Side, ui: Ui<'_>, width: u16) -> Line<'static> {
    let Lane { run, game } = race.lane(side);
    let last = usize::from(width).saturating_sub(1);
    let column = |turn: usize| turn.min(race.length()) * last / race.length().max(1);
    let (done, end) = (column(game.turns()), column(run.moves.len()));
    let finish = match (run.is_win, game.turns() == run.moves.len()) {
        (true, true) => ui.theme.span(Role::Heading, "★"),
        (true, false) => ui.theme.span(Role::Faint, "│"),
        (false, _) => ui.theme.span(Role::Bad, "×"),
    };
    let role = if side == Side::Own { Role::Key } else { Role::Strong };
    let [behind, ahead] = [(role, "━".repeat(done)), (Role::Faint, "─".repeat(end - done))]
        .map(|(role, part)| ui.theme.span(role, part));
    Line::from(vec![behind, ahead, finish])
}

/// The latest moves that fit.
fn moves(race: &Race, side: Side, ui: Ui<'_>, width: u16) -> Line<'static> {
    let Lane { run, game } = race.lane(side);
    let latest = &run.moves[game.turns().saturating_sub(width.into())..game.turns()];
    ui.theme.span(Role::Faint, spell(latest.iter().copied())).into()
}

fn verdict(race: &Race, ui: Ui<'_>) -> Line<'static> {
    let [own, sender] = [Side::Own, Side::Sender].map(|side| race.lane(side).run.result());
    let lead = own.zip(sender).map(|(own, sender)| format!(" BY {}", own.abs_diff(sender)));
    let lead = lead.unwrap_or_default();
    match race.standing() {
        Ordering::Greater => ui.headline(Role::Good, format!(" YOU WIN{lead} ")),
        Ordering::Equal => ui.headline(Role::Heading, " A TIE "),
        Ordering::Less => ui.headline(Role::Strong, format!(" THE GHOST WINS{lead} ")),
    }
}

fn hints(screen: &RaceScreen, ui: Ui<'_>) -> Vec<KeyHint> {
    let keys = ui.keys;
    let pause = match screen.controls.is_running() {
        true => "pause",
        false if screen.is_over() => "again",
        false => "play",
    };
    let other = if screen.race.shown == Side::Own { "their board" } else { "your board" };
    let hints = [
        screen.to_answer.as_ref().map(|_| (keys.label(InPlay::Share), "copy your answer")),
        Some((keys.label(InReplay::Pause), pause)),
        Some((keys.label(InStudy::SwitchLine), other)),
        Some((keys.label(Anywhere::Back), "to the room")),
    ];
    hints.into_iter().flatten().collect()
}
