//! Finding a room that meets some demands.
//!
//! Pieces are scattered in a shape, and moved one at a time for as long as that makes the room no
//! quicker to win. The first arrangement that meets every demand is the room.

use std::iter::{once, repeat_n};

use super::demands::{Day, Demands};
use super::flaws::{
    ends_with_a_lap, has_idle_piece, has_idle_special_tile, has_obvious_win, is_idle,
};
use super::idea::WinAnalysis;
use super::plan::Plan;
use super::shape;
use super::trick::Trick;
use crate::base::chance::Chance;
use crate::rules::level::Level;
use crate::rules::sim::{Board, Grid, Move, Pos, Tile};
use crate::search::solver::Survey;

/// The arrangements that are tried in one shape.
const ARRANGEMENTS: usize = 30;
pub const MAX_SHORTEST_WINS: u64 = 3;
/// A room is passed over if more positions than this, for each of its cells, are nearer than its
/// win. That bounds the wait for a room, and what a player has to think through.
const POSITIONS_PER_CELL: usize = 100;
/// A win is near par if it takes at most this many moves more. Random play is allowed as many.
const SPARE_MOVES: usize = 2;
/// A room with more wins than this, of any one length near par, is too loose to turn on a trick.
const MAX_NEAR_WINS: u64 = 150;
/// At most one move in this many is a wait.
const MOVES_PER_WAIT: usize = 4;

/// No beast is crushed before this move.
const EARLIEST_CRUSH: usize = 3;
/// After this many positions, a room that lacks the wanted idea will do. That bounds the wait.
const WORK_FOR_AN_IDEA: usize = 1_200_000;
/// What drawing a shape counts as, in positions.
const WORK_PER_SHAPE: usize = 50;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    pub plan: Plan,
    /// As short as any.
    pub solution: Vec<Move>,
}

impl Room {
    pub fn analysis(&self) -> WinAnalysis<'_> {
        WinAnalysis::new(&self.plan, &self.solution)
    }

    /// The first of `tricks` that the room turns on.
    pub fn trick(&self, tricks: &[Trick]) -> Option<Trick> {
        let mut survey = Survey::new(&self.plan.start());
        let needed = needed_tricks(tricks, &self.plan, self.solution.len(), &mut survey);
        needed.into_iter().find(|trick| trick.is_set_up(&self.analysis()))
    }

    pub fn into_level(self, name: String, note: String) -> Level {
        let (nudge, Plan { grid, hatch }) = (self.analysis().nudge(), self.plan);
        let level = Level::generated(Board::unchecked(grid), name, note);
        let level = if hatch > 0 { level.with_hatch(hatch) } else { level };
        level.with_nudge(nudge).with_solution(self.solution)
    }
}

/// The first room with an idea that this `week` wants, or else the most striking. `keep_going` is
/// told the positions looked at so far.
pub fn search(
    day: &Day,
    week: u64,
    chance: &mut Chance,
    keep_going: &mut dyn FnMut(usize) -> bool,
) -> Option<Room> {
    let wanted = day.ideas[(week % day.ideas.len() as u64) as usize];
    let (demands, mut others, mut work) = (day.demands(), Vec::new(), 0);
    while (others.is_empty() || work < WORK_FOR_AN_IDEA) && keep_going(work) {
        work += WORK_PER_SHAPE;
        match attempt(&demands, chance, &mut work) {
            Some(room) if wanted.contains(&room.analysis().idea()) => return Some(room),
            other => others.extend(other),
        }
    }
    others.into_iter().min_by_key(|room| room.analysis().idea())
}

/// Draws one shape, and looks for a room in it. Adds the positions that it looked at to `work`.
fn attempt(demands: &Demands, chance: &mut Chance, work: &mut usize) -> Option<Room> {
    let mut plan = scatter(demands, chance)?;
    let (mut best, mut par_to_match) = (None, 0);
    for _ in 0..ARRANGEMENTS {
        let (par, room) = judge(demands, &plan, work);
        if room.is_some() {
            return room;
        }
        if let Some(par) = par.filter(|&par| par >= par_to_match) {
            (best, par_to_match) = (Some(plan), par.min(*demands.par.start()));
        }
        // If the first arrangement has no win, a new shape is the quicker way to one.
        plan = with_a_piece_moved(best.as_ref()?, chance)?;
    }
    None
}

