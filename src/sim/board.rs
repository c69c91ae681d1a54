//! The pieces and how each one steps. Turns and score are `Game`'s business.

use super::{Direction, Grid, Kind, Pos, Tile};

/// Who takes a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Player,
    /// The creature at this place in the order of movement.
    Creature(usize),
}

/// What a step did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Stayed,
    Walked,
    Pushed,
    Crushed {
        kind: Kind,
        at: Pos,
    },
    /// The player died in this cell, by walking into a creature or being reached by one.
    Caught {
        at: Pos,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Creature {
    pub kind: Kind,
    pub pos: Pos,
}

/// Why a grid cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Flaw {
    BorderGap(Pos),
    NoPlayer,
    SeveralPlayers(Vec<Pos>),
}

/// A playable position: walled all round, with one player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    // The small fields come first, so that comparing two boards seldom reads the grid.
    /// Where the player stands, or last stood alive.
    player: Pos,
    /// In order of movement, which is the reading order of their starting cells.
    creatures: Vec<Creature>,
    grid: Grid,
}

impl TryFrom<Grid> for Board {
    type Error = Flaw;

    fn try_from(grid: Grid) -> Result<Self, Flaw> {
        let mut players = Vec::new();
        let mut creatures = Vec::new();
        for (pos, tile) in grid.cells() {
            match tile {
                Tile::Wall => {}
                _ if grid.is_border(pos) => return Err(Flaw::BorderGap(pos)),
                Tile::Player => players.push(pos),
                Tile::Creature(kind) => creatures.push(Creature { kind, pos }),
                Tile::Floor | Tile::Block => {}
            }
        }
        match players[..] {
            [player] => Ok(Self { player, creatures, grid }),
            [] => Err(Flaw::NoPlayer),
            _ => Err(Flaw::SeveralPlayers(players)),
        }
    }
}

impl Board {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the player stands, or last stood alive.
    pub fn player(&self) -> Pos {
        self.player
    }

    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }

    /// The bytes that a copy of this board takes.
    pub fn footprint(&self) -> usize {
        self.grid.footprint() + size_of_val(self.creatures.as_slice())
    }

    pub fn step(&mut self, actor: Actor, direction: Direction) -> Event {
        let to = self.position(actor).toward(direction);
        let event = match (actor, self.grid.get(to)) {
            (_, Tile::Floor) => Event::Walked,
            (Actor::Player, Tile::Block) => self.push_train(to, direction),
            (Actor::Creature(_), Tile::Player) => Event::Caught { at: to },
            (Actor::Player, Tile::Creature(_)) => {
                self.grid.set(self.player, Tile::Floor);
                return Event::Caught { at: self.player };
            }
            _ => Event::Stayed,
        };
        if event != Event::Stayed {
            self.relocate(actor, to);
        }
        event
    }

    /// Moves each creature once toward `aim`. Stops at a catch, and returns where it was.
    pub fn chase(&mut self, aim: Pos) -> Option<Pos> {
        for index in 0..self.creatures.len() {
            if let Some(direction) = self.nearest_option(self.creatures[index].pos, aim)
                && let Event::Caught { at } = self.step(Actor::Creature(index), direction)
            {
                return Some(at);
            }
        }
        None
    }

    fn nearest_option(&self, from: Pos, aim: Pos) -> Option<Direction> {
        // `min_by_key` keeps the first of equals, which is the tie-break.
        Direction::ALL
            .into_iter()
            .filter(|&way| matches!(self.grid.get(from.toward(way)), Tile::Floor | Tile::Player))
            .min_by_key(|&way| from.toward(way).distance_squared(aim))
    }

    /// Adds a block at the front of the train, if it can move. The pusher takes the rear cell.
    fn push_train(&mut self, rear: Pos, direction: Direction) -> Event {
        let mut ahead = rear;
        while self.grid.get(ahead) == Tile::Block {
            ahead = ahead.toward(direction);
        }
        let event = match self.grid.get(ahead) {
            Tile::Floor => Event::Pushed,
            Tile::Creature(kind) if kind.is_pinned_by(self.grid.get(ahead.toward(direction))) => {
                self.creatures.retain(|creature| creature.pos != ahead);
                Event::Crushed { kind, at: ahead }
            }
            _ => return Event::Stayed,
        };
        self.grid.set(ahead, Tile::Block);
        event
    }

    fn position(&self, actor: Actor) -> Pos {
        match actor {
            Actor::Player => self.player,
            Actor::Creature(index) => self.creatures[index].pos,
        }
    }

    fn relocate(&mut self, actor: Actor, to: Pos) {
        let from = self.position(actor);
        self.grid.set(to, self.grid.get(from));
        self.grid.set(from, Tile::Floor);
        match actor {
            Actor::Player => self.player = to,
            Actor::Creature(index) => self.creatures[index].pos = to,
        }
    }
}
