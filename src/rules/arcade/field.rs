//! Dealing a level's field.

use std::iter::repeat_n;

use super::rules::Rules;
use super::safety::{Distances, FAR, distance, safe_cell};
use super::setup::Setup;
use crate::base::chance::{Chance, Purpose};
use crate::rules::sim::{Board, Grid, Kind, Tile};

const BLOCKS_IN_100: usize = 29;
const WALLS: usize = 10;
const EXPLOSIVE_WALLS: usize = 6;
const MAX_BEASTS: u32 = 60;

impl Rules {
    /// The creatures that a level starts with.
    pub fn creatures(self, level: u32) -> impl Iterator<Item = Kind> {
        let beasts = (self.beasts + level - 1).min(MAX_BEASTS);
        let supers = self.supers.of(beasts);
        let count = move |kind| match kind {
            Kind::Beast => beasts - supers,
            Kind::Super => supers,
            Kind::Egg => self.eggs,
            Kind::Hatched => 0,
        };
        Kind::ALL.iter().flat_map(move |&kind| repeat_n(kind, count(kind) as usize))
    }
}

/// A seed or a date must give the same fields in every release.
pub fn deal(setup: &Setup, level: u32) -> Board {
    let Setup { rules, seed, players, .. } = *setup;
    let mut chance = Chance::new(seed, Purpose::ArcadeField).branch(level.into());
    let mut grid = Grid::walled(Grid::CLASSIC.0, Grid::CLASSIC.1);
    let mut free: Vec<_> = grid.places_where(Tile::is_open).collect();
    chance.shuffle(&mut free);
    let scenery = repeat_n(Tile::Block, free.len() * BLOCKS_IN_100 / 100)
        .chain(repeat_n(Tile::Wall, WALLS))
        .chain(repeat_n(Tile::Explosive, if rules.explosive { EXPLOSIVE_WALLS } else { 0 }));
    free.iter().zip(scenery).for_each(|(&pos, tile)| grid.set(pos, tile));

    let mut starts = Vec::new();
    for _ in 0..players {
        // Two players start apart, so that neither is in the other's way.
        starts.extend(safe_cell(&grid, &starts, &mut chance));
        starts.iter().for_each(|&pos| grid.set(pos, Tile::Player));
    }
    let creatures = rules.creatures(level).map(Tile::Creature);
    // A creature that was sealed in could neither threaten a player nor be lured to a wall.
    let distances = Distances::of(&grid, &starts);
    free.retain(|&pos| grid.get(pos).is_open() && distance(pos, &starts) >= FAR);
    free.sort_by_key(|&pos| !distances.reaches(pos));
    free.into_iter().zip(creatures).for_each(|(pos, tile)| grid.set(pos, tile));
    // This comes last, so that a seed puts everything in the same cell under every version.
    if rules.explosive && setup.version.rules().all_inner_walls_explode {
        let inner: Vec<_> =
            grid.places_of(Tile::Wall).filter(|&pos| !grid.is_border(pos)).collect();
        inner.into_iter().for_each(|pos| grid.set(pos, Tile::Explosive));
    }
    Board::unchecked(grid)
}
