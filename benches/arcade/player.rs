//! An automatic player with a person's limits: late eyes, slow fingers, slips and lapses.

use std::collections::VecDeque;

use beast::arcade::Tick;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The time from one key to the next.
pub const KEY_TICKS: Tick = 13;
/// The creatures are seen where they stood this many keys ago.
const REACTION_KEYS: usize = 2;
/// One key in this many is a wrong one.
const SLIPS: u32 = 30;
/// Attention wanders once in this many keys. Without that, slow beasts would never catch anyone.
const LAPSES: u32 = 100;
/// In keys, so about three seconds.
const LONGEST_LAPSE: u32 = 24;
/// A creature will have moved before a crush that takes more keys than this.
const LONGEST_ATTACK: usize = 9;
/// How far from the nearest beast to wait for it.
const LURING_DISTANCE: usize = 3;

const WIDTH: usize = 40;
const HEIGHT: usize = 23;
const ROW: isize = WIDTH as isize;

const FLOOR: u8 = b' ';
const WALL: u8 = b'#';
const EXPLOSIVE: u8 = b'*';
const BLOCK: u8 = b'~';
const PLAYER: u8 = b'O';
const BEAST: u8 = b'H';
const SUPER: u8 = b'S';
const EGG: u8 = b'E';
const HATCHED: u8 = b'X';

