//! Whether the player can get from crush to crush in time.
//!
//! A strike is one certain push that crushes one certain victim. It cannot come before the victim
//! has had the time to get there, nor before the player has had the time to gather its blocks. A
//! tour walks as if the map were empty, and makes a strike on each victim, none too early. Every
//! win is a tour.
//!
//! Of thousands of strikes, only some dozens are on any tour. A win from a later position is the
//! end of a win from this one, so it can use no others, and they are all that it has to weigh.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::{Axis, LONGEST, Sense};
use super::orders::MAX_VICTIMS;
use super::reach::Reach;
use super::scene::{Scene, Victim};
use super::track::Track;
use super::walks::Walks;
use crate::rules::sim::Firmness;
use crate::search::solver::search_board::{Mark, SearchBoard};

/// These two limit the memory and the time of one test.
const MAX_TURNS: i32 = 40;
const MAX_STRIKES: usize = 1 << 15;

/// What a position hands on to those that follow it, with one turn fewer for each move.
#[derive(Clone, Copy)]
pub struct Prospects {
    /// The index of each victim among the creatures, while it lives.
    victims: [Option<u16>; MAX_VICTIMS],
    /// So many of the first strikes may be on a tour. Later positions only reorder those.
    strikes: usize,
}

impl Prospects {
    /// How many creatures they are for.
    pub fn victims(&self) -> usize {
        self.victims.iter().flatten().count()
    }

    /// For the position that `board` has come to, one turn after `mark`.
    pub fn after_turn(self, board: &SearchBoard, mark: &Mark) -> Self {
        let Some(crushed) = board.crushed_since(mark).map(|index| index as u16) else {
            return self;
        };
        let moved_up = |index| (index != crushed).then(|| index - u16::from(index > crushed));
        Self { victims: self.victims.map(|index| index.and_then(moved_up)), ..self }
    }
}

#[derive(Clone, Copy)]
struct Strike {
    victim: u8,
    /// Where the victim is.
    xy: (u8, u8),
    axis: Axis,
    sense: Sense,
    /// That of the train.
    length: u8,
    /// The cells that the player steps from and to.
    step: [(u8, u8); 2],
    /// The first on which it can be made, in the position that was tested last.
    turn: u8,
}

/// All but the strikes and the work is kept between tests only so that they allocate nothing.
#[derive(Default)]
pub struct Tours {
    strikes: Vec<Strike>,
    /// The strikes that have been listed or timed, since this was last reset.
    pub work: usize,
    walks: Walks,
    tracks: Tracks,
    /// One victim's, after each number of chases.
    reaches: Vec<Reach>,
}

impl Tours {
    /// Lists every strike on the farthest creatures, unless they are too many or the arguments do
    /// not hold. Those need blocks that only the player moves, and pins that are not creatures.
    pub fn begin(&mut self, scene: &Scene<'_>, creatures: &[Victim]) -> Option<Prospects> {
        let is_soft =
            |it: &Victim| matches!(it.kind.crushed_against(), Firmness::Body | Firmness::None);
        if scene.turns > MAX_TURNS || scene.help > 0 || creatures.iter().any(is_soft) {
            return None;
        }
        let mut order: Vec<_> = (0..).zip(creatures).collect();
        order.sort_by_key(|(_, it)| Reverse(it.distance(scene.player)));
        self.strikes.clear();
        self.tracks.forget();
        for (&(_, victim), number) in order.iter().take(MAX_VICTIMS).zip(0..) {
            let mut reach = Reach::default();
            reach.restart(victim);
            reach.spread(victim, scene, victim.steps(scene.board.chases_before(scene.turns)));
            for xy in reach.places() {
                self.list_strikes(scene, victim, number, xy);
                if self.strikes.len() > MAX_STRIKES {
                    self.work += MAX_STRIKES;
                    return None;
                }
            }
        }
        let victims = std::array::from_fn(|number| order.get(number).map(|&(index, _)| index));
        Some(Prospects { victims, strikes: self.strikes.len() })
    }

