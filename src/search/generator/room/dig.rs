//! Building a room backward from its win.
//!
//! Scattered pieces seldom need a trick, because an open room nearly always has a simpler win. So a
//! twist is dug out of solid wall, two turns further from the win at each step, for as long as its
//! solution stays as short as any. Then it loses each wall that the trick can do without.

use std::collections::BinaryHeap;
use std::iter::once;

use super::demands::Demands;
use super::design::{MAX_SHORTEST_WINS, Room, is_good_win, judge, needed_tricks};
use super::flaws::{has_idle_special_tile, is_obvious};
use super::idea::WinAnalysis;
use super::plan::Plan;
use super::push::{Crush, Push};
use super::rewind::guess_earlier;
use super::trick::{SUPER, Trick};
use crate::base::chance::Chance;
use crate::rules::sim::{Direction, Grid, Move, Pos, Tile};
use crate::search::solver::Survey;

/// An attempt has so many rounds, in each of which the most promising room gets so many guesses.
const ROUNDS: usize = 100;
const GUESSES: usize = 12;
/// A room that is this many moves from its win is given up, unless it has a trick.
const LATEST_TRICK: usize = 8;
/// What a guess counts as, in positions.
const WORK_PER_GUESS: usize = 5;

/// Looks for a room of one size. Adds the positions that it looked at to `work`.
pub fn attempt(demands: &Demands, chance: &mut Chance, work: &mut usize) -> Option<Room> {
    let mut digger = Digger { demands, chance, work };
    let Room { plan, solution } = digger.dig()?;
    let plan = digger.open(plan, &solution);
    let plan = digger.bait(plan, &solution)?;
    judge(demands, &plan, work).1
}

struct Digger<'a> {
    demands: &'a Demands,
    chance: &'a mut Chance,
    work: &'a mut usize,
}

