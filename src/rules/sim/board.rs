//! The players and creatures, and how each one steps. `Game` adds turns and the score.

use std::collections::HashMap;

use rustc_hash::FxHashSet;

use super::report::{Death, Step, StepResult};
use super::walk::walk;
use super::{Direction, Grid, Kind, Occupant, Pos, Tile};

/// Who takes a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Player(Seat),
    /// The creature at this place in the order of movement.
    Creature(usize),
}

/// Which player. A turn-based game has only the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// Plays with the arrow keys.
    First,
    /// Plays with the letter keys.
    Second,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Creature {
    pub kind: Kind,
    pub pos: Pos,
}

/// Why a grid cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Flaw {
    BorderGap(Pos),
    /// There are too few players or too many, in these cells.
    Players(Vec<Pos>),
}

impl Seat {
    /// In order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

/// A playable position: walled all round, with one player or two.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    // The small fields come first, so that comparing two boards seldom reads the grid.
    /// Where each player stands, or last stood alive.
    players: [Pos; Seat::ALL.len()],
    /// In order of movement, which is the reading order of their starting cells.
    creatures: Vec<Creature>,
    grid: Grid,
}

impl Board {
    /// The players take their seats in reading order.
    pub fn for_players(grid: Grid, count: usize) -> Result<Self, Flaw> {
        if let Some(pos) = grid.border_gaps().next() {
            return Err(Flaw::BorderGap(pos));
        }
        let players: Vec<_> = grid.places_where(Tile::is_player).collect();
        if players.len() == count {
            Ok(Self::seating(&players, grid))
        } else {
            Err(Flaw::Players(players))
        }
    }

    /// Skips the checks, for a grid that is known to have its border and its players.
    pub fn unchecked(grid: Grid) -> Self {
        Self::seating(&grid.places_where(Tile::is_player).collect::<Vec<_>>(), grid)
    }

    fn seating(places: &[Pos], grid: Grid) -> Self {
        let players = Seat::ALL.map(|seat| places.get(seat as usize).copied().unwrap_or_default());
        let creatures = grid
            .places_where(|tile| tile.creature().is_some())
            .filter_map(|pos| Some(Creature { kind: grid.get(pos).creature()?, pos }));
        Self { players, creatures: creatures.collect(), grid }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the player stands, or last stood alive.
    pub fn player(&self) -> Pos {
        self.place_of(Seat::First)
    }

    pub fn place_of(&self, seat: Seat) -> Pos {
        self.players[seat as usize]
    }

    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }

    /// The bytes that a copy of this board takes.
    pub fn footprint(&self) -> usize {
        self.grid.footprint() + size_of_val(self.creatures.as_slice())
    }

    pub fn has_eggs(&self) -> bool {
        self.creatures.iter().any(|creature| creature.kind.hatches())
    }

    /// Moves one actor. A trampled creature leaves the grid at once, but stays in the list of
    /// creatures until the chase ends, so that the others keep their indices.
    #[inline]
    pub fn step(&mut self, actor: Actor, direction: Direction) -> StepResult {
        let to = self.position(actor).toward(direction);
        if !self.grid.get(to).is_open() {
            return self.step_against(actor, to, direction);
        }
        self.relocate(actor, to);
        StepResult::Walked
    }

    /// A step into `to`, which is not open.
    fn step_against(&mut self, actor: Actor, to: Pos, direction: Direction) -> StepResult {
        let result = self.predict(actor, direction);
        match (result, actor) {
            (StepResult::Stayed, _) => return result,
            (StepResult::Caught(_), Actor::Player(seat)) => {
                self.remove_player(seat);
                return result;
            }
            _ => {}
        }
        let front = self.end_of_train(to, direction);
        // A train moves by gaining a block at its front while the pusher takes its rear cell.
        if front != to && !matches!(result, StepResult::Blasted { .. }) {
            self.grid.set(front, Tile::Block);
        }
        self.relocate(actor, to);
        if let StepResult::Crushed { at, .. } = result {
            self.creatures.retain(|creature| creature.pos != at);
        }
        result
    }