/// A key, and how far it moves in reading order.
type Way = (&'static str, isize);
const WAYS: [Way; 8] = [
    ("U", -ROW),
    ("D", ROW),
    ("L", -1),
    ("R", 1),
    ("UL", -ROW - 1),
    ("UR", 1 - ROW),
    ("DL", ROW - 1),
    ("DR", ROW + 1),
];
const STRAIGHT: &[Way] = WAYS.split_at(4).0;

/// A place on the field, in reading order.
type Cell = usize;
type Creatures = Vec<(Cell, u8)>;
/// For each cell, the steps that the nearest beast needs to get there.
type Gaps = [u16; WIDTH * HEIGHT];
const OUT_OF_REACH: u16 = u16::MAX;

pub struct Player {
    /// The creatures at each of the last few keys, oldest first.
    sightings: VecDeque<Creatures>,
    /// The keys that will go unpressed before attention returns.
    lapse: u32,
    chance: ChaCha8Rng,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { sightings: VecDeque::new(), lapse: 0, chance: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// While the game stands still, the eyes catch up.
    pub fn take_a_fresh_look(&mut self) {
        self.sightings.clear();
    }

    /// The key to press now, if any.
    pub fn key(&mut self, rows: impl Iterator<Item = String>) -> Option<&'static str> {
        let is_first = self.sightings.is_empty();
        let view = self.look(rows)?;
        if self.lapse == 0 && self.roll(LAPSES) == 0 {
            self.lapse = self.roll(LONGEST_LAPSE);
        }
        if self.lapse > 0 {
            self.lapse -= 1;
            return None;
        }
        let plan = view.plan();
        // Only a key starts the clock.
        let is_slip = self.roll(SLIPS) == 0 || (is_first && plan.is_none());
        let any_way = STRAIGHT[self.roll(4) as usize];
        if is_slip { Some(any_way) } else { plan }.map(|(key, _)| key)
    }

    fn roll(&mut self, sides: u32) -> u32 {
        self.chance.next_u32() % sides
    }

    fn look(&mut self, rows: impl Iterator<Item = String>) -> Option<View> {
        let mut tiles = rows.collect::<String>().into_bytes();
        assert_eq!(tiles.len(), WIDTH * HEIGHT);
        let me = tiles.iter().position(|&tile| tile == PLAYER)?;
        let is_creature = |&(_, tile): &(Cell, u8)| matches!(tile, BEAST | SUPER | EGG | HATCHED);
        let present: Creatures = tiles.iter().copied().enumerate().filter(is_creature).collect();
        present.iter().for_each(|&(cell, _)| tiles[cell] = FLOOR);
        self.sightings.push_back(present);
        if self.sightings.len() > REACTION_KEYS + 1 {
            self.sightings.pop_front();
        }
        let creatures = self.sightings[0].clone();
        // After a push at a creature, wait to see whether it was crushed or has stepped aside.
        if creatures.iter().any(|&(cell, _)| tiles[cell] == BLOCK) {
            return None;
        }
        creatures.iter().for_each(|&(cell, kind)| tiles[cell] = kind);
        tiles[me] = FLOOR;
        Some(View { tiles, me, creatures })
    }
}

/// The field as the player believes it to be.
struct View {
    tiles: Vec<u8>,
    me: Cell,
    creatures: Creatures,
}

/// The shortest way to a cell.
#[derive(Clone, Copy)]
struct Route {
    to: Cell,
    keys: usize,
    first: Option<Way>,
}

impl View {
    /// The first key of the quickest crush, or else of a lure.
    fn plan(&self) -> Option<Way> {
        let gaps = self.gaps();
        let routes = self.routes(&gaps);
        let mut route_to = [None; WIDTH * HEIGHT];
        routes.iter().for_each(|route| route_to[route.to] = Some(route));
        let quickest = self.attacks().into_iter().filter_map(|(from, push, pushes)| {
            let route = route_to[from]?;
            Some((route.keys + pushes, route.first.unwrap_or(push)))
        });
        match quickest.min() {
            Some((keys, way)) if keys <= LONGEST_ATTACK => Some(way),
            _ => self.lure(&routes, &gaps),
        }
    }

    /// Each cell from which pushing one way crushes a creature, with the way and the pushes.
    fn attacks(&self) -> Vec<(Cell, Way, usize)> {
        let mut attacks = Vec::new();
        for &(target, kind) in &self.creatures {
            for &(key, step) in STRAIGHT {
                if !is_pinned(kind, self.tiles[beside(target, step)]) {
                    continue;
                }
                // Each cell of floor between the player and the target takes a push to close.
                let (mut cell, mut pushes, mut has_block) = (beside(target, -step), 1, false);
                while matches!(self.tiles[cell], FLOOR | BLOCK) && pushes < LONGEST_ATTACK {
                    if self.tiles[cell] == BLOCK {
                        has_block = true;
                    } else {
                        let mut path = (1..=pushes).map(|n| beside(cell, step * n as isize));
                        if has_block && !path.any(|on| self.is_guarded(on, target)) {
                            attacks.push((cell, (key, step), pushes));
                        }
                        pushes += 1;
                    }
                    cell = beside(cell, -step);
                }
            }
        }
        attacks
    }

    /// Whether a beast other than the `target` could strike a cell.
    fn is_guarded(&self, cell: Cell, target: Cell) -> bool {
        let is_guard = |at: Cell| at != target && matches!(self.tiles[at], BEAST | SUPER | HATCHED);
        WAYS.iter().any(|&(_, step)| is_guard(beside(cell, step)))
    }

    /// Keeps just ahead of the beasts, so that they follow between the blocks.
    fn lure(&self, routes: &[Route], gaps: &Gaps) -> Option<Way> {
        // Only a wall pins a super-beast, so that is where it must be led.
        let needs_wall = self.creatures.iter().all(|&(_, kind)| kind == SUPER);
        let cost = |route: &&Route| {
            let (x, y) = (route.to % WIDTH, route.to / WIDTH);
            let from_border = x.min(y).min(WIDTH - 1 - x).min(HEIGHT - 1 - y);
            let gap = usize::from(gaps[route.to]);
            // Too near is much worse than too far, and each is worth a walk to put right.
            route.keys
                + 8 * LURING_DISTANCE.saturating_sub(gap)
                + 2 * gap.saturating_sub(LURING_DISTANCE)
                + if needs_wall { 5 * from_border } else { 0 }
        };
        routes.iter().min_by_key(cost)?.first
    }

    /// To the cells within an attack's reach, without passing next to a beast.
    fn routes(&self, gaps: &Gaps) -> Vec<Route> {
        let mut is_reached = [false; WIDTH * HEIGHT];
        is_reached[self.me] = true;
        let mut routes = vec![Route { to: self.me, keys: 0, first: None }];
        // With no safe step to take, running past a beast is better than waiting for it.
        let is_way_out = |&(_, step): &Way| {
            let to = beside(self.me, step);
            gaps[to] > 1 && self.can_enter(to, step)
        };
        let is_cornered = gaps[self.me] <= 1 && !WAYS.iter().any(is_way_out);
        let mut next = 0;
        while let Some(&Route { to: from, keys, first }) =
            routes.get(next).filter(|route| route.keys < LONGEST_ATTACK)
        {
            for way @ (_, step) in WAYS {
                let to = beside(from, step);
                if !is_reached[to] && (gaps[to] > 1 || is_cornered) && self.can_enter(to, step) {
                    is_reached[to] = true;
                    routes.push(Route { to, keys: keys + 1, first: first.or(Some(way)) });
                }
            }
            next += 1;
        }
        routes
    }

    /// Whether a step into a cell walks or pushes.
    fn can_enter(&self, mut cell: Cell, step: isize) -> bool {
        while self.tiles[cell] == BLOCK && matches!(step.abs(), 1 | ROW) {
            cell = beside(cell, step);
        }
        self.tiles[cell] == FLOOR
    }

    fn gaps(&self) -> Gaps {
        let mut gaps = [OUT_OF_REACH; WIDTH * HEIGHT];
        let hunters = self.creatures.iter().filter(|&&(_, kind)| kind != EGG);
        let mut frontier: VecDeque<_> = hunters.map(|&(cell, _)| cell).collect();
        frontier.iter().for_each(|&cell| gaps[cell] = 0);
        while let Some(from) = frontier.pop_front() {
            for to in WAYS.map(|(_, step)| beside(from, step)) {
                if gaps[to] == OUT_OF_REACH {
                    gaps[to] = gaps[from] + 1;
                    frontier.extend((self.tiles[to] == FLOOR).then_some(to));
                }
            }
        }
        gaps
    }
}

fn is_pinned(kind: u8, behind: u8) -> bool {
    match kind {
        SUPER => matches!(behind, WALL | EXPLOSIVE),
        HATCHED => behind != FLOOR,
        _ => matches!(behind, WALL | EXPLOSIVE | BLOCK),
    }
}

fn beside(cell: Cell, step: isize) -> Cell {
    cell.wrapping_add_signed(step)
}
