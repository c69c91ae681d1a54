//! The idea that a room's win turns on. It gives the room its note and its nudge.

use strum::VariantArray;

use super::flaws::{has_crush_within, start};
use crate::rules::sim::{Direction, Game, Grid, Move, Pos, Step, StepResult, Tile};

/// A crush that takes no more moves than this is one that a player will notice.
const OBVIOUS_CRUSH: usize = 4;

/// The most striking come first. Each displays as the room's note.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
pub enum Idea {
    /// A block is pushed one way, and later the opposite way.
    #[strum(to_string = "Backswing: a block must go the wrong way first.")]
    Backswing,
    /// The last beast is crushed where the player began.
    #[strum(to_string = "Trading places: the last beast falls where you began.")]
    TradingPlaces,
    /// Two crushes come on consecutive turns.
    #[strum(to_string = "One, two: line them up, and crush twice in two moves.")]
    OneTwo,
    /// One block is at the front of two crushes.
    #[strum(to_string = "Thrift: one block does for two beasts.")]
    Thrift,
    /// A train of several blocks crushes a beast.
    #[strum(to_string = "All aboard: a train of blocks makes a crush.")]
    Train,
    /// The last beast is crushed where a beast began.
    #[strum(to_string = "Homecoming: the last beast falls where a beast began.")]
    Homecoming,
    /// A block pins the last beast.
    #[strum(to_string = "Sandwich: the last beast falls between two blocks.")]
    Sandwich,
    /// A wall pins the last beast.
    #[strum(to_string = "Back to the wall: the last beast falls against one.")]
    Cornered,
}

/// What a win does with the blocks.
pub struct WinAnalysis<'a> {
    grid: &'a Grid,
    pushes: Vec<Push>,
}

/// A push by the player.
struct Push {
    /// Counted from 1.
    turn: usize,
    direction: Direction,
    /// The blocks that moved, from the rear, each known by the cell where it began.
    blocks: Vec<Pos>,
    crush: Option<Crush>,
}

#[derive(Clone, Copy)]
struct Crush {
    at: Pos,
    pin: Tile,
}

impl<'a> WinAnalysis<'a> {
    pub fn new(grid: &'a Grid, solution: &[Move]) -> Self {
        Self { grid, pushes: pushes(start(grid), solution) }
    }

    /// The most striking idea that the win uses.
    pub fn idea(&self) -> Idea {
        Idea::VARIANTS.iter().copied().find(|&idea| self.has(idea)).unwrap_or(Idea::Cornered)
    }

    pub fn ways_pushed(&self) -> usize {
        let is_used = |way: &Direction| self.pushes.iter().any(|push| push.direction == *way);
        Direction::ALL.into_iter().filter(is_used).count()
    }

    /// The move, counted from 1, that makes the first crush.
    pub fn first_crush(&self) -> usize {
        self.crushes().next().map_or(0, |push| push.turn)
    }

    /// Points to the idea, and warns of a crush that comes too soon.
    pub fn note(&self) -> String {
        let idea = self.idea();
        let moves = OBVIOUS_CRUSH.min(self.first_crush().saturating_sub(2));
        let is_tempting = has_crush_within(&start(self.grid), moves);
        format!("{idea}{}", if is_tempting { " For par, let the first chance go by." } else { "" })
    }

    /// Whether `words` are a [note](Self::note).
    pub fn is_note(words: &str) -> bool {
        Idea::VARIANTS.iter().any(|idea| words.starts_with(&idea.to_string()))
    }

    /// Says when each crush comes, and which way it is pushed.
    pub fn nudge(&self) -> String {
        let told =
            |push: &Push| format!("on move {}, pushing {}", push.turn, push.direction.arrow());
        format!("Par crushes {}.", self.crushes().map(told).collect::<Vec<_>>().join("; then "))
    }

    fn crushes(&self) -> impl Iterator<Item = &Push> {
        self.pushes.iter().filter(|push| push.crush.is_some())
    }

    fn has(&self, idea: Idea) -> bool {
        let crushes: Vec<_> = self.crushes().collect();
        let Some(last) = crushes.last().and_then(|push| push.crush) else { return false };
        match idea {
            Idea::Backswing => any_two(&Vec::from_iter(&self.pushes), |first, later| {
                first.direction == later.direction.opposite()
                    && first.blocks.iter().any(|block| later.blocks.contains(block))
            }),
            Idea::TradingPlaces => self.grid.get(last.at) == Tile::Player,
            Idea::OneTwo => any_two(&crushes, |first, later| first.turn + 1 == later.turn),
            Idea::Thrift => {
                any_two(&crushes, |first, later| first.blocks.last() == later.blocks.last())
            }
            Idea::Train => crushes.iter().any(|push| push.blocks.len() > 1),
            Idea::Homecoming => self.grid.get(last.at) == Tile::BEAST,
            Idea::Sandwich => last.pin == Tile::Block,
            Idea::Cornered => last.pin == Tile::Wall,
        }
    }
}

fn any_two(pushes: &[&Push], is_pair: impl Fn(&Push, &Push) -> bool) -> bool {
    let pairs_from = |at: usize| pushes[at + 1..].iter().any(|later| is_pair(pushes[at], later));
    (0..pushes.len()).any(pairs_from)
}

fn pushes(mut game: Game, solution: &[Move]) -> Vec<Push> {
    // Where each block began, and where it is.
    let mut blocks: Vec<_> =
        game.board().grid().places_of(Tile::Block).map(|at| (at, at)).collect();
    let is_push = |step: &Step| step.mover == Tile::Player && step.has_moved() && step.train > 0;
    let mut pushes = Vec::new();
    for (turn, &next) in (1..).zip(solution) {
        let before = game.board().grid().clone();
        let Some(step) = game.play_reported(next).steps.into_iter().find(is_push) else { continue };
        let direction = step.direction;
        let index_before =
            |to: Pos| blocks.iter().position(|&(_, at)| at == to.away_from(direction));
        let train: Vec<_> = step.pushed().filter_map(index_before).collect();
        train.iter().for_each(|&index| blocks[index].1 = blocks[index].1.toward(direction));
        let crush = match step.result {
            StepResult::Crushed { at, .. } => {
                Some(Crush { at, pin: before.get(at.toward(direction)) })
            }
            _ => None,
        };
        let blocks = train.iter().map(|&index| blocks[index].0).collect();
        pushes.push(Push { turn, direction, blocks, crush });
    }
    pushes
}