    /// Moves each creature once toward `aim`, stopping if the player dies. Returns the last
    /// thing that happened beyond walking and pushing.
    pub fn chase(&mut self, aim: Pos) -> Option<StepResult> {
        if self.creatures.iter().any(|creature| creature.kind.pushes()) {
            return self.chase_reporting(aim, |_, _| {});
        }
        let at = self.player();
        let way = walk(&mut self.grid, &mut self.creatures, aim, at)?;
        Some(killed(at, self.grid.get(at), way))
    }

    /// Like [`Self::chase`], but `report` is told each step, with the index of its creature.
    pub fn chase_reporting(
        &mut self,
        aim: Pos,
        mut report: impl FnMut(usize, Step),
    ) -> Option<StepResult> {
        self.chase_by(|board, index| {
            let way = board.best_step(index, |to| to.distance_squared(aim))?;
            report(index, board.describe(Actor::Creature(index), way));
            Some(way)
        })
    }

    /// Like [`Self::chase`], but `choose` gives the step of the creature at each index.
    pub fn chase_by(
        &mut self,
        mut choose: impl FnMut(&Self, usize) -> Option<Direction>,
    ) -> Option<StepResult> {
        let mut notable = None;
        let mut trampled = FxHashSet::default();
        // The index of the creature in each cell, built at the first trampling. Without it, each
        // trampling would search the whole list.
        let mut places: Option<HashMap<Pos, usize>> = None;
        for index in 0..self.creatures.len() {
            if trampled.contains(&index) {
                continue;
            }
            let Some(direction) = choose(self, index) else { continue };
            let result = self.step(Actor::Creature(index), direction);
            if let StepResult::Trampled { at } = result {
                let everyone =
                    || self.creatures.iter().map(|creature| creature.pos).zip(0..).collect();
                trampled.extend(places.get_or_insert_with(everyone).remove(&at));
            }
            if let Some(places) = &mut places {
                places.insert(self.creatures[index].pos, index);
            }
            match result {
                StepResult::Caught(_) => {
                    notable = Some(result);
                    break;
                }
                StepResult::Trampled { .. } | StepResult::Blasted { .. } => notable = Some(result),
                _ => {}
            }
        }
        if !trampled.is_empty() {
            let mut indices = 0..;
            self.creatures
                .retain(|_| indices.next().is_some_and(|index| !trampled.contains(&index)));
        }
        notable
    }

    pub fn hatch(&mut self, is_due: impl Fn(Pos) -> bool) {
        for creature in self.creatures.iter_mut().filter(|creature| is_due(creature.pos)) {
            if let Some(kind) = creature.kind.hatches_into() {
                creature.kind = kind;
                self.grid.set(creature.pos, Tile::Creature(kind));
            }
        }
    }

    /// Puts a creature on a cell of floor. It moves after all the others.
    pub fn add_creature(&mut self, kind: Kind, pos: Pos) {
        self.creatures.push(Creature { kind, pos });
        self.grid.set(pos, Tile::Creature(kind));
    }

    /// Takes a living player off the board.
    pub fn remove_player(&mut self, seat: Seat) {
        self.grid.set(self.place_of(seat), Tile::Floor);
    }

    /// Puts a player who is off the board on a cell of floor.
    pub fn place_player(&mut self, seat: Seat, pos: Pos) {
        self.players[seat as usize] = pos;
        self.grid.set(pos, Tile::Player);
    }

    /// Pulls a block along behind a player who has just walked straight away from it.
    pub fn pull(&mut self, seat: Seat, walked: Direction) {
        let left = self.place_of(seat).away_from(walked);
        let behind = left.away_from(walked);
        if walked.is_straight() && self.grid.get(behind).is_pushable() {
            self.grid.set(behind, Tile::Floor);
            self.grid.set(left, Tile::Block);
        }
    }

