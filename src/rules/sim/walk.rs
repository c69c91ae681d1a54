//! The chase of creatures that cannot push, in which long replays spend their time.
//!
//! Each creature looks up the order in which it likes its eight steps, and takes the first that is
//! free. That is several times quicker than weighing them all.

use std::sync::LazyLock;
use std::{array, mem};

use super::{Creature, Direction, Grid, Pos, Tile};

/// The table covers creatures this far from their aim, and so all of a classic field.
const REACH: usize = Grid::CLASSIC.0 as usize;
const SIDE: usize = 2 * REACH + 1;

/// By row, and then by column.
static PREFERENCES: LazyLock<Vec<[[Direction; 8]; SIDE]>> = LazyLock::new(|| {
    // Shifted by one, so that no step leaves the coordinates.
    let aim = Pos::new(REACH as u16 + 1, REACH as u16 + 1);
    let row = |y| array::from_fn(|x| weigh(Pos::new(x as u16 + 1, y), aim));
    (1..=SIDE as u16).map(row).collect()
});

/// Moves each creature once toward `aim`. Stops as soon as one reaches `player`, and returns the
/// step that took it there. The grid is walled all round.
pub fn walk(
    grid: &mut Grid,
    creatures: &mut [Creature],
    aim: Pos,
    player: Pos,
) -> Option<Direction> {
    let (width, tiles, table) = (usize::from(grid.width()), grid.tiles_mut(), &PREFERENCES[..]);
    let index = |pos: Pos| usize::from(pos.y) * width + usize::from(pos.x);
    let mut strides = [0; Direction::ALL.len()];
    for way in Direction::ALL {
        let (dx, dy) = way.offset();
        strides[way as usize] = isize::from(dy) * width as isize + isize::from(dx);
    }
    // With the player off the grid, one test tells whether a step can be taken.
    let goal = index(player);
    let lifted = mem::replace(&mut tiles[goal], Tile::Floor);
    for Creature { kind, pos } in creatures {
        if !kind.moves() {
            continue;
        }
        let x = (usize::from(pos.x) + REACH).wrapping_sub(aim.x.into());
        let y = (usize::from(pos.y) + REACH).wrapping_sub(aim.y.into());
        let steps = match table.get(y).and_then(|row| row.get(x)) {
            Some(steps) => steps,
            None => &weigh(*pos, aim),
        };
        let here = index(*pos);
        for &way in steps {
            let there = here.wrapping_add_signed(strides[way as usize]);
            if tiles[there].is_open() {
                (tiles[there], tiles[here]) = (Tile::Creature(*kind), Tile::Floor);
                *pos = pos.toward(way);
                if there == goal {
                    return Some(way);
                }
                break;
            }
        }
    }
    tiles[goal] = lifted;
    None
}

/// The steps from `pos`, the one that ends nearest to `aim` first.
#[cold]
fn weigh(pos: Pos, aim: Pos) -> [Direction; 8] {
    // The sort is stable, so ties keep the order of `Direction::ALL`.
    let mut steps = Direction::ALL.map(|way| (pos.toward(way).distance_squared(aim), way));
    steps.sort_by_key(|&(distance, _)| distance);
    steps.map(|(_, way)| way)
}
