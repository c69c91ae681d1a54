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
    from: usize,
    to: usize,
    victim: usize,
    first_turn: usize,
    is_used: bool,
}

/// The walks in the smallest rectangle that holds the player and the strikes. No shortest way
/// between two of its cells leaves it. The area has a rim round it, where nobody walks.
#[derive(Default)]
pub struct Walks {
    width: usize,
    player: usize,
    steps: Vec<Step>,
    /// For each cell, all groups, or none on the rim.
    inside: Vec<Groups>,
    /// For each turn and cell, the groups that may be crushed with the player there.
    crushed: Vec<Groups>,
    /// The same for two turns, with the groups after which the rest may be crushed in time.
    enough: [Vec<Groups>; 2],
}

impl Walks {
    /// Each strike is the player's step, the victim and the first turn. The earliest come first.
    pub fn lay_out(
        &mut self,
        player: (i32, i32),
        strikes: impl Iterator<Item = ([(i32, i32); 2], usize, usize)> + Clone,
    ) {
        let (mut least, mut most) = (player, player);
        for (x, y) in strikes.clone().flat_map(|(step, ..)| step) {
            least = (least.0.min(x), least.1.min(y));
            most = (most.0.max(x), most.1.max(y));
        }
        let (width, height) = (most.0 - least.0 + 3, most.1 - least.1 + 3);
        let index = |(x, y): (i32, i32)| ((y - least.1 + 1) * width + x - least.0 + 1) as usize;
        (self.width, self.player) = (width as usize, index(player));
        self.inside.clear();
        self.inside.resize((width * height) as usize, 0);
        for y in least.1..=most.1 {
            self.inside[index((least.0, y))..=index((most.0, y))].fill(Groups::MAX);
        }
        self.steps.clear();
        self.steps.extend(strikes.map(|([from, to], victim, first_turn)| Step {
            from: index(from),
            to: index(to),
            victim,
            first_turn,
            is_used: false,
        }));
    }

    /// Whether any walk of so many `turns` crushes the group of the `living`.
    pub fn forward(&mut self, living: u8, turns: usize) -> bool {
        let size = self.inside.len();
        self.crushed.clear();
        self.crushed.resize(size * (turns + 1), 0);
        let mut any = 1 << (ALL - usize::from(living));
        self.crushed[self.player] = any;
        for turn in 1..=turns {
            let (before, after) = self.crushed[size * (turn - 1)..].split_at_mut(size);
            spread(self.width, &self.inside, before, after);
            for step in self.steps.iter().take_while(|step| step.first_turn <= turn) {
                let groups = (before[step.from] & WITHOUT[step.victim]) << (1 << step.victim);
                after[step.to] |= groups;
                any |= groups;
            }
        }
        any & 1 << ALL != 0
    }

    /// For each strike, whether it is on such a walk. It is if the walks back from the last turn
    /// meet those of [`Self::forward`] in it.
    pub fn back(&mut self, turns: usize) -> impl Iterator<Item = bool> {
        let size = self.inside.len();
        for cells in &mut self.enough {
            cells.clear();
            cells.resize(size, 1 << ALL);
        }
        for turn in (1..=turns).rev() {
            let [before, after] = &mut self.enough;
            spread(self.width, &self.inside, after, before);
            for step in self.steps.iter_mut().take_while(|step| step.first_turn <= turn) {
                let groups = after[step.to] >> (1 << step.victim) & WITHOUT[step.victim];
                before[step.from] |= groups;
                step.is_used |= groups & self.crushed[size * (turn - 1) + step.from] != 0;
            }
            self.enough.swap(0, 1);
        }
        self.steps.iter().map(|step| step.is_used)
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
