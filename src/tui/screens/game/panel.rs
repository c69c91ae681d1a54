//! The side panel: the level's note, the moves and the keys.

use ratatui::prelude::*;

use super::scene::Scene;
use crate::level::spell;
use crate::sim::{Move, Tile};
use crate::tui::keys::{Global, Key, Play, Transport};
use crate::tui::theme::Role;
use crate::tui::widgets::{KeyHint, elide_end};

const NOTE_ROWS: usize = 6;
const MOVE_ROWS: usize = 2;

pub fn draw(frame: &mut Frame<'_>, area: Rect, scene: &Scene<'_>) {
    let (theme, width) = (scene.ui.theme, area.width.saturating_sub(1));
    let mut lines = vec![Line::from(
        theme.span(Role::Heading, elide_end(&scene.session.title(), width.into())),
    )];
    if let Some(author) = scene.session.level().author() {
        lines.push(
            theme
                .span(Role::Faint, format!("by {}", elide_end(author, usize::from(width) - 3)))
                .into(),
        );
    }
    if let Some(note) = scene.session.level().note() {
        lines.extend(scene.ui.paragraph(Role::Text, note, width, NOTE_ROWS));
    }
    lines.push(Line::default());
    lines.extend(legend(scene, width.into()));
    lines.push(Line::default());
    lines.extend(scene.ui.hint_table(&key_hints(scene)));
    lines.push(Line::default());
    lines.push(match scene.session.best() {
        Some(best) => theme.span(Role::Faint, format!("Moves (your best: {best})")).into(),
        None => theme.span(Role::Faint, "Moves").into(),
    });
    lines.extend(move_rows(scene, width.into()));

    let spare = usize::from(area.height).saturating_sub(lines.len());
    let top = (spare / 2) as u16;
    frame.render_widget(
        Text::from_iter(lines),
        Rect { y: area.y + top, height: area.height - top, ..area },
    );
}

/// Names each kind of piece that the level starts with.
fn legend(scene: &Scene<'_>, width: usize) -> Vec<Line<'static>> {
    let board = scene.session.level().board();

    let others = Tile::ALL
        .into_iter()
        .filter(|tile| !matches!(tile, Tile::Player | Tile::Wall | Tile::Floor))
        .filter(|&tile| board.grid().holds(tile));
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (tile, name) in
        [(Tile::Player, "you")].into_iter().chain(others.map(|tile| (tile, tile.name())))
    {
        let entry = Line::from(vec![
            scene.ui.theme.sprite(scene.sprite_of(tile)).clone(),
            Span::raw(format!(" {name}  ")),
        ]);
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() <= width + 2 => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

/// The page of moves that holds the latest one. Those still to come are faint.
fn move_rows(scene: &Scene<'_>, width: usize) -> impl Iterator<Item = Line<'static>> {
    let turns = scene.session.game().turns();
    let page = MOVE_ROWS * width;
    let first = turns.saturating_sub(1) / page * page;
    (first..first + page).step_by(width).map(move |start| {
        let mut played = spell(scene.session.history().moves_from(start).take(width));
        let ahead = played.split_off(turns.saturating_sub(start).min(played.len()));
        Line::from(vec![
            scene.ui.theme.span(Role::Strong, played),
            scene.ui.theme.span(Role::Faint, ahead),
        ])
    })
}

/// As many rows in a replay as in play, so that the panel holds still between them.
fn key_hints(scene: &Scene<'_>) -> [KeyHint; 9] {
    let keys = scene.ui.keys;
    let play = |action| keys.play.label(action);
    let transport = |actions: &[Transport]| {
        actions.iter().map(|&action| keys.transport.label(action)).collect::<Vec<_>>().join(" ")
    };
    let steps = |is_letter: bool| -> String {
        let first = |step| {
            keys.play.keys(Play::Move(step)).iter().find(|key| key.is_character() == is_letter)
        };
        [Move::Up, Move::Down, Move::Left, Move::Right]
            .into_iter()
            .filter_map(first)
            .map(Key::to_string)
            .collect()
    };
    let steps = format!("{} {}", steps(false), steps(true));
    let leave = scene.way_out();
    if scene.is_solving {
        let mut hints = <[KeyHint; 9]>::default();
        hints[0] = ("any key".to_owned(), "stop");
        return hints;
    }
    if scene.session.history().is_replaying() {
        let is_running = scene.playback.is_running();
        return [
            (steps, if is_running { "ignored for now" } else { "take over" }),
            (transport(&[Transport::Pause]), if is_running { "pause" } else { "play" }),
            (transport(&[Transport::StepBack, Transport::StepForward]), "step"),
            (transport(&[Transport::Faster, Transport::Slower]), "speed"),
            (transport(&[Transport::ToStart]), "to the start"),
            (transport(&[Transport::ToEnd]), "to the end"),
            (play(Play::Restart), "play it yourself"),
            (play(Play::Save), "save a recording"),
            leave,
        ];
    }
    [
        (steps, "step, push"),
        (play(Play::Move(Move::Wait)), "wait"),
        (format!("{} {}", play(Play::Undo), play(Play::Redo)), "undo, redo"),
        (play(Play::Restart), "restart"),
        (format!("{} {}", play(Play::Hint), play(Play::Solution)), "hint, solution"),
        (play(Play::ShowFatal), "fatal moves"),
        (play(Play::Save), "save a recording"),
        if scene.session.level().moves().is_empty() {
            (keys.global.label(Global::Theme), "theme")
        } else {
            (transport(&[Transport::Pause]), "watch again")
        },
        leave,
    ]
}
