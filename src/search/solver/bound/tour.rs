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
const MAX_STRIKES: usize = 1 << 16;

/// What a position hands on to those that follow it, with one turn fewer for each move.
#[derive(Clone, Copy)]
pub struct Prospects {
    /// The index of each victim among the creatures, while it lives.
    victims: [Option<u16>; MAX_VICTIMS],
    /// So many of the first strikes may be on a tour. Later positions only reorder those.
    strikes: usize,
}

impl Prospects {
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
    /// The first on which it can be made, in the position that was tested last.
    turn: u8,
}

impl Strike {
    /// The cells that the player steps from and to.
    fn step(&self) -> [(i32, i32); 2] {
        let (place, line) = self.axis.place((i32::from(self.xy.0), i32::from(self.xy.1)));
        let behind = |cells| self.axis.place((place - self.sense.distance(0, cells), line));
        [behind(i32::from(self.length) + 1), behind(self.length.into())]
    }
}

/// All but the strikes is kept between tests only so that they allocate nothing.
#[derive(Default)]
pub struct Tours {
    strikes: Vec<Strike>,
    walks: Walks,
    tracks: Tracks,
    reaches: [Reach; MAX_VICTIMS],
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
                let lengths = track.lengths(place, scene.turns);
                let in_time = lengths.filter(|&length| track.moves(place, length) <= scene.turns);
                self.strikes.extend(in_time.map(|length| Strike {
                    victim: number,
                    xy: (xy.0 as u8, xy.1 as u8),
                    axis,
                    sense,
                    length: length as u8,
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
        let victims = prospects.victims.map(|index| index.map(|it| &creatures[usize::from(it)]));
        self.time_strikes(scene, victims, prospects);
        let strikes = &mut self.strikes[..prospects.strikes];
        let living = (0..MAX_VICTIMS).filter(|&number| victims[number].is_some());
        let living: u8 = living.map(|number| 1 << number).sum();
        if strikes.iter().fold(0, |group, strike| group | 1 << strike.victim) != living {
            return false;
        }
        let moves = strikes.iter().map(|it| (it.step(), it.victim.into(), it.turn.into()));
        self.walks.lay_out(scene.player, moves);
        if !self.walks.forward(living, scene.turns as usize) {
            return false;
        }
        prospects.strikes = 0;
        for (index, is_used) in self.walks.back(scene.turns as usize).enumerate() {
            if is_used {
                strikes.swap(prospects.strikes, index);
                prospects.strikes += 1;
            }
        }
        true
    }

    /// Sets the turn of each strike, and keeps those that are in time, with the earliest first.
    fn time_strikes(
        &mut self,
        scene: &Scene<'_>,
        victims: [Option<&Victim>; MAX_VICTIMS],
        prospects: &mut Prospects,
    ) {
        self.tracks.forget();
        let strikes = &mut self.strikes[..prospects.strikes];
        let mut kept = 0;
        for chases in 0..=scene.board.chases_before(scene.turns) {
            for (reach, victim) in self.reaches.iter_mut().zip(victims) {
                match victim {
                    Some(victim) if chases == 0 => reach.restart(victim),
                    Some(victim) => reach.spread(victim, scene, victim.steps(chases)),
                    None => {}
                }
            }
            for index in kept..strikes.len() {
                let Strike { victim, xy, axis, sense, length, .. } = strikes[index];
                let (victim, xy) = (usize::from(victim), (xy.0.into(), xy.1.into()));
                if victims[victim].is_some() && self.reaches[victim].contains(xy) {
                    let (place, line) = axis.place(xy);
                    let moves =
                        self.tracks.get(scene, axis, sense, line).moves(place, length.into());
                    let turn = moves.max(scene.board.turn_of_chase(chases) + 1);
                    strikes[index].turn = turn.min(scene.turns + 1) as u8;
                    strikes.swap(kept, index);
                    kept += 1;
                }
            }
        }
        strikes[..kept].sort_unstable_by_key(|strike| strike.turn);
        prospects.strikes = strikes[..kept].partition_point(|it| i32::from(it.turn) <= scene.turns);
    }
}

/// One for each axis, sense and line of a position. They are made only when they are asked for.
#[derive(Default)]
struct Tracks(Vec<Option<Track>>);

impl Tracks {
    fn forget(&mut self) {
        self.0.clear();
        self.0.resize(4 * LONGEST as usize, None);
    }

    fn get(&mut self, scene: &Scene<'_>, axis: Axis, sense: Sense, line: i32) -> &Track {
        self.0[4 * line as usize + 2 * axis as usize + sense as usize]
            .get_or_insert_with(|| Track::new(scene, axis, sense, line))
    }
}
