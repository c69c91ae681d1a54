//! An automatic player with a person's limits: late eyes, slow fingers, slips and lapses.

use std::collections::VecDeque;

use beast::arcade::{Game, Tick};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::view::{CELLS, Cell, Creatures, LONGEST_ATTACK, Mind, Plan, STRAIGHT, View};

/// The time from one key to the next.
pub const KEY_TICKS: Tick = 13;
/// The creatures are seen where they stood this many keys ago.
const REACTION_KEYS: usize = 2;
/// In keys, so about three seconds.
const LONGEST_LAPSE: u32 = 24;
/// It tries another part of the field once in this many keys.
const PATIENCE: u32 = 120;

/// How careful it is. Its eyes and fingers are no quicker at any setting.
#[derive(Clone, Copy)]
pub struct Skill {
    /// One key in this many is a wrong one.
    slips: u32,
    /// Attention wanders once in this many keys. Without that, slow beasts would catch nobody.
    lapses: u32,
}

impl Skill {
    pub const USUAL: Self = Self { slips: 30, lapses: 100 };
    pub const STRONG: Self = Self { slips: 300, lapses: 2000 };
}

pub struct Player {
    skill: Skill,
    /// The creatures at each of the last few keys, oldest first.
    sightings: VecDeque<Creatures>,
    /// The keys since the beasts were last seen to move, and between that move and the one before.
    since_move: usize,
    interval: usize,
    haunt: Cell,
    /// The keys that will go unpressed before attention returns.
    lapse: u32,
    chance: ChaCha8Rng,
}

impl Player {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            sightings: VecDeque::new(),
            since_move: 0,
            interval: LONGEST_ATTACK,
            haunt: 0,
            lapse: 0,
            chance: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// While the game stands still, the eyes catch up.
    pub fn take_a_fresh_look(&mut self) {
        self.sightings.clear();
    }

    /// The key to press now, if any.
    pub fn key(&mut self, game: &Game) -> Option<&'static str> {
        let is_first = self.sightings.is_empty();
        let view = self.look(game)?;
        if self.lapse == 0 && self.roll(self.skill.lapses) == 0 {
            self.lapse = self.roll(LONGEST_LAPSE);
        }
        if self.lapse > 0 {
            self.lapse -= 1;
            return None;
        }
        let is_pulling = game.players()[0].is_pulling;
        let key = match view.plan(self.mind(game)) {
            Plan::Step(_) if is_pulling => Some("P"),
            Plan::Pull(_) if !is_pulling => Some("P"),
            Plan::Step((key, _)) | Plan::Pull((key, _)) => Some(key),
            Plan::Teleport => Some("T"),
            Plan::Wait => None,
        };
        // Only a key starts the clock.
        let is_slip = self.roll(self.skill.slips) == 0 || (is_first && key.is_none());
        let (any_key, _) = STRAIGHT[self.roll(4) as usize];
        if key == Some("T") && !is_slip {
            // It takes a moment to find oneself again.
            self.lapse = REACTION_KEYS as u32;
        }
        if is_slip { Some(any_key) } else { key }
    }

    fn mind(&mut self, game: &Game) -> Mind {
        if self.roll(PATIENCE) == 0 {
            self.haunt = self.roll(CELLS as u32) as usize;
        }
        // Pulling goes on, then comes the step, and then it goes off.
        let pull =
            game.setup().rules.pulling.then_some(3 - usize::from(game.players()[0].is_pulling));
        let beat = self.interval.min(2 * LONGEST_ATTACK).saturating_sub(REACTION_KEYS);
        // Beasts that are late are taken to be stuck.
        let is_late = self.since_move > self.interval + 1;
        let left = if is_late { 2 * LONGEST_ATTACK } else { beat.saturating_sub(self.since_move) };
        Mind { left: left.max(1), beat, pull, haunt: self.haunt }
    }

    fn roll(&mut self, sides: u32) -> u32 {
        self.chance.next_u32() % sides
    }

    fn look(&mut self, game: &Game) -> Option<View> {
        let view = View::of(game.rows())?;
        self.sightings.push_back(view.creatures());
        if self.sightings.len() > REACTION_KEYS + 1 {
            let before = self.sightings.pop_front()?;
            self.since_move += 1;
            if self.sightings[0].iter().any(|creature| !before.contains(creature)) {
                self.interval = std::mem::take(&mut self.since_move);
            }
        }
        view.with_creatures(self.sightings[0].clone())
    }
}
