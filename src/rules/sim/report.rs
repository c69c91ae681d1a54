//! What happened, so that a screen, a sound or a picture never has to infer it.

use std::iter::successors;

use super::geometry::{Direction, Pos};
use super::tile::{Kind, Tile};

/// What a step did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepResult {
    Stayed,
    Walked,
    Pushed,
    /// A block was pushed into the explosive wall in this cell.
    Blasted {
        at: Pos,
    },
    /// The player crushed a creature.
    Crushed {
        kind: Kind,
        at: Pos,
    },
    /// One creature crushed another.
    Trampled {
        at: Pos,
    },
    Caught(Death),
}

/// How a player died.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Death {
    pub at: Pos,
    /// A creature, an explosive wall, or the front block of a train.
    pub killer: Tile,
    /// The way from `at` to the neighbouring cell where the killer was.
    pub side: Direction,
    /// Whether the player stepped into it.
    pub is_own_step: bool,
    /// Whether it came in a turn in which the player pushed, and so changed the creatures' options.
    pub follows_push: bool,
}

/// One step of a player or a creature, in full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub mover: Tile,
    pub from: Pos,
    pub direction: Direction,
    /// The blocks in the line ahead, which move unless `result` says otherwise.
    pub train: u16,
    /// What is in the first cell past them.
    pub ahead: Tile,
    pub result: StepResult,
}

/// All that happened in one turn.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Report {
    /// In order.
    pub steps: Vec<Step>,
    /// Where eggs hatched.
    pub hatched: Vec<Pos>,
    /// What the crushes in these cells paid, under rules that add to a creature's own points.
    pub paid: Vec<(Pos, u32)>,
}

impl Report {
    /// The points that one of its steps earned.
    pub fn points(&self, result: StepResult) -> Option<u32> {
        let StepResult::Crushed { kind, at } = result else { return None };
        let paid = self.paid.iter().find(|&&(pos, _)| pos == at);
        Some(paid.map_or(kind.points(), |&(_, points)| points))
    }
}

impl StepResult {
    /// Whether it is more than walking and pushing.
    pub fn is_notable(self) -> bool {
        !matches!(self, Self::Stayed | Self::Walked | Self::Pushed)
    }
}

impl Step {
    pub fn to(self) -> Pos {
        self.from.toward(self.direction)
    }

    /// Whether the mover left its cell for the next one.
    pub fn has_moved(self) -> bool {
        !matches!(
            self.result,
            StepResult::Stayed | StepResult::Caught(Death { is_own_step: true, .. })
        )
    }

    /// Where the blocks that it pushed are afterwards.
    pub fn pushed(self) -> impl Iterator<Item = Pos> {
        let blocks = match self.result {
            StepResult::Stayed => 0,
            StepResult::Blasted { .. } => self.train - 1,
            _ => self.train,
        };
        successors(Some(self.to()), move |pos| Some(pos.toward(self.direction)))
            .skip(1)
            .take(blocks.into())
    }
}
