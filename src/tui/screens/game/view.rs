//! Lays the game screen out, and draws its board.

use ratatui::prelude::*;

use super::scene::Scene;
use super::{banner, panel, status};
use crate::sim::{Kind, Move, Status, Tile};
use crate::tui::theme::{Role, Sprite};
use crate::tui::widgets::{BoardView, Camera, Placement, Stage, elide_end};

const MOST_NOTE_ROWS: usize = 6;

pub fn draw(frame: &mut Frame<'_>, scene: &Scene<'_>, camera: &mut Camera) {
    let board = scene.session.game().board();
    let stage = Stage::arrange(frame.area(), scene.ui, board.grid());
    let caption = if stage.panel.is_none() { caption(scene, stage.field) } else { Vec::new() };
    let rows = caption.len() as u16;
    let room = Rect { y: stage.field.y + rows, height: stage.field.height - rows, ..stage.field };
    let placement = Placement::new(board.grid(), board.player(), room, stage.scale, camera);

    frame.render_widget(&board_view(scene, placement), room);
    let above = Rect { y: placement.area().y - rows, height: rows, ..stage.field };
    frame.render_widget(Text::from(caption).centered(), above);
    if let Some(area) = stage.panel {
        panel::draw(frame, area, scene);
    }
    banner::draw(frame, &stage, placement, scene);
    if let Some(notice) = scene.notice {
        stage.draw_notice(frame, scene.ui, stage.field, notice);
    }
    frame.render_widget(status::bar(scene), stage.status);
    if let Some(player) = placement.locate(board.player()) {
        frame.set_cursor_position(player);
    }
}

fn board_view<'a>(scene: &Scene<'a>, placement: Placement) -> BoardView<'a> {
    let (game, theme) = (scene.session.game(), scene.ui.theme);
    let (board, player) = (game.board(), game.board().player());
    let mut view = BoardView::new(board.grid(), theme, placement);
    let egg = scene.sprite_of(Tile::Creature(Kind::Egg));
    for creature in board.creatures().iter().filter(|creature| creature.kind == Kind::Egg) {
        view.put(creature.pos, egg);
    }
    view.point_to_hidden(board.creatures());
    if let Some(effect) = scene.effect {
        effect.draw(&mut view);
    }
    if game.status() == Status::Dead {
        view.put(player, Sprite::Dead);
    }
    let target = |next: Move| next.direction().map_or(player, |way| player.toward(way));
    for pos in scene.fatal.iter().flatten().copied().map(target) {
        match view.tile(pos) {
            Tile::Floor => view.put(pos, Sprite::Fatal),
            _ => view.tint(pos, theme.sprite(Sprite::Fatal).style.reversed()),
        }
    }
    if let Some(next) = scene.suggestion {
        let style = theme.style(Role::Good).reversed();
        match next {
            Move::Up => view.label(target(next), "↑↑", style),
            Move::Down => view.label(target(next), "↓↓", style),
            Move::Left => view.label(target(next), "←←", style),
            Move::Right => view.label(target(next), "→→", style),
            Move::Wait => view.tint(player, style),
        }
    }
    view
}

/// The title and the note, for the rows of `field` that the map leaves spare.
fn caption(scene: &Scene<'_>, field: Rect) -> Vec<Line<'static>> {
    let Scene { ui, session, .. } = scene;
    let rows = usize::from(field.height.saturating_sub(session.game().board().grid().height()));
    let width = field.width.saturating_sub(2);
    let mut lines = session.level().note().map_or_else(Vec::new, |note| {
        ui.paragraph(Role::Text, note, width, rows.min(MOST_NOTE_ROWS))
    });
    if lines.len() < rows {
        let title = elide_end(&session.title(), width.into());
        lines.insert(0, ui.theme.span(Role::Heading, title).into());
    }
    if lines.len() < rows {
        lines.push(Line::default());
    }
    lines
}
