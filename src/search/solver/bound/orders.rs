//! Trying each order of a few crushes, and each way to make them.

use super::reach::Reach;
use super::scene::{Scene, Victim};
use super::way::{Tally, Way};

/// Only this many creatures are weighed. Leaving one out can only allow more.
pub const MAX_VICTIMS: usize = 4;

/// Some of the victims, a bit each.
type Group = usize;

/// What one test has worked out. It is kept between tests only so that they allocate nothing.
#[derive(Default)]
pub struct Orders {
    ways: [Ways; MAX_VICTIMS],
    /// For each group, tallies after which it cannot be crushed in time.
    too_late: [Vec<Tally>; 1 << MAX_VICTIMS],
}

impl Orders {
    /// Whether the player may be able to crush all the `victims` in time.
    pub fn any_fits(&mut self, scene: &Scene<'_>, victims: &[Victim]) -> bool {
        self.too_late.iter_mut().for_each(Vec::clear);
        // The first few often fail by themselves, and are far quicker to weigh.
        victims.iter().enumerate().all(|(index, victim)| {
            self.ways[index].restart(victim);
            self.fits(scene, victims, (2 << index) - 1, Tally::NONE)
        })
    }

    /// Whether all of `group` may still be crushed in time, after a crush that took `tally`.
    fn fits(&mut self, scene: &Scene<'_>, victims: &[Victim], group: Group, tally: Tally) -> bool {
        // The next crush must leave a turn for each of the others, so its victim has fewer steps.
        let deadline = scene.turns + 1 - group.count_ones() as i32;
        let lost = scene.board.chases_before(scene.turns) - scene.board.chases_before(deadline);
        for next in (0..victims.len()).rev().filter(|next| group & 1 << next != 0) {
            let rest = group ^ 1 << next;
            for index in 0..self.ways[next].list(scene, &victims[next], lost).len() {
                let after = self.ways[next].lists[lost as usize][index].after(tally);
                // More moves so far can only make it worse.
                let is_too_late = |any, &other| any | after.covers(other);
                if after.total() <= deadline
                    && !self.too_late[rest].iter().fold(false, is_too_late)
                    && (rest == 0 || self.fits(scene, victims, rest, after))
                {
                    return true;
                }
            }
        }
        self.too_late[group].push(tally);
        false
    }
}

/// The ways to crush one victim. They are listed only when they are asked for.
#[derive(Default)]
struct Ways {
    reach: Reach,
    /// For each number of chases that it loses by being crushed before the last turn.
    lists: [Vec<Way>; MAX_VICTIMS],
    is_listed: [bool; MAX_VICTIMS],
}

impl Ways {
    fn restart(&mut self, victim: &Victim) {
        self.reach.restart(victim);
        self.is_listed.fill(false);
    }

    fn list(&mut self, scene: &Scene<'_>, victim: &Victim, lost: i32) -> &[Way] {
        let ways = &mut self.lists[lost as usize];
        if !std::mem::replace(&mut self.is_listed[lost as usize], true) {
            let chases = scene.board.chases_before(scene.turns) - lost;
            let deadline = scene.turns.min(scene.board.turn_of_chase(chases + 1));
            ways.clear();
            self.reach.spread(victim, scene, victim.steps(chases));
            self.reach.list_ways(victim, scene, deadline, ways);
        }
        ways
    }
}