    /// The creature's possible step whose cell costs the least. A tie goes to the first direction.
    pub fn best_step<C: Ord>(&self, index: usize, cost: impl Fn(Pos) -> C) -> Option<Direction> {
        let Creature { kind, pos } = self.creatures[index];
        let is_option = |&way: &Direction| {
            kind.moves() && self.predict(Actor::Creature(index), way) != StepResult::Stayed
        };
        Direction::ALL.into_iter().filter(is_option).min_by_key(|&way| cost(pos.toward(way)))
    }

    /// A step in full, before it is taken.
    pub fn describe(&self, actor: Actor, direction: Direction) -> Step {
        let (from, result) = (self.position(actor), self.predict(actor, direction));
        let to = from.toward(direction);
        let front = self.end_of_train(to, direction);
        let (train, ahead) = (to.steps_to(front), self.grid.get(front));
        Step { mover: self.grid.get(from), from, direction, train, ahead, result }
    }

    /// What a step would do.
    fn predict(&self, actor: Actor, direction: Direction) -> StepResult {
        let to = self.position(actor).toward(direction);
        let ahead = self.grid.get(to);
        if ahead.is_open() {
            return StepResult::Walked;
        }
        let is_train = || direction.is_straight() && ahead.is_pushable();
        match actor {
            Actor::Player(_) if is_train() => self.predict_push(actor, to, direction),
            Actor::Player(seat) if ahead.is_deadly() => StepResult::Caught(Death {
                at: self.place_of(seat),
                killer: ahead,
                side: direction,
                is_own_step: true,
                follows_push: false,
            }),
            Actor::Creature(index) if self.creatures[index].kind.pushes() && is_train() => {
                self.predict_push(actor, to, direction)
            }
            Actor::Creature(index) if ahead.is_player() => {
                killed(to, Tile::Creature(self.creatures[index].kind), direction)
            }
            Actor::Player(_) | Actor::Creature(_) => StepResult::Stayed,
        }
    }

    fn predict_push(&self, actor: Actor, rear: Pos, direction: Direction) -> StepResult {
        let at = self.end_of_train(rear, direction);
        let ahead = self.grid.get(at);
        if ahead.is_open() {
            return StepResult::Pushed;
        }
        if ahead.destroys_blocks() {
            return StepResult::Blasted { at };
        }
        if !ahead.is_pinned_by(self.grid.get(at.toward(direction))) {
            return StepResult::Stayed;
        }
        match (actor, ahead.occupant()) {
            (Actor::Player(_), Occupant::Creature(kind)) => StepResult::Crushed { kind, at },
            (Actor::Creature(_), Occupant::Creature(_)) => StepResult::Trampled { at },
            (Actor::Creature(_), Occupant::Player) => killed(at, Tile::Block, direction),
            (Actor::Player(_), Occupant::Player) | (_, Occupant::Nobody) => StepResult::Stayed,
        }
    }

    /// The first cell from `rear` on that is not a block.
    fn end_of_train(&self, rear: Pos, direction: Direction) -> Pos {
        let mut ahead = rear;
        while self.grid.get(ahead).is_pushable() {
            ahead = ahead.toward(direction);
        }
        ahead
    }

    fn position(&self, actor: Actor) -> Pos {
        match actor {
            Actor::Player(seat) => self.place_of(seat),
            Actor::Creature(index) => self.creatures[index].pos,
        }
    }

    #[inline]
    fn relocate(&mut self, actor: Actor, to: Pos) {
        let from = self.position(actor);
        self.grid.set(to, self.grid.get(from));
        self.grid.set(from, Tile::Floor);
        match actor {
            Actor::Player(seat) => self.players[seat as usize] = to,
            Actor::Creature(index) => self.creatures[index].pos = to,
        }
    }
}

/// The death of a player whom `killer` reached by going `way`.
fn killed(at: Pos, killer: Tile, way: Direction) -> StepResult {
    let side = way.opposite();
    StepResult::Caught(Death { at, killer, side, is_own_step: false, follows_push: false })
}
