//! An automatic player with a person's limits: late eyes, slow fingers, slips and lapses.

use std::collections::VecDeque;

use beast::arcade::{Game, Tick};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::view::{Creatures, Plan, STRAIGHT, View};

/// The time from one key to the next.
pub const KEY_TICKS: Tick = 13;
/// The creatures are seen where they stood this many keys ago.
const REACTION_KEYS: usize = 2;
/// In keys, so about three seconds.
const LONGEST_LAPSE: u32 = 24;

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
    /// The keys that will go unpressed before attention returns.
    lapse: u32,
    chance: ChaCha8Rng,
}

impl Player {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            sightings: VecDeque::new(),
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
        let key = match view.plan(game.setup().rules.pulling) {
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

    fn roll(&mut self, sides: u32) -> u32 {
        self.chance.next_u32() % sides
    }

    fn look(&mut self, game: &Game) -> Option<View> {
        let view = View::of(game.rows())?;
        self.sightings.push_back(view.creatures());
        if self.sightings.len() > REACTION_KEYS + 1 {
            self.sightings.pop_front();
        }
        view.with_creatures(self.sightings[0].clone())
    }
}
