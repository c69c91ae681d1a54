//! Dealing a level's field, and finding a safe cell on one.

use std::iter::repeat_n;

use super::Setup;
use super::scent::Scent;
use crate::chance::{Chance, Purpose};
use crate::sim::{Board, Direction, Grid, Kind, Pos, Tile};

const BLOCKS_IN_100: usize = 29;
const WALLS: usize = 10;
const EXPLOSIVE_WALLS: usize = 6;
const MOST_BEASTS: u32 = 60;
/// A creature this many steps away is no reason to prefer another cell.
const FAR: u16 = 7;
/// One nearer than this is the first reason to.
const NEAR: u16 = 3;
/// The floor that a player needs within walking distance, not to be shut in.
const ELBOW_ROOM: usize = 20;

/// Recordings hold their fields, so this may change without a new version of the rules.
pub fn deal(setup: &Setup, level: u32) -> Board {
    let Setup { rules, seed, players, .. } = *setup;
    let mut chance = Chance::new(seed, Purpose::ArcadeField).branch(level.into());
    let mut grid = Grid::walled(Grid::CLASSIC.0, Grid::CLASSIC.1);
    let mut free: Vec<_> = grid.places_of(Tile::Floor).collect();
    chance.shuffle(&mut free);
    let scenery = repeat_n(Tile::Block, free.len() * BLOCKS_IN_100 / 100)
        .chain(repeat_n(Tile::Wall, WALLS))
        .chain(repeat_n(Tile::Explosive, if rules.explosive { EXPLOSIVE_WALLS } else { 0 }));
    free.iter().zip(scenery).for_each(|(&pos, tile)| grid.set(pos, tile));

    let mut starts = Vec::new();
    for _ in 0..players {
        // Two start apart, so that neither is in the other's way.
        starts.extend(safe_cell(&grid, &starts, &mut chance));
        starts.iter().for_each(|&pos| grid.set(pos, Tile::Player));
    }
    let beasts = (rules.beasts + level - 1).min(MOST_BEASTS);
    let supers = rules.supers.of(beasts);
    let kinds = [(Kind::Beast, beasts - supers), (Kind::Super, supers), (Kind::Egg, rules.eggs)];
    let creatures =
        kinds.into_iter().flat_map(|(kind, count)| repeat_n(Tile::Creature(kind), count as usize));
    // A creature that was sealed in could neither threaten a player nor be lured to a wall.
    let scent = Scent::of(&grid, &starts);
    free.retain(|&pos| grid.get(pos) == Tile::Floor && distance(pos, &starts) >= FAR);
    free.sort_by_key(|&pos| !scent.reaches(pos));
    free.into_iter().zip(creatures).for_each(|(pos, tile)| grid.set(pos, tile));
    Board::peopled(grid)
}

/// One of the safest cells of floor, given where the `threats` stand.
pub fn safe_cell(grid: &Grid, threats: &[Pos], chance: &mut Chance) -> Option<Pos> {
    let safety = |pos: Pos| {
        // A block beside the player could be the front of a train, and a held key may meet a bomb.
        let is_open = |&way: &Direction| match grid.get(pos.toward(way)) {
            Tile::Floor => true,
            Tile::Explosive => false,
            _ => !way.is_straight(),
        };
        let distance = distance(pos, threats);
        (
            distance.min(NEAR),
            Direction::ALL.iter().all(is_open),
            elbow_room(grid, pos),
            distance.min(FAR),
        )
    };
    let rated: Vec<_> = grid.places_of(Tile::Floor).map(|pos| (safety(pos), pos)).collect();
    let best = rated.iter().map(|&(safety, _)| safety).max()?;
    let safest: Vec<_> = rated.into_iter().filter(|&(safety, _)| safety == best).collect();
    chance.pick(&safest).map(|(_, pos)| pos)
}

/// The steps to the nearest of `others`.
pub fn distance(pos: Pos, others: &[Pos]) -> u16 {
    others.iter().map(|&other| pos.steps_to(other)).min().unwrap_or(u16::MAX)
}

/// The cells that straight steps reach from `start`, counted up to [`ELBOW_ROOM`].
pub fn elbow_room(grid: &Grid, start: Pos) -> usize {
    let mut reached = vec![start];
    let mut next = 0;
    while let Some(&pos) = reached.get(next).filter(|_| reached.len() < ELBOW_ROOM) {
        for way in Direction::ALL.into_iter().filter(|way| way.is_straight()) {
            let beside = pos.toward(way);
            if grid.get(beside) == Tile::Floor && !reached.contains(&beside) {
                reached.push(beside);
            }
        }
        next += 1;
    }
    reached.len().min(ELBOW_ROOM)
}
