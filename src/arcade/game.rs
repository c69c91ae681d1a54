//! Lives, levels, score and the beasts' clock.
//!
//! Recordings replay through this file, `hunt`, `scent`, `safety`, `Board` and `Chance`. A change
//! to what they do needs a new version of the rules, beside which this one must go on working.

use super::hunt::hunt;
use super::safety::{distance, safe_cell};
use super::{Action, Rules, Seat, Setup, TICKS_PER_SECOND, Tick};
use crate::chance::{Chance, Purpose};
use crate::sim::{Actor, Board, Death, Direction, Event, Pos, Status, Tile, verdict};

/// How long a death, or a cleared field, stays on show.
const INTERLUDE: Tick = 150;
/// A game that lasts a day is over, which bounds the work of reading a recording.
pub const LONGEST_GAME: Tick = 24 * 60 * 60 * TICKS_PER_SECOND;
const BONUS_A_LEVEL: u32 = 10;
/// Every two seconds under this add a point to the bonus.
const BONUS_SECONDS: u32 = 60;

#[derive(Debug, Clone)]
pub struct Game {
    rules: Rules,
    board: Board,
    players: Vec<Player>,
    level: u32,
    phase: Phase,
    now: Tick,
    level_start: Tick,
    next_hunt: Tick,
    chance: Chance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Player {
    pub lives: u32,
    pub score: u32,
    pub is_pulling: bool,
    pub presence: Presence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// On the field, since this time.
    Alive(Tick),
    /// Just killed, and on show until this time.
    Fallen(Tick),
    Out,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Time stands still until a player acts.
    Ready,
    Running,
    Cleared {
        until: Tick,
        bonus: u32,
    },
    Won,
    /// No lives are left, or no time.
    Lost,
}

impl Game {
    pub const TELEPORT_COST: u32 = 10;

    pub(super) fn new(setup: &Setup, field: Board) -> Self {
        let player = Player {
            lives: setup.rules.lives,
            score: 0,
            is_pulling: false,
            presence: Presence::Alive(0),
        };
        Self {
            rules: setup.rules,
            board: field,
            players: vec![player; setup.players],
            level: 1,
            phase: Phase::Ready,
            now: 0,
            level_start: 0,
            next_hunt: 0,
            chance: Chance::new(setup.seed, Purpose::ArcadePlay),
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.phase, Phase::Cleared { .. })
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Won => Status::Won,
            // Only the time limit ends a game in which someone has a life left.
            Phase::Lost if self.players.iter().any(|player| player.lives > 0) => Status::Stalemate,
            Phase::Lost => Status::Dead,
            Phase::Ready | Phase::Running | Phase::Cleared { .. } => Status::Playing,
        }
    }

    pub fn scores(&self) -> Vec<u32> {
        self.players.iter().map(|player| player.score).collect()
    }

    /// Of all players together.
    pub fn score(&self) -> u32 {
        self.players.iter().map(|player| player.score).sum()
    }

    /// As for a turn-based game.
    pub fn verdict(&self) -> String {
        verdict(self.status(), self.score())
    }

    /// The field in the symbols of a level file.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.board.grid().rows()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The time that this level has taken. It stops when the field is cleared.
    pub fn level_time(&self) -> Tick {
        match self.phase {
            Phase::Cleared { until, .. } => until - INTERLUDE - self.level_start,
            _ => self.now - self.level_start,
        }
    }

    /// The time until the eggs hatch, if there are any.
    pub fn hatches_in(&self) -> Option<Tick> {
        let hatch = self.rules.hatch * TICKS_PER_SECOND;
        self.board.has_eggs().then(|| hatch.saturating_sub(self.level_time()))
    }

    /// When something next happens by itself, if only that another second has passed.
    pub fn next_change(&self) -> Option<Tick> {
        match self.phase {
            Phase::Ready | Phase::Won | Phase::Lost => None,
            Phase::Cleared { until, .. } => Some(until),
            Phase::Running => {
                let second = self.now + TICKS_PER_SECOND - self.level_time() % TICKS_PER_SECOND;
                let returns = self.players.iter().filter_map(|player| match player.presence {
                    Presence::Fallen(until) => Some(until),
                    Presence::Alive(_) | Presence::Out => None,
                });
                returns.chain([second, self.next_hunt]).min()
            }
        }
    }

    /// Goes on to `end`, unless time comes to a stand first. `field` gives each new level's.
    /// Returns the last thing that happened beyond walking and pushing.
    pub(super) fn advance(
        &mut self,
        end: Tick,
        mut field: impl FnMut(u32) -> Board,
    ) -> Option<Event> {
        let mut notable = None;
        while let Some(change) = self.next_change().filter(|_| self.now < end) {
            self.now = change.min(end);
            match self.phase {
                _ if self.now < change => {}
                Phase::Cleared { .. } if self.level >= self.rules.last_level => {
                    self.level_start += INTERLUDE;
                    self.phase = Phase::Won;
                }
                _ if self.now >= LONGEST_GAME => self.phase = Phase::Lost,
                Phase::Cleared { .. } => self.begin_level(field(self.level + 1)),
                _ => notable = self.run_clock().or(notable),
            }
        }
        notable
    }

