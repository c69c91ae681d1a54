//! A level's eggs: when each hatches, and when another is laid. Times count from its start.

use std::collections::VecDeque;

use super::setup::{FixedRules, Setup};
use super::time::{TICKS_PER_SECOND, Tick};
use crate::base::chance::{Chance, Purpose};
use crate::rules::sim::{Board, Kind, Pos, Step};

/// An egg hatches early or late by up to the average time divided by this.
const SPREAD: Tick = 9;
/// The least time between two hatchings, and from a laying or the start to a hatching.
const GAP: Tick = TICKS_PER_SECOND;
/// The time from a hatching until the next egg is laid.
const LAYING_DELAY: Tick = 10 * TICKS_PER_SECOND;
/// When only eggs are left, the next hatches within this time.
const HURRIED_WAIT: Tick = 4 * TICKS_PER_SECOND;

#[derive(Debug, Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Eggs {
    rules: FixedRules,
    average: Tick,
    /// In the order of hatching.
    pub waiting: Vec<Egg>,
    /// The times from which an egg is to be laid, in order.
    layings: VecDeque<Tick>,
    chance: Chance,
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Egg {
    pub pos: Pos,
    pub due: Tick,
    /// Only the eggs that a level starts with lead to more, so that points cannot be farmed.
    leads_to_another: bool,
}

impl Eggs {
    pub fn new(setup: &Setup, level: u32, field: &Board) -> Self {
        let mut eggs = Self {
            rules: setup.version.rules(),
            average: setup.speed.scale(setup.rules.hatch * TICKS_PER_SECOND),
            waiting: Vec::new(),
            layings: VecDeque::new(),
            chance: Chance::new(setup.seed, Purpose::ArcadePlay).branch(level.into()),
        };
        for egg in field.creatures().iter().filter(|creature| creature.kind.hatches()) {
            eggs.add(egg.pos, 0, eggs.rules.eggs_multiply);
        }
        eggs
    }

    /// Forgets the eggs that were crushed, and hurries one if nothing else is left to hunt.
    pub fn refresh(&mut self, board: &Board, now: Tick) {
        self.waiting.retain(|egg| board.grid().get(egg.pos).creature().is_some_and(Kind::hatches));
        if self.rules.last_eggs_hurry
            && self.waiting.len() == board.creatures().len()
            && let Some(next) = self.waiting.first_mut()
        {
            next.due = next.due.min(now + HURRIED_WAIT);
        }
    }

    /// Hatches the eggs that are due, and returns where they were.
    pub fn hatch(&mut self, board: &mut Board, now: Tick) -> Vec<Pos> {
        let due = self.waiting.partition_point(|egg| egg.due <= now);
        let hatch = |egg: Egg| {
            board.hatch(|pos| pos == egg.pos);
            self.layings.extend(egg.leads_to_another.then_some(now + LAYING_DELAY));
            egg.pos
        };
        self.waiting.drain(..due).map(hatch).collect()
    }

    /// If an egg is to be laid, a hatched beast that took one of `steps` leaves it behind.
    pub fn lay(&mut self, board: &mut Board, steps: &[Step], now: Tick) {
        let can_lay = |step: &&Step| {
            step.mover.creature().is_some_and(Kind::lays_eggs)
                && board.grid().get(step.from).is_open()
        };
        if let Some(step) = steps.iter().find(can_lay)
            && self.layings.front().is_some_and(|&due| due <= now)
        {
            self.layings.pop_front();
            board.add_creature(Kind::Egg, step.from);
            self.add(step.from, now, false);
        }
    }

    fn add(&mut self, pos: Pos, now: Tick, leads_to_another: bool) {
        let mut due = now + self.average;
        if self.rules.eggs_hatch_apart {
            let spread = self.average / SPREAD;
            due = (due - spread + self.chance.below(2 * spread + 1)).max(now + GAP);
            for other in &self.waiting {
                if other.due.abs_diff(due) < GAP {
                    due = other.due + GAP;
                }
            }
        }
        let place = self.waiting.partition_point(|egg| egg.due <= due);
        self.waiting.insert(place, Egg { pos, due, leads_to_another });
    }
}
