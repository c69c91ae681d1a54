//! Draws an arcade game, live or replayed.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::arcade::{Game, Presence, Seat, Setup, TICKS_A_SECOND, Tick, clock_face};
use crate::sim::{Direction, Grid, Kind, Pos, Tile};

use crate::tui::settings::LargeTiles;
use crate::tui::theme::{Role, Sprite};
use crate::tui::widgets::{
    Camera, Canvas, Effect, MapView, TILE_WIDTH, centred, largest_scale, size_on_screen,
};

/// How long a player who arrives on a running field is pointed out.
const BEACON_TIME: Tick = TICKS_A_SECOND;
const BEACON_REACH: usize = 4;
/// Eggs look ripe for this long before they hatch, and are lit for the last of it.
const RIPE_TIME: Tick = 15 * TICKS_A_SECOND;
const LIT_TIME: Tick = 4 * TICKS_A_SECOND;

/// Where the game was drawn.
pub struct Arena {
    pub field: Rect,
    pub status: Rect,
}

pub fn fits(window: Rect) -> bool {
    window.width >= Grid::CLASSIC.0 * TILE_WIDTH && window.height > Grid::CLASSIC.1
}

/// While the game `is_still`, every player is pointed out.
pub fn draw_field(
    canvas: &mut Canvas<'_>,
    game: &Game,
    effect: Option<&Effect>,
    is_still: bool,
) -> Arena {
    let (window, board) = (canvas.area(), game.board());
    let scale =
        largest_scale(canvas.settings.large_tiles != LargeTiles::Never, board.grid(), |map| {
            map.width <= window.width && map.height < window.height
        });
    let map_size = size_on_screen(board.grid(), scale);
    let stage = centred(window, Size::new(map_size.width, map_size.height + 1));
    let field = Rect { height: stage.height.saturating_sub(1), ..stage };
    let map = MapView::new(board.grid(), board.player(), field, scale, &mut Camera::default());
    map.draw(canvas);
    draw_eggs(canvas, &map, game);
    if let Some(effect) = effect {
        effect.draw(canvas, &map);
    }
    for (seat, player) in game.seats().zip(game.players()) {
        let pos = board.place_of(seat);
        match player.presence {
            Presence::Alive(since)
                if is_still
                    || (game.level_time() >= BEACON_TIME && game.now() < since + BEACON_TIME) =>
            {
                draw_beacon(canvas, &map, pos, sprite_of(seat));
            }
            Presence::Alive(_) => map.put(canvas, pos, sprite_of(seat)),
            Presence::Fallen(_) if map.tile(pos) != Tile::Player => {
                map.put(canvas, pos, Sprite::Dead)
            }
            Presence::Fallen(_) | Presence::Out => {}
        }
    }
    Arena {
        field,
        status: Rect { y: field.bottom(), height: stage.height - field.height, ..stage },
    }
}

/// Beasts, Level, Time, Lives and Score, then as much of `right` as there is room for.
pub fn draw_status(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: &Game,
    setup: &Setup,
    right: &[Line<'static>],
) {
    let theme = canvas.theme;
    let figure = |label: &str, role, value: String| {
        [theme.span(Role::Faint, label), theme.span(role, format!(" {value}  "))]
    };
    let mut left: Line<'_> = [
        ("Beasts", game.board().creatures().len().to_string()),
        ("Level", format!("{}{}", game.level(), setup.letter)),
        ("Time", clock_face(game.level_time())),
    ]
    .into_iter()
    .flat_map(|(label, value)| figure(label, Role::Strong, value))
    .collect();
    for (seat, player) in game.seats().zip(game.players()) {
        let (lives, score) = (player.lives.to_string(), player.score.to_string());
        if setup.players == 1 {
            left.extend(
                [figure("Lives", Role::Strong, lives), figure("Score", Role::Strong, score)]
                    .concat(),
            );
            let (role, state) =
                if player.is_pulling { (Role::Heading, "ON") } else { (Role::Strong, "off") };
            left.extend(
                setup
                    .rules
                    .pulling
                    .then(|| figure("Pull", role, state.to_owned()))
                    .into_iter()
                    .flatten(),
            );
        } else {
            left.push_span(theme.sprite(sprite_of(seat)).clone());
            left.extend(player.is_pulling.then(|| theme.span(Role::Heading, "PULL")));
            left.extend([theme.span(Role::Faint, " Lives "), theme.span(Role::Strong, lives)]);
            left.extend(figure(" Score", Role::Strong, score));
        }
    }

    let mut shown = Line::default();
    for part in right {
        let gap = if shown.spans.is_empty() { "" } else { "  " };
        if left.width() + shown.width() + gap.len() + part.width() <= area.width.into() {
            shown.spans.splice(..0, part.spans.iter().cloned().chain([Span::raw(gap)]));
        }
    }
    canvas.line(area, left);
    canvas.line(area, shown.right_aligned());
}

pub fn sprite_of(seat: Seat) -> Sprite {
    match seat {
        Seat::First => Sprite::Player,
        Seat::Second => Sprite::SecondPlayer,
    }
}

fn draw_eggs(canvas: &mut Canvas<'_>, map: &MapView<'_>, game: &Game) {
    let Some(left) = game.hatches_in().filter(|&left| left <= RIPE_TIME) else { return };
    let style = if left <= LIT_TIME { Style::new().reversed() } else { Style::new() };
    for egg in game.board().creatures().iter().filter(|creature| creature.kind == Kind::Egg) {
        map.put_styled(canvas, egg.pos, Sprite::RipeEgg, style);
    }
}

/// Lights the player, and points at them from four sides. It hides nothing but floor.
fn draw_beacon(canvas: &mut Canvas<'_>, map: &MapView<'_>, player: Pos, sprite: Sprite) {
    let style = Style { bg: None, ..canvas.theme.sprite(sprite).style };
    map.put_styled(canvas, player, sprite, Style::new().reversed());
    for (way, arrows) in [
        (Direction::Up, "↓↓"),
        (Direction::Down, "↑↑"),
        (Direction::Left, "→→"),
        (Direction::Right, "←←"),
    ] {
        let ray = std::iter::successors(Some(player.toward(way)), |pos| Some(pos.toward(way)));
        for pos in ray.take(BEACON_REACH).filter(|&pos| map.tile(pos) == Tile::Floor) {
            map.label(canvas, pos, arrows, style);
        }
    }
}
