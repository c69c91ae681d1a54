//! The short animations of a crush, a win and a death. They hold up nothing.

use std::time::{Duration, Instant};

use super::board::BoardView;
use crate::sim::{Direction, Event, Pos, Tile};
use crate::tui::context::Context;
use crate::tui::theme::{Role, Sprite};

#[derive(Debug, Clone, Copy)]
enum Show {
    /// A burst, then the points rising from it.
    Crush { points: u32 },
    /// A burst alone, for what earns nothing.
    Blast,
    /// A burst, then a ring of sparks that spreads over the map.
    Win,
    /// The walls flash.
    Death,
}

#[derive(Debug)]
pub struct Effect {
    show: Show,
    centre: Pos,
    started: Instant,
    frame: u32,
}

impl Show {
    /// How many frames, and how long each is.
    fn timing(self) -> (u32, Duration) {
        match self {
            Self::Crush { .. } => (3, Duration::from_millis(160)),
            Self::Blast => (1, Duration::from_millis(320)),
            Self::Win => (14, Duration::from_millis(50)),
            Self::Death => (2, Duration::from_millis(200)),
        }
    }
}

impl Effect {
    /// Replaces the `current` effect if `event` has one. It may have crushed the last beast.
    pub fn start(
        current: &mut Option<Self>,
        event: Option<Event>,
        is_won: bool,
        context: &Context,
    ) {
        *current = event.and_then(|event| Self::of(event, is_won, context)).or(current.take());
    }

    fn of(event: Event, is_won: bool, context: &Context) -> Option<Self> {
        let (show, centre) = match event {
            Event::Caught { .. } if context.settings.reduces_animation => return None,
            Event::Crushed { at, .. } if context.settings.reduces_animation => (Show::Blast, at),
            Event::Crushed { at, .. } if is_won => (Show::Win, at),
            Event::Crushed { kind, at } => (Show::Crush { points: kind.points() }, at),
            Event::Blasted { at } | Event::Trampled { at } => (Show::Blast, at),
            Event::Caught { at } => (Show::Death, at),
            Event::Stayed | Event::Walked | Event::Pushed => return None,
        };
        Some(Self { show, centre, started: context.now, frame: 0 })
    }

    /// The effect as it is at `now`, unless it is over.
    pub fn at(self, now: Instant) -> Option<Self> {
        let (frames, length) = self.show.timing();
        let frame = now.saturating_duration_since(self.started).div_duration_f64(length) as u32;
        (frame < frames).then_some(Self { frame, ..self })
    }

    pub fn deadline(&self) -> Instant {
        self.started + self.show.timing().1 * (self.frame + 1)
    }

    pub fn draw(&self, map: &mut BoardView<'_>) {
        let theme = map.theme();
        // Play goes on during an effect, so it never hides anyone.
        let is_scenery =
            |map: &BoardView<'_>, pos| !matches!(map.tile(pos), Tile::Player | Tile::Creature(_));
        match self.show {
            Show::Crush { points } => {
                let above = self.centre.toward(Direction::Up);
                if self.frame > 0 && is_scenery(map, above) {
                    map.label(above, &format!("+{points}"), theme.style(Role::Strong));
                }
            }
            Show::Blast => {}
            Show::Win => {
                let radius = u64::from(self.frame * 3 / 2);
                let ring = radius.pow(2)..(radius + 2).pow(2);
                for pos in map
                    .placement()
                    .visible_cells()
                    .filter(|pos| ring.contains(&pos.distance_squared(self.centre)))
                {
                    match map.tile(pos) {
                        _ if self.frame == 0 => {}
                        Tile::Floor => map.put(pos, Sprite::Spark),
                        _ => map.tint(pos, theme.style(Role::Strong)),
                    }
                }
            }
            Show::Death => {
                for pos in map.placement().visible_cells() {
                    if map.tile(pos) == Tile::Wall {
                        map.tint(pos, theme.style(Role::Bad));
                    }
                }
                return;
            }
        }
        if is_scenery(map, self.centre) {
            map.put(self.centre, Sprite::Burst);
        }
    }
}
