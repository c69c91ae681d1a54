//! What happens to the blocks in a game.

use std::iter::successors;

use crate::rules::sim::{Direction, Game, Move, Pos, Step, StepResult, Tile};

/// A block is known by the cell where it began.
pub type BlockName = Pos;

/// A push by the player or by a creature.
pub struct Push {
    /// Counted from 1.
    pub turn: usize,
    pub is_players: bool,
    pub direction: Direction,
    /// The train, from the rear.
    pub blocks: Vec<BlockName>,
    /// The cell from which the front block went into an explosive wall.
    pub burnt_from: Option<Pos>,
    pub crush: Option<Crush>,
}

#[derive(Clone, Copy)]
pub struct Crush {
    pub at: Pos,
    pub victim: Tile,
    /// What stood behind the victim when the turn began.
    pub pin: Tile,
    pub pinning_block: Option<BlockName>,
}

impl Push {
    pub fn front(&self) -> Option<BlockName> {
        self.blocks.last().copied()
    }

    pub fn moves(&self, block: Option<BlockName>) -> bool {
        block.is_some_and(|block| self.blocks.contains(&block))
    }

    pub fn burns(&self) -> bool {
        self.burnt_from.is_some()
    }

    pub fn crushes(&self, is_wanted: impl FnOnce(Crush) -> bool) -> bool {
        self.crush.is_some_and(is_wanted)
    }
}

/// In the order in which they come.
pub fn pushes(mut game: Game, moves: &[Move]) -> Vec<Push> {
    let mut places: Vec<(BlockName, Pos)> =
        game.board().grid().places_of(Tile::Block).map(|at| (at, at)).collect();
    let is_push = |step: &Step| step.has_moved() && step.train > 0;
    let mut pushes = Vec::new();
    for (turn, &next) in (1..).zip(moves) {
        let before = game.board().grid().clone();
        for step in game.play_reported(next).steps.into_iter().filter(is_push) {
            let direction = step.direction;
            let block_at = |cell| places.iter().find(|&&(_, at)| at == cell).map(|&(name, _)| name);
            let cells = successors(Some(step.to()), |cell| Some(cell.toward(direction)));
            let blocks: Vec<_> = cells.take(step.train.into()).filter_map(block_at).collect();
            let (mut crush, mut burnt_from) = (None, None);
            match step.result {
                StepResult::Crushed { at, .. } | StepResult::Trampled { at } => {
                    let behind = at.toward(direction);
                    let (pin, pinning_block) = (before.get(behind), block_at(behind));
                    crush = Some(Crush { at, victim: step.ahead, pin, pinning_block });
                }
                StepResult::Blasted { at } => burnt_from = Some(at.away_from(direction)),
                _ => {}
            }
            places.retain(|&(_, at)| Some(at) != burnt_from);
            for (_, at) in places.iter_mut().filter(|(name, _)| blocks.contains(name)) {
                *at = at.toward(direction);
            }
            let is_players = step.mover.is_player();
            pushes.push(Push { turn, is_players, direction, blocks, burnt_from, crush });
        }
    }
    pushes
}

/// Whether some push and a later one are such a pair.
pub fn any_two<'a>(
    pushes: impl Iterator<Item = &'a Push> + Clone,
    is_pair: &dyn Fn(&Push, &Push) -> bool,
) -> bool {
    let after = |index: usize| pushes.clone().skip(index + 1);
    pushes.clone().enumerate().any(|(index, first)| after(index).any(|later| is_pair(first, later)))
}
