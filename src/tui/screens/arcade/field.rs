//! Draws an arcade game, live or replayed.

use ratatui::prelude::*;

use crate::arcade::{Game, Presence, Seat, Setup, TICKS_PER_SECOND, Tick, clock_face};
use crate::sim::{Direction, Grid, Pos, Tile};

use crate::tui::settings::LargeTiles;
use crate::tui::theme::{Role, Sprite};
use crate::tui::widgets::{
    BoardView, Camera, Effects, Mark, Placement, Priority, StatusBar, TILE_WIDTH, Ui, centred,
    largest_scale, size_on_screen,
};

/// How long a player who arrives on a running field is pointed out.
const BEACON_TIME: Tick = TICKS_PER_SECOND;
const BEACON_REACH: usize = 4;
/// Eggs look ripe for this long before they hatch, and are lit for the last of it.
const RIPE_TIME: Tick = 15 * TICKS_PER_SECOND;
const LIT_TIME: Tick = 4 * TICKS_PER_SECOND;

/// Where the game was drawn.
pub struct FieldLayout {
    pub field: Rect,
    pub status: Rect,
}

pub fn fits(window: Rect) -> bool {
    window.width >= Grid::CLASSIC.0 * TILE_WIDTH && window.height > Grid::CLASSIC.1
}

/// While the game `is_still`, every player is pointed out.
pub fn draw_field(
    frame: &mut Frame<'_>,
    ui: Ui<'_>,
    game: &Game,
    effects: &Effects,
    is_still: bool,
) -> FieldLayout {
    let (window, board) = (frame.area(), game.board());
    let scale = largest_scale(
        ui.theme,
        ui.settings.large_tiles != LargeTiles::Never,
        board.grid(),
        |map| map.width <= window.width && map.height < window.height,
    );
    let map_size = size_on_screen(board.grid(), scale);
    let stage = centred(window, Size::new(map_size.width, map_size.height + 1));
    let field = Rect { height: stage.height.saturating_sub(1), ..stage };
    let placement =
        Placement::new(board.grid(), board.player(), field, scale, &mut Camera::default());
    let mut map = BoardView::new(board.grid(), ui.theme, placement);
    mark_eggs(&mut map, game);
    effects.draw(&mut map);
    for (seat, player) in game.seats().zip(game.players()) {
        let pos = board.place_of(seat);
        match player.presence {
            Presence::Alive(since)
                if is_still
                    || (game.level_time() >= BEACON_TIME && game.now() < since + BEACON_TIME) =>
            {
                point_out(&mut map, pos, sprite_of(seat));
            }
            Presence::Alive(_) => map.put(pos, sprite_of(seat)),
            Presence::Fallen(_) if map.tile(pos) != Tile::Player => map.put(pos, Sprite::Dead),
            Presence::Fallen(_) | Presence::Out => {}
        }
    }
    frame.render_widget(&map, field);
    if let Some(player) = placement.locate(board.player()) {
        frame.set_cursor_position(player);
    }
    FieldLayout {
        field,
        status: Rect { y: field.bottom(), height: stage.height - field.height, ..stage },
    }
}

pub fn status_bar<'a>(ui: Ui<'a>, game: &Game, setup: &Setup) -> StatusBar<'a> {
    let (theme, mut bar) = (ui.theme, StatusBar::new(ui));
    bar.figure(Priority::Beasts, "Beasts", Role::Strong, game.board().creatures().len());
    bar.figure(Priority::Turn, "Level", Role::Strong, format!("{}{}", game.level(), setup.letter));
    bar.figure(Priority::Score, "Time", Role::Strong, clock_face(game.level_time()));
    for (seat, player) in game.seats().zip(game.players()) {
        if setup.players == 1 {
            bar.figure(Priority::Mode, "Lives", Role::Strong, player.lives);
            bar.figure(Priority::Mode, "Score", Role::Strong, player.score);
            match (setup.rules.pulling, player.is_pulling) {
                (false, _) => {}
                (true, true) => bar.figure(Priority::Par, "Pull", Role::Heading, "ON"),
                (true, false) => bar.figure(Priority::Par, "Pull", Role::Strong, "off"),
            }
        } else {
            let mut spans = vec![theme.sprite(sprite_of(seat)).clone()];
            spans.extend(player.is_pulling.then(|| theme.span(Role::Heading, "PULL")));
            for (label, value) in [(" Lives ", player.lives), (" Score ", player.score)] {
                spans.extend([
                    theme.span(Role::Faint, label),
                    theme.span(Role::Strong, value.to_string()),
                ]);
            }
            bar.left(Priority::Mode, spans);
        }
    }
    bar
}

pub fn sprite_of(seat: Seat) -> Sprite {
    match seat {
        Seat::First => Sprite::Player,
        Seat::Second => Sprite::SecondPlayer,
    }
}

fn mark_eggs(map: &mut BoardView<'_>, game: &Game) {
    let Some(left) = game.hatches_in().filter(|&left| left <= RIPE_TIME) else { return };

    for egg in game.board().creatures().iter().filter(|creature| creature.kind.hatches()) {
        map.put(egg.pos, Sprite::RipeEgg);
        if left <= LIT_TIME {
            map.tint(egg.pos, Style::new().reversed());
        }
    }
}

/// Lights the player, and points at them from four sides. It hides nothing but floor.
fn point_out(map: &mut BoardView<'_>, player: Pos, sprite: Sprite) {
    let style = Style::new().fg(map.theme().colour_of(sprite));
    map.put(player, sprite);
    map.mark(player, Mark::Target);
    for (way, arrows) in [
        (Direction::Up, "↓↓"),
        (Direction::Down, "↑↑"),
        (Direction::Left, "→→"),
        (Direction::Right, "←←"),
    ] {
        let ray = std::iter::successors(Some(player.toward(way)), |pos| Some(pos.toward(way)));
        for pos in ray.take(BEACON_REACH) {
            if map.tile(pos) == Tile::Floor {
                map.label(pos, arrows, style);
            }
        }
    }
}
