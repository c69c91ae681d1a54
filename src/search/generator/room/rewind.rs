//! Guessing what a room looked like two turns earlier.
//!
//! A room begins as solid wall, and a guess digs the cells that it needs. It adds pieces too: a push
//! is taken back where no block was, or a crush where no creature was. Most guesses are wrong, so
//! each is played to see if it wins.

use super::demands::Demands;
use super::design::Room;
use super::trick::{EGG, HATCHED};
use crate::base::chance::Chance;
use crate::rules::sim::{Direction, Grid, Kind, Move, Pos, Status, Tile};

/// A room with a longer solution that ends with `later`'s, if the guess is right. A room with no
/// solution yet may go back one turn only, so that a win can come on an odd turn.
pub fn guess_earlier(later: &Room, demands: &Demands, chance: &mut Chance) -> Option<Room> {
    let is_winning_turn = later.solution.is_empty();
    let mut guess = Guess { room: later.clone(), cast: &demands.cast, chance, is_winning_turn };
    if !is_winning_turn || guess.chance.below(2) == 0 {
        guess.take_back_hatching();
        guess.take_back_creatures()?;
        guess.take_back_player()?;
    }
    guess.take_back_hatching();
    guess.take_back_player()?;

    let Room { plan, solution } = &guess.room;
    let mut game = plan.start();
    let is_right = plan.grid.places_of(Tile::Block).count() <= *demands.blocks.end()
        && game.play_all(solution) == Status::Won
        && game.turns() == solution.len();
    is_right.then_some(guess.room)
}

struct Guess<'a> {
    room: Room,
    /// What the room is to hold in the end.
    cast: &'a [Tile],
    chance: &'a mut Chance,
    /// Whether the turn to take back is the one that wins, and so must be a crush.
    is_winning_turn: bool,
}

impl Guess<'_> {
    fn grid(&self) -> &Grid {
        &self.room.plan.grid
    }

    fn set(&mut self, pos: Pos, tile: Tile) {
        self.room.plan.grid.set(pos, tile);
    }

    /// Whether the cell is floor, or a wall that can be dug.
    fn is_free(&self, pos: Pos) -> bool {
        matches!(self.grid().get(pos), Tile::Floor | Tile::Wall) && !self.grid().is_border(pos)
    }

    /// How many fewer of a tile there are than the cast has.
    fn lack_of(&self, tile: Tile) -> i32 {
        let wanted = self.cast.iter().filter(|&&other| other == tile).count();
        wanted as i32 - self.grid().places_of(tile).count() as i32
    }

    /// Adds a turn to the eggs' time. Hatched beasts that the cast lacks may go back into theirs.
    fn take_back_hatching(&mut self) {
        if self.room.plan.hatch > 0 {
            self.room.plan.hatch += 1;
        } else if self.lack_of(HATCHED) < 0 && self.chance.below(3) == 0 {
            let mut places: Vec<_> = self.grid().places_of(HATCHED).collect();
            self.chance.shuffle(&mut places);
            places.truncate(self.lack_of(HATCHED).unsigned_abs() as usize);
            places.into_iter().for_each(|pos| self.set(pos, EGG));
            self.room.plan.hatch = 1;
        }
    }

    fn take_back_creatures(&mut self) -> Option<()> {
        let moves = |tile: Tile| tile.creature().is_some_and(Kind::moves);
        let player = self.grid().places_of(Tile::Player).next()?;
        for pos in Vec::from_iter(self.grid().places_where(moves)) {
            let pushes = self.grid().get(pos) == HATCHED && self.chance.below(2) == 0;
            let ways = Direction::ALL.into_iter().filter(|way| way.is_straight() || !pushes);
            let ways = ways.filter(|&way| self.is_free(pos.away_from(way)));
            let ways = Vec::from_iter(ways);
            // Most steps lead toward the player, so take the likelier of two.
            let two = [self.chance.pick(&ways)?, self.chance.pick(&ways)?];
            let way =
                two.into_iter().max_by_key(|&way| pos.away_from(way).distance_squared(player))?;
            self.take_back_step(pos, way, pushes)?;
        }
        Some(())
    }

    fn take_back_player(&mut self) -> Option<()> {
        let pos = self.grid().places_of(Tile::Player).next()?;
        let is_possible =
            |next: &Move| next.direction().is_none_or(|way| self.is_free(pos.away_from(way)));
        let next = self.chance.pick(&Vec::from_iter(Move::ALL.into_iter().filter(is_possible)))?;
        self.room.solution.insert(0, next);
        let pushes = self.is_winning_turn || self.chance.below(3) == 0;
        if let Some(way) = next.direction() {
            self.take_back_step(pos, way, pushes)?;
        }
        self.is_winning_turn = false;
        Some(())
    }

    /// Takes back the step that brought someone to `pos`.
    fn take_back_step(&mut self, pos: Pos, way: Direction, pushes: bool) -> Option<()> {
        self.set(pos.away_from(way), self.grid().get(pos));
        self.set(pos, if pushes { Tile::Block } else { Tile::Floor });
        if !pushes {
            return Some(());
        }
        let mut front = pos.toward(way);
        while self.grid().get(front) == Tile::Block
            && match self.grid().get(front.toward(way)) {
                Tile::Block | Tile::Explosive => true,
                tile => tile == Tile::Wall && self.lack_of(Tile::Explosive) > 0,
            }
            && self.chance.below(2) == 0
        {
            front = front.toward(way);
        }
        match self.grid().get(front) {
            Tile::Explosive => {}
            Tile::Wall if !self.is_free(front) => return None,
            Tile::Wall if self.lack_of(Tile::Explosive) > 0 && self.chance.below(2) == 0 => {
                self.set(front, Tile::Explosive);
            }
            Tile::Block | Tile::Floor | Tile::Wall => {
                self.set(front, Tile::Floor);
                self.take_back_crush(front, way);
            }
            Tile::Player | Tile::Creature(_) => return None,
        }
        Some(())
    }

    /// May put a missing creature in the cell, and see that something pins it.
    fn take_back_crush(&mut self, at: Pos, way: Direction) {
        let mut missing = Vec::from(self.cast);
        missing.retain(|&tile| self.lack_of(tile) > 0);
        // An egg may have hatched before it was crushed.
        if self.lack_of(EGG) + self.lack_of(HATCHED) <= 0 {
            missing.retain(|&tile| tile != EGG);
        } else if self.room.plan.hatch == 0 && missing.contains(&EGG) {
            missing.push(HATCHED);
        }
        missing.retain(|tile| tile.creature().is_some());
        if !self.is_winning_turn {
            missing.push(Tile::Floor);
        }
        let Some(victim @ Tile::Creature(_)) = self.chance.pick(&missing) else { return };
        self.set(at, victim);
        let behind = at.toward(way);
        if self.grid().get(behind).is_open() {
            self.set(behind, Tile::Block);
        } else if self.is_free(behind) && self.chance.below(3) == 0 {
            let is_explosive = self.lack_of(Tile::Explosive) > 0 && self.chance.below(2) == 0;
            self.set(behind, if is_explosive { Tile::Explosive } else { Tile::Block });
        }
        if victim == EGG && self.room.plan.hatch == 0 {
            self.room.plan.hatch = 1 + self.chance.below(2);
        }
    }
}