/// The par of an arrangement, unless it is too long, and the room that it makes, if any.
pub fn judge(demands: &Demands, plan: &Plan, work: &mut usize) -> (Option<usize>, Option<Room>) {
    let most_positions = POSITIONS_PER_CELL * usize::from(plan.grid.width() * plan.grid.height());
    let mut survey = Survey::new(&plan.start());
    let par = survey.par(*demands.par.end(), most_positions);
    *work += survey.positions();
    let room = par
        .filter(|par| demands.par.contains(par) && survey.wins_of(*par) <= MAX_SHORTEST_WINS)
        .and_then(|par| finish(demands, plan.clone(), survey.first_win_of(par)?));
    (par, room)
}

fn scatter(demands: &Demands, chance: &mut Chance) -> Option<Plan> {
    let (columns, rows) = chance.pick(&demands.sizes)?;
    let mut grid = shape::draw(columns, rows, chance);
    let blocks = chance.pick(&Vec::from_iter(demands.blocks.clone()))?;
    let cast = demands.cast.iter().copied();
    for tile in once(Tile::Player).chain(cast).chain(repeat_n(Tile::Block, blocks)) {
        grid.set(pick_cell(&grid, |tile| tile == Tile::Floor, chance)?, tile);
    }
    Some(Plan { grid, hatch: 0 })
}

/// Whether the moves of a win are what is asked for, and worth playing.
pub fn is_good_win(demands: &Demands, plan: &Plan, win: &[Move]) -> bool {
    let waits = win.iter().filter(|&&next| next == Move::Wait).count();
    if MOVES_PER_WAIT * waits > win.len() || (ends_with_a_lap(win) && !demands.may_end_with_a_lap) {
        return false;
    }
    let analysis = WinAnalysis::new(plan, win);
    analysis.ways_pushed() >= demands.ways_pushed && analysis.first_crush() >= EARLIEST_CRUSH
}

/// Clears away the blocks that `solution` has no use for, and judges what is left. The cheaper
/// tests come first.
fn finish(demands: &Demands, mut plan: Plan, solution: Vec<Move>) -> Option<Room> {
    let par = solution.len();
    if !is_good_win(demands, &plan, &solution) || has_idle_special_tile(&plan, par) {
        return None;
    }

    let without_a_block = |plan: &Plan| {
        let still_wins = |pos| plan.without(pos).is_won_by(&solution);
        let mut blocks = plan.grid.places_of(Tile::Block);
        blocks.find(|&pos| still_wins(pos) && is_idle(plan, pos, par)).map(|pos| plan.without(pos))
    };
    while let Some(fewer) = without_a_block(&plan) {
        plan = fewer;
        if plan.grid.places_of(Tile::Block).count() < *demands.blocks.start() {
            return None;
        }
    }

    let room = Room { plan, solution };
    let (plan, mut survey) = (&room.plan, Survey::new(&room.plan.start()));
    let is_good = survey.wins_of(par) <= MAX_SHORTEST_WINS
        && demands.odds.contains(&survey.odds_against_luck(par + SPARE_MOVES).ilog2())
        && match demands.tricks {
            [] => !has_idle_piece(plan, par),
            tricks => room.trick(tricks).is_some() && !has_idle_special_tile(plan, par),
        }
        && !has_obvious_win(&plan.start());
    is_good.then_some(room)
}

/// Those of `tricks` that every win near par uses.
pub fn needed_tricks(tricks: &[Trick], plan: &Plan, par: usize, survey: &mut Survey) -> Vec<Trick> {
    let mut tricks = Vec::from(tricks);
    for moves in par..=par + SPARE_MOVES {
        if tricks.is_empty() || survey.wins_of(moves) > MAX_NEAR_WINS {
            return Vec::new();
        }
        for win in survey.every_win_of(moves) {
            let analysis = WinAnalysis::new(plan, &win);
            tricks.retain(|trick| trick.is_in(&analysis));
        }
    }
    tricks
}

fn with_a_piece_moved(plan: &Plan, chance: &mut Chance) -> Option<Plan> {
    let from = pick_cell(&plan.grid, |tile| !matches!(tile, Tile::Floor | Tile::Wall), chance)?;
    let to = pick_cell(&plan.grid, |tile| tile == Tile::Floor, chance)?;
    Some(plan.without(from).with(to, plan.grid.get(from)))
}

fn pick_cell(grid: &Grid, is_wanted: fn(Tile) -> bool, chance: &mut Chance) -> Option<Pos> {
    chance.pick(&Vec::from_iter(grid.places_where(is_wanted)))
}