    fn list_strikes(&mut self, scene: &Scene<'_>, victim: &Victim, number: u8, xy: (i32, i32)) {
        let needs_wall = victim.kind.crushed_against() == Firmness::Wall;
        for axis in Axis::BOTH {
            let (place, line) = axis.place(xy);
            for sense in Sense::BOTH {
                let track = self.tracks.get(scene, axis, sense, line);
                if needs_wall && !track.has_wall_behind(place) {
                    continue;
                }
                let behind =
                    |cells| axis.place(((place - sense.distance(0, cells)) as u8, line as u8));
                let lengths = track.lengths(place, scene.turns);
                let in_time = lengths.filter(|&length| track.moves(place, length) <= scene.turns);
                self.strikes.extend(in_time.map(|length| Strike {
                    victim: number,
                    xy: (xy.0 as u8, xy.1 as u8),
                    axis,
                    sense,
                    length: length as u8,
                    step: [behind(length + 1), behind(length)],
                    turn: 0,
                }));
            }
        }
    }

    /// Whether there is a tour. If so, the `prospects` keep only the strikes that are on one.
    pub fn narrow(
        &mut self,
        scene: &Scene<'_>,
        creatures: &[Victim],
        prospects: &mut Prospects,
    ) -> bool {
        self.work += prospects.strikes;
        let mut counts = [0; MAX_VICTIMS];
        for strike in &self.strikes[..prospects.strikes] {
            counts[usize::from(strike.victim)] += 1;
        }
        // The victim with the fewest strikes is the most likely to have none left.
        let mut order: [_; MAX_VICTIMS] = std::array::from_fn(|number| number);
        order.sort_unstable_by_key(|&number| counts[number]);
        self.tracks.forget();
        let (mut living, mut in_time) = (0, 0);
        for number in order {
            let Some(index) = prospects.victims[number] else { continue };
            let victim = &creatures[usize::from(index)];
            match self.time_strikes(scene, victim, number as u8, in_time..prospects.strikes) {
                0 => return false,
                count => (living, in_time) = (living | 1 << number, in_time + count),
            }
        }

        let strikes = &mut self.strikes[..in_time];
        self.walks.lay_out(
            scene.player,
            scene.turns as usize,
            strikes.iter().map(|it| (it.step, it.victim, it.turn)),
        );
        if !self.walks.forward(living) {
            return false;
        }
        prospects.strikes = 0;
        for (index, &is_used) in self.walks.back().iter().enumerate() {
            if is_used {
                strikes.swap(prospects.strikes, index);
                prospects.strikes += 1;
            }
        }
        true
    }

    /// Sets the turn of each strike on one victim, `among` these. Those that are in time are put
    /// first, and their number is returned.
    fn time_strikes(
        &mut self,
        scene: &Scene<'_>,
        victim: &Victim,
        number: u8,
        among: Range<usize>,
    ) -> usize {
        let chases = scene.board.chases_before(scene.turns) as usize;
        self.reaches.resize_with(self.reaches.len().max(chases + 1), Reach::default);
        let reaches = &mut self.reaches[..=chases];
        reaches[0].restart(victim);
        for chase in 1..=chases {
            let (earlier, later) = reaches.split_at_mut(chase);
            later[0].clone_from(&earlier[chase - 1]);
            later[0].spread(victim, scene, victim.steps(chase as i32));
        }

        let (strikes, mut kept) = (&mut self.strikes[among], 0);
        for index in 0..strikes.len() {
            let Strike { victim, xy, axis, sense, length, .. } = strikes[index];
            let xy = (xy.0.into(), xy.1.into());
            if victim != number || !reaches[chases].contains(xy) {
                continue;
            }
            // A reach only grows.
            let chases = reaches.iter().filter(|reach| !reach.contains(xy)).count() as i32;
            let (place, line) = axis.place(xy);
            let moves = self.tracks.get(scene, axis, sense, line).moves(place, length.into());
            if moves <= scene.turns {
                strikes[index].turn = moves.max(scene.board.turn_of_chase(chases) + 1) as u8;
                strikes.swap(kept, index);
                kept += 1;
            }
        }
        kept
    }
}

/// One for each axis, sense and line of a position. They are made only when they are asked for.
#[derive(Default)]
struct Tracks(Vec<Option<Track>>);

impl Tracks {
    fn forget(&mut self) {
        self.0.resize(4 * LONGEST as usize, None);
        self.0.iter_mut().for_each(|track| *track = None);
    }

    fn get(&mut self, scene: &Scene<'_>, axis: Axis, sense: Sense, line: i32) -> &Track {
        self.0[4 * line as usize + 2 * axis as usize + sense as usize]
            .get_or_insert_with(|| Track::new(scene, axis, sense, line))
    }
}
