//! Playing out every tour at once, a turn at a time.

use super::orders::MAX_VICTIMS;

/// Some groups of victims. A group has a bit for each victim, and that number is its bit here.
type Groups = u16;

/// For each victim, the groups that it is not in.
const WITHOUT: [Groups; MAX_VICTIMS] = [0x5555, 0x3333, 0x0f0f, 0x00ff];
/// The group of all the victims.
const ALL: usize = (1 << MAX_VICTIMS) - 1;

/// A strike, with its cells as indices into the area.
struct Step {
    /// Its place in the list that was laid out.
    strike: u16,
    from: u16,
    to: u16,
    victim: u8,
}

/// The walks in the smallest rectangle that holds the player and the strikes. No shortest way
/// between two of its cells leaves it. The area has a rim round it, where nobody walks.
#[derive(Default)]
pub struct Walks {
    width: usize,
    player: usize,
    turns: usize,
    /// By the first turn on which they can be taken.
    steps: Vec<Vec<Step>>,
    is_used: Vec<bool>,
    /// For each cell, all groups, or none on the rim.
    inside: Vec<Groups>,
    /// For each turn and cell, the groups that may be crushed with the player there.
    crushed: Vec<Groups>,
    /// The same for two turns, with the groups after which the rest may be crushed in time.
    enough: [Vec<Groups>; 2],
}

impl Walks {
    /// Each strike is the player's step, the victim and the first turn.
    pub fn lay_out(
        &mut self,
        player: (i32, i32),
        turns: usize,
        strikes: impl Iterator<Item = ([(u8, u8); 2], u8, u8)> + Clone,
    ) {
        let player = (player.0 as u8, player.1 as u8);
        let (mut least, mut most) = (player, player);
        for ([from, to], ..) in strikes.clone() {
            least = (least.0.min(from.0).min(to.0), least.1.min(from.1).min(to.1));
            most = (most.0.max(from.0).max(to.0), most.1.max(from.1).max(to.1));
        }
        let (width, height) =
            (usize::from(most.0 - least.0) + 3, usize::from(most.1 - least.1) + 3);
        let index =
            |(x, y): (u8, u8)| usize::from(y - least.1 + 1) * width + usize::from(x - least.0 + 1);
        (self.width, self.player) = (width, index(player));
        self.inside.clear();
        self.inside.resize(width * height, 0);
        for y in least.1..=most.1 {
            self.inside[index((least.0, y))..=index((most.0, y))].fill(Groups::MAX);
        }
        self.turns = turns;
        self.steps.resize_with(self.steps.len().max(turns + 1), Vec::new);
        self.steps[..=turns].iter_mut().for_each(Vec::clear);
        for (strike, ([from, to], victim, turn)) in (0..).zip(strikes) {
            let step = Step { strike, from: index(from) as u16, to: index(to) as u16, victim };
            self.steps[usize::from(turn)].push(step);
        }
    }

    /// Whether any walk crushes the group of the `living`.
    pub fn forward(&mut self, living: u8) -> bool {
        let (size, turns) = (self.inside.len(), self.turns);
        self.crushed.clear();
        self.crushed.resize(size * (turns + 1), 0);
        let mut any = 1 << (ALL - usize::from(living));
        self.crushed[self.player] = any;
        for turn in 1..=turns {
            let (before, after) = self.crushed[size * (turn - 1)..].split_at_mut(size);
            spread(self.width, &self.inside, before, after);
            for step in self.steps[..=turn].iter().flatten() {
                let groups = (before[usize::from(step.from)] & WITHOUT[usize::from(step.victim)])
                    << (1 << step.victim);
                after[usize::from(step.to)] |= groups;
                any |= groups;
            }
        }
        any & 1 << ALL != 0
    }

    /// For each strike, whether it is on such a walk. It is if the walks back from the last turn
    /// meet those of [`Self::forward`] in it.
    pub fn back(&mut self) -> &[bool] {
        let (size, turns) = (self.inside.len(), self.turns);
        self.is_used.clear();
        self.is_used.resize(self.steps[..=turns].iter().map(Vec::len).sum(), false);
        for cells in &mut self.enough {
            cells.clear();
            cells.resize(size, 1 << ALL);
        }
        for turn in (1..=turns).rev() {
            let [before, after] = &mut self.enough;
            spread(self.width, &self.inside, after, before);
            for step in self.steps[..=turn].iter().flatten() {
                let groups = after[usize::from(step.to)] >> (1 << step.victim)
                    & WITHOUT[usize::from(step.victim)];
                before[usize::from(step.from)] |= groups;
                self.is_used[usize::from(step.strike)] |=
                    groups & self.crushed[size * (turn - 1) + usize::from(step.from)] != 0;
            }
            self.enough.swap(0, 1);
        }
        &self.is_used
    }
}

/// Gives each cell of `to` the groups that `from` has there or a step away.
fn spread(width: usize, inside: &[Groups], from: &[Groups], to: &mut [Groups]) {
    // With slices of one length, the loop works on many cells at once.
    let length = inside.len() - 2 * width;
    let cells = |first: usize| &from[first..][..length];
    let (up, down) = (cells(0), cells(2 * width));
    let (left, here, right) = (cells(width - 1), cells(width), cells(width + 1));
    let (inside, to) = (&inside[width..][..length], &mut to[width..][..length]);
    for at in 0..length {
        to[at] = (up[at] | left[at] | here[at] | right[at] | down[at]) & inside[at];
    }
}
