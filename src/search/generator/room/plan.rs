//! A map that is being designed, and the same map with one thing changed.

use crate::rules::sim::{Board, Game, Grid, Move, Pos, Status, Tile};
use crate::search::solver::Survey;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub grid: Grid,
    /// The turn at whose end the eggs hatch. It is 0 if there are none.
    pub hatch: u32,
}

impl Plan {
    pub fn of(start: &Game) -> Self {
        Self { grid: start.board().grid().clone(), hatch: start.hatches_in().unwrap_or(0) as u32 }
    }

    pub fn start(&self) -> Game {
        Game::new(Board::unchecked(self.grid.clone()), self.hatch)
    }

    /// The length of the shortest win, unless that is over `moves`.
    pub fn par_within(&self, moves: usize) -> Option<usize> {
        let start = self.start();
        if start.is_over() { Some(0) } else { Survey::new(&start).par(moves, usize::MAX) }
    }

    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        self.start().play_all(moves) == Status::Won
    }

    pub fn has_par(&self, par: usize) -> bool {
        self.par_within(par) == Some(par)
    }

    pub fn with(&self, pos: Pos, tile: Tile) -> Self {
        let mut changed = self.clone();
        changed.grid.set(pos, tile);
        changed
    }

    pub fn without(&self, pos: Pos) -> Self {
        self.with(pos, Tile::Floor)
    }

    /// The cells of the tiles that a plain room lacks, each with the plain tile that is most like it.
    pub fn special_tiles(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.grid.cells().filter_map(|(pos, tile)| {
            let plain = match tile {
                Tile::Creature(_) => Tile::BEAST,
                Tile::Explosive => Tile::Wall,
                Tile::Floor | Tile::Wall | Tile::Block | Tile::Player => tile,
            };
            (plain != tile).then_some((pos, plain))
        })
    }

    pub fn made_plain(&self) -> Self {
        self.special_tiles().fold(self.clone(), |plan, (pos, plain)| plan.with(pos, plain))
    }
}