    /// Returns what happened, or nothing if the game is just as it was.
    pub(super) fn act(&mut self, seat: Seat, action: Action) -> Option<Event> {
        let player = *self.players.get(seat as usize).filter(|player| player.is_alive())?;
        let is_allowed = match action {
            Action::Step(_) => true,
            Action::Pull => self.rules.pulling,
            Action::Teleport => player.score >= Self::TELEPORT_COST,
        };
        match self.phase {
            Phase::Ready if is_allowed => {
                (self.phase, self.next_hunt) = (Phase::Running, self.now + self.pace())
            }
            Phase::Running if is_allowed => {}
            _ => return None,
        }
        let event = match action {
            Action::Step(direction) => self.step(seat, direction),
            Action::Teleport => self.teleport(seat),
            Action::Pull => {
                self.players[seat as usize].is_pulling = !player.is_pulling;
                Event::Stayed
            }
        };
        self.settle(event);
        Some(event)
    }

    fn step(&mut self, seat: Seat, direction: Direction) -> Event {
        let event = self.board.step(Actor::Player(seat), direction);
        let player = &mut self.players[seat as usize];
        match event {
            Event::Crushed { kind, .. } => player.score += kind.points(),
            Event::Walked if player.is_pulling => self.board.pull(seat, direction),
            _ => {}
        }
        event
    }

    /// To any cell that no creature could strike next.
    fn teleport(&mut self, seat: Seat) -> Event {
        let creatures = self.creatures();
        let floor = self.board.grid().places_of(Tile::Floor);
        let open: Vec<_> = floor.filter(|&pos| distance(pos, &creatures) > 1).collect();
        let Some(pos) = self.chance.pick(&open) else { return Event::Stayed };
        self.board.lift(seat);
        self.set_down(seat, pos);
        self.players[seat as usize].score -= Self::TELEPORT_COST;
        Event::Walked
    }

    fn run_clock(&mut self) -> Option<Event> {
        if self.hatches_in() == Some(0) {
            self.board.hatch();
        }
        for seat in self.seats() {
            if self.players[seat as usize].presence == Presence::Fallen(self.now) {
                self.bring_back(seat);
            }
        }
        if self.players.iter().all(|player| player.presence == Presence::Out) {
            self.phase = Phase::Lost;
        }
        if self.now < self.next_hunt || self.phase != Phase::Running {
            return None;
        }
        self.next_hunt = self.now + self.pace();
        let prey: Vec<_> = self.living().map(|seat| self.board.place_of(seat)).collect();
        if prey.is_empty() {
            return None;
        }
        let event = hunt(&mut self.board, &prey, self.rules.smart, &mut self.chance)?;
        self.settle(event);
        Some(event)
    }

    /// Counts a death, or pays for a cleared field.
    fn settle(&mut self, event: Event) {
        if let Event::Caught(Death { at, .. }) = event {
            let victim = self.living().find(|&seat| self.board.place_of(seat) == at);
            if let Some(player) = victim.map(|seat| &mut self.players[seat as usize]) {
                player.lives -= 1;
                player.presence = Presence::Fallen(self.now + INTERLUDE);
            }
            // Two who are down together return together.
            for player in &mut self.players {
                if let Presence::Fallen(until) = &mut player.presence {
                    *until = self.now + INTERLUDE;
                }
            }
        } else if self.board.creatures().is_empty() {
            let spare = BONUS_SECONDS.saturating_sub(self.level_time() / TICKS_PER_SECOND);
            let bonus = BONUS_A_LEVEL * self.level + spare / 2;
            self.players
                .iter_mut()
                .filter(|player| player.lives > 0)
                .for_each(|player| player.score += bonus);
            self.phase = Phase::Cleared { until: self.now + INTERLUDE, bonus };
        }
    }

    /// If no other player is on the field, time stands still until the returning one acts.
    fn bring_back(&mut self, seat: Seat) {
        let has_lives = self.players[seat as usize].lives > 0;
        let creatures = self.creatures();
        match has_lives
            .then(|| safe_cell(self.board.grid(), &creatures, &mut self.chance))
            .flatten()
        {
            Some(pos) => {
                if self.living().next().is_none() {
                    self.phase = Phase::Ready;
                }
                self.set_down(seat, pos);
                self.players[seat as usize].is_pulling = false;
            }
            None => {
                let player = &mut self.players[seat as usize];
                (player.lives, player.presence) = (0, Presence::Out);
            }
        }
    }

    fn set_down(&mut self, seat: Seat, pos: Pos) {
        self.board.set_down(seat, pos);
        self.players[seat as usize].presence = Presence::Alive(self.now);
    }

    fn begin_level(&mut self, field: Board) {
        (self.board, self.phase, self.level_start) = (field, Phase::Ready, self.now);
        self.level += 1;
        for (seat, player) in self.seats().zip(&mut self.players) {
            player.is_pulling = false;
            player.presence =
                if player.lives > 0 { Presence::Alive(self.now) } else { Presence::Out };
            if player.lives == 0 {
                self.board.lift(seat);
            }
        }
    }

    /// The ticks between two moves of the beasts. With speed-up it shrinks by a hundredth each
    /// second, for 30 seconds. Two players must tap their keys, so they get half as long again.
    fn pace(&self) -> Tick {
        let seconds = if self.rules.speed_up { self.level_time() / TICKS_PER_SECOND } else { 0 };
        let hundredths = (100 - seconds.min(30)) * if self.players.len() > 1 { 3 } else { 2 } / 2;
        self.rules.pace * TICKS_PER_SECOND / 1000 * hundredths / 100
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.players.len())
    }

    fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.players[seat as usize].is_alive())
    }

    fn creatures(&self) -> Vec<Pos> {
        self.board.creatures().iter().map(|creature| creature.pos).collect()
    }
}

impl Player {
    pub fn is_alive(&self) -> bool {
        matches!(self.presence, Presence::Alive(_))
    }
}
