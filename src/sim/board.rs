//! The pieces and how each one steps. Turns and score are `Game`'s business.

use std::collections::{HashMap, HashSet};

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
    /// A block was pushed into the explosive wall in this cell.
    Blasted {
        at: Pos,
    },
    /// The player crushed a creature.
    Crushed {
        kind: Kind,
        at: Pos,
    },
    /// One creature crushed another.
    Trampled {
        at: Pos,
    },
    /// The player died in this cell.
    Caught {
        at: Pos,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
                Tile::Floor | Tile::Block | Tile::Explosive => {}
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

    pub fn has_eggs(&self) -> bool {
        self.creatures.iter().any(|creature| creature.kind == Kind::Egg)
    }

    /// A creature that another tramples leaves the grid here, and the order at the end of the chase.
    pub fn step(&mut self, actor: Actor, direction: Direction) -> Event {
        let to = self.position(actor).toward(direction);
        let event = self.foresee(actor, direction);
        let front = self.end_of_train(to, direction);
        match (event, actor) {
            (Event::Stayed, _) => return event,
            (Event::Caught { .. }, Actor::Player) => {
                self.grid.set(self.player, Tile::Floor);
                return event;
            }
            _ => {}
        }
        // A train moves by gaining a block at its front while the pusher takes its rear cell.
        if front != to && !matches!(event, Event::Blasted { .. }) {
            self.grid.set(front, Tile::Block);
        }
        self.relocate(actor, to);
        if let Event::Crushed { at, .. } = event {
            self.creatures.retain(|creature| creature.pos != at);
        }
        event
    }

    /// Moves each creature once toward `aim`, stopping if the player dies. Returns the last
    /// thing that happened beyond walking and pushing.
    pub fn chase(&mut self, aim: Pos) -> Option<Event> {
        let mut notable = None;
        let mut trampled = HashSet::new();
        // Who stands where. It is made at the first trampling, so that many do not each need a search.
        let mut places: Option<HashMap<Pos, usize>> = None;
        for index in 0..self.creatures.len() {
            if trampled.contains(&index) {
                continue;
            }
            let Some(direction) = self.nearest_option(index, aim) else { continue };
            let event = self.step(Actor::Creature(index), direction);
            if let Event::Trampled { at } = event {
                let everyone =
                    || self.creatures.iter().map(|creature| creature.pos).zip(0..).collect();
                trampled.extend(places.get_or_insert_with(everyone).remove(&at));
            }
            if let Some(places) = &mut places {
                places.insert(self.creatures[index].pos, index);
            }
            match event {
                Event::Caught { .. } => {
                    notable = Some(event);
                    break;
                }
                Event::Trampled { .. } | Event::Blasted { .. } => notable = Some(event),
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

    pub fn hatch(&mut self) {
        for egg in self.creatures.iter_mut().filter(|creature| creature.kind == Kind::Egg) {
            egg.kind = Kind::Hatched;
            self.grid.set(egg.pos, Tile::Creature(egg.kind));
        }
    }

    fn nearest_option(&self, index: usize, aim: Pos) -> Option<Direction> {
        let Creature { kind, pos } = self.creatures[index];
        let is_option = |&way: &Direction| match self.grid.get(pos.toward(way)) {
            Tile::Floor | Tile::Player => kind != Kind::Egg,
            Tile::Block => {
                kind == Kind::Hatched && self.foresee(Actor::Creature(index), way) != Event::Stayed
            }
            _ => false,
        };
        // `min_by_key` keeps the first of equals, which is the tie-break.
        Direction::ALL
            .into_iter()
            .filter(is_option)
            .min_by_key(|&way| pos.toward(way).distance_squared(aim))
    }

    /// What a step would do.
    fn foresee(&self, actor: Actor, direction: Direction) -> Event {
        let to = self.position(actor).toward(direction);
        match (actor, self.grid.get(to)) {
            (_, Tile::Floor) => Event::Walked,
            (Actor::Player, Tile::Block) => self.foresee_push(actor, to, direction),
            (Actor::Player, Tile::Creature(Kind::Egg)) => Event::Stayed,
            (Actor::Player, Tile::Creature(_) | Tile::Explosive) => {
                Event::Caught { at: self.player }
            }
            (Actor::Creature(_), Tile::Player) => Event::Caught { at: to },
            (Actor::Creature(index), Tile::Block)
                if self.creatures[index].kind == Kind::Hatched && direction.is_straight() =>
            {
                self.foresee_push(actor, to, direction)
            }
            _ => Event::Stayed,
        }
    }

    fn foresee_push(&self, actor: Actor, rear: Pos, direction: Direction) -> Event {
        let at = self.end_of_train(rear, direction);
        match self.grid.get(at) {
            Tile::Floor => Event::Pushed,
            Tile::Explosive => Event::Blasted { at },
            ahead if !ahead.is_pinned_by(self.grid.get(at.toward(direction))) => Event::Stayed,
            Tile::Creature(kind) if actor == Actor::Player => Event::Crushed { kind, at },
            Tile::Creature(_) => Event::Trampled { at },
            _ => Event::Caught { at },
        }
    }

    /// The first cell from `rear` on that is not a block.
    fn end_of_train(&self, rear: Pos, direction: Direction) -> Pos {
        let mut ahead = rear;
        while self.grid.get(ahead) == Tile::Block {
            ahead = ahead.toward(direction);
        }
        ahead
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