impl Digger<'_> {
    /// A room that has only the floor that its solution uses.
    fn dig(&mut self) -> Option<Room> {
        let demands = self.demands;
        let mut rooms = vec![Room { plan: self.solid_wall()?, solution: Vec::new() }];
        // Each room's promise, its index, and whether it is known to be sound. Most rooms never
        // come up, and so need no survey. One that does loses a point, so that others get a turn.
        let mut queue = BinaryHeap::from([(0, 0, true)]);
        for _ in 0..ROUNDS {
            let (promise, index, is_known) = queue.pop()?;
            let room = &rooms[index];
            if !is_known && !self.is_sound(room) {
                continue;
            }
            if !is_known && self.is_whole(room) {
                return Some(rooms.swap_remove(index));
            }
            if room.solution.len() + 2 > *demands.par.end() {
                continue;
            }
            queue.push((promise - 1, index, true));
            for _ in 0..GUESSES {
                *self.work += WORK_PER_GUESS;
                if let Some(room) = guess_earlier(&rooms[index], demands, self.chance)
                    && rooms.iter().all(|other| other.plan != room.plan)
                    && (room.solution.len() <= LATEST_TRICK || self.has_trick(&room))
                {
                    queue.push((self.promise(&room), rooms.len(), false));
                    rooms.push(room);
                }
            }
        }
        None
    }

    fn has_trick(&self, room: &Room) -> bool {
        let win = room.analysis();
        self.demands.tricks.iter().any(|trick| trick.is_in(&win))
    }

    /// Whether it has no shortcut, and no easy way round its trick if it has one yet.
    fn is_sound(&mut self, room: &Room) -> bool {
        let Room { plan, solution } = room;
        if self.has_trick(room) {
            !self.needed_tricks(plan, solution).is_empty()
        } else {
            !self.has_shortcut(plan, solution)
        }
    }

    /// Whether it is all that is asked for, but for the tests that wait until it is opened.
    fn is_whole(&mut self, Room { plan, solution }: &Room) -> bool {
        self.demands.par.contains(&solution.len())
            && self.demands.has_cast(plan)
            && !is_obvious(solution)
            && is_good_win(self.demands, plan, solution)
            && self.keeps_trick(plan, solution)
    }

    fn solid_wall(&mut self) -> Option<Plan> {
        let (columns, rows) = self.chance.pick(&self.demands.sizes)?;
        let mut grid = Grid::walled(columns, rows);
        let inside = Vec::from_iter(grid.places_of(Tile::Floor));
        inside.iter().for_each(|&pos| grid.set(pos, Tile::Wall));
        grid.set(self.chance.pick(&inside)?, Tile::Player);
        Some(Plan { grid, hatch: 0 })
    }

    /// Points for length, for the trick and what may lead to it, and for the cast that is in place.
    fn promise(&mut self, room: &Room) -> i32 {
        let (grid, solution, win) = (&room.plan.grid, &room.solution, room.analysis());
        let has_trick = self.demands.tricks.iter().any(|trick| trick.is_in(&win));
        let surprises = win.pushes.iter().filter(|push| is_surprising(push)).count();
        let cast = grid.places_where(|tile| self.demands.cast.contains(&tile)).count();
        let points = 2 * solution.len()
            + 10 * usize::from(has_trick)
            + 3 * (surprises.min(2) + cast + usize::from(!is_obvious(solution)));
        let waits = solution.iter().filter(|&&next| next == Move::Wait).count();
        let long_runs = solution.windows(3).filter(|run| run[0] == run[1] && run[1] == run[2]);
        let faults = grid.places_of(Tile::Block).count() + 2 * (waits + long_runs.count());
        points as i32 - faults as i32 + self.chance.below(4) as i32
    }

    /// Takes away each wall that the trick can do without, which leaves room for wrong ideas.
    fn open(&mut self, mut plan: Plan, solution: &[Move]) -> Plan {
        let is_idle = |plan: &Plan| has_idle_special_tile(plan, solution.len());
        let (mut was_idle, mut tried) = (is_idle(&plan), Vec::new());
        loop {
            let untried = inner_walls(&plan.grid).filter(|pos| !tried.contains(pos));
            let Some(pos) = self.chance.pick(&Vec::from_iter(untried)) else { return plan };
            tried.push(pos);
            let wider = plan.without(pos);
            if self.keeps_trick(&wider, solution) {
                let is_idle = is_idle(&wider);
                if was_idle || !is_idle {
                    (plan, was_idle) = (wider, is_idle);
                }
            }
        }
    }

    /// A super-beast matters only where a plain beast could be sandwiched, which may take one or
    /// two blocks more.
    fn bait(&mut self, plan: Plan, solution: &[Move]) -> Option<Plan> {
        let Some(at) = plan.grid.places_of(SUPER).next() else { return Some(plan) };
        let grid = &plan.grid;
        let mut cells = Vec::from_iter(grid.places_of(Tile::Floor).chain(inner_walls(grid)));
        cells.retain(|&pos| plan.with(pos, Tile::Block).is_won_by(solution));
        self.chance.shuffle(&mut cells);
        let singles = cells.iter().map(|&pos| plan.with(pos, Tile::Block));
        // The two halves of a sandwich have one cell between them.
        let pairs = cells.iter().flat_map(|&one| cells.iter().map(move |&other| (one, other)));
        let pairs = pairs
            .filter(|&(one, other)| {
                one.x + one.y < other.x + other.y && one.distance_squared(other) == 4
            })
            .map(|(one, other)| plan.with(one, Tile::Block).with(other, Tile::Block));
        once(plan.clone()).chain(singles).chain(pairs).find(|plan| {
            self.has_shortcut(&plan.with(at, Tile::BEAST), solution)
                && self.keeps_trick(plan, solution)
        })
    }

    fn has_shortcut(&mut self, plan: &Plan, solution: &[Move]) -> bool {
        let mut survey = Survey::new(&plan.start());
        let shorter = survey.par(solution.len() - 1, usize::MAX);
        *self.work += survey.positions();
        shorter.is_some()
    }

    /// Whether the room turns on a trick, with `solution` as a shortest win.
    fn keeps_trick(&mut self, plan: &Plan, solution: &[Move]) -> bool {
        let is_set_up = |trick: Trick| trick.is_set_up(&WinAnalysis::new(plan, solution));
        self.needed_tricks(plan, solution).into_iter().any(is_set_up)
    }

    /// There are none unless `solution` is one of a few shortest wins.
    fn needed_tricks(&mut self, plan: &Plan, solution: &[Move]) -> Vec<Trick> {
        let (mut survey, par) = (Survey::new(&plan.start()), solution.len());
        let is_par = plan.is_won_by(solution)
            && survey.par(par, usize::MAX) == Some(par)
            && survey.wins_of(par) <= MAX_SHORTEST_WINS;
        let tricks = if is_par { self.demands.tricks } else { &[] };
        let needed = needed_tricks(tricks, plan, par, &mut survey);
        *self.work += 2 * survey.positions();
        needed
    }
}

/// Whether a room with no special tile could not have it.
fn is_surprising(push: &Push) -> bool {
    let has_special_pin = |crush: Crush| !matches!(crush.pin, Tile::Wall | Tile::Block);
    push.burns() || !push.is_players || push.crushes(has_special_pin)
}

/// The walls inside the border that have the room straight beside them.
pub fn inner_walls(grid: &Grid) -> impl Iterator<Item = Pos> {
    let is_room = |pos| !matches!(grid.get(pos), Tile::Wall | Tile::Explosive);
    grid.places_of(Tile::Wall).filter(move |&pos| {
        let mut ways = Direction::ALL.into_iter().filter(|way| way.is_straight());
        !grid.is_border(pos) && ways.any(|way| is_room(pos.toward(way)))
    })
}
