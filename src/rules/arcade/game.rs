//! Lives, levels, score and the beasts' clock.

use super::eggs::Eggs;
use super::hunt::{Hunt, last_beast};
use super::input::Action;
use super::player::{Award, Player, Presence, Tally};
use super::safety::{distance, safe_cell};
use super::setup::Setup;
use super::time::{LONGEST_GAME, TICKS_PER_SECOND, Tick};
use crate::base::chance::{Chance, Purpose};
use crate::rules::sim::{
    Actor, Board, Direction, Pos, Report, Seat, Status, Step, StepResult, Tile, verdict,
};

/// How long a death stays on show, and under the first rules a cleared field.
const SHORT_PAUSE: Tick = 150;
/// How long a cleared field stays on show, with its tally.
const TALLY_PAUSE: Tick = 500;

#[derive(Debug, Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    setup: Setup,
    board: Board,
    eggs: Eggs,
    players: Vec<Player>,
    level: u32,
    phase: Phase,
    now: Tick,
    level_start: Tick,
    /// The time that the levels before this one took.
    earlier_time: Tick,
    next_hunt: Tick,
    chance: Chance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// Time stands still until a player acts.
    Ready,
    Running,
    Cleared {
        since: Tick,
        until: Tick,
    },
    Won,
    /// No lives are left, or no time.
    Lost,
}

impl Game {
    /// While a cleared field is on show, the clock stops this often, for its tally to grow.
    pub const TALLY_STEP: Tick = 20;

    pub(super) fn new(setup: &Setup, field: Board) -> Self {
        Self {
            setup: *setup,
            eggs: Eggs::new(setup, 1, &field),
            board: field,
            players: vec![Player::new(setup.rules.lives); setup.players],
            level: 1,
            phase: Phase::Ready,
            now: 0,
            level_start: 0,
            earlier_time: 0,
            next_hunt: 0,
            chance: Chance::new(setup.seed, Purpose::ArcadePlay),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// The creatures that are left, eggs included.
    pub fn beasts(&self) -> usize {
        self.board.creatures().len()
    }

    pub fn levels_cleared(&self) -> u32 {
        self.level - u32::from(self.beasts() > 0)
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
        self.players.iter().map(Player::score).collect()
    }

    /// Of all players together.
    pub fn score(&self) -> u32 {
        self.players.iter().map(Player::score).sum()
    }

    /// The result, in the same form as that of a turn-based game.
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
            Phase::Cleared { since, .. } => since - self.level_start,
            _ => self.now - self.level_start,
        }
    }

    /// The time that all levels have taken, without the pauses between them.
    pub fn play_time(&self) -> Tick {
        self.earlier_time + self.level_time()
    }

    /// Each egg, with the time until it hatches.
    pub(crate) fn eggs(&self) -> impl Iterator<Item = (Pos, Tick)> {
        self.eggs.waiting.iter().map(|egg| (egg.pos, egg.due.saturating_sub(self.level_time())))
    }

    /// Where the last beast is, once it comes for the players.
    pub(crate) fn last_beast(&self) -> Option<Pos> {
        last_beast(&self.setup, &self.board)
    }

    /// When something next happens by itself. Each new second counts, since the clock shows it.
    pub fn next_change(&self) -> Option<Tick> {
        match self.phase {
            Phase::Ready | Phase::Won | Phase::Lost => None,
            Phase::Cleared { since, until } => {
                Some(until.min(self.now + Self::TALLY_STEP - (self.now - since) % Self::TALLY_STEP))
            }
            Phase::Running => {
                let second = self.now + TICKS_PER_SECOND - self.level_time() % TICKS_PER_SECOND;
                let returns = self.players.iter().filter_map(|player| match player.presence {
                    Presence::Fallen(until) => Some(until),
                    Presence::Alive(_) | Presence::Out => None,
                });
                let hatching = self.eggs().next().map(|(_, wait)| self.now + wait.max(1));
                returns.chain(hatching).chain([second, self.next_hunt]).min()
            }
        }
    }

    /// Runs until `end`, or until the game waits for a player. `field` gives each new level's map.
    pub(super) fn advance(
        &mut self,
        end: Tick,
        report: &mut Report,
        mut field: impl FnMut(u32) -> Board,
    ) {
        while let Some(change) = self.next_change().filter(|_| self.now < end) {
            self.now = change.min(end);
            match self.phase {
                _ if self.now < change => {}
                Phase::Cleared { until, .. } if self.now < until => {}
                Phase::Cleared { since, .. } if self.level >= self.setup.rules.last_level => {
                    self.level_start += self.now - since;
                    self.phase = Phase::Won;
                }
                _ if self.now >= LONGEST_GAME => self.phase = Phase::Lost,
                Phase::Cleared { .. } => self.begin_level(field(self.level + 1)),
                _ => self.run_clock(report),
            }
        }
    }

    /// Returns whether the action counted. If not, the game is just as it was.
    pub(super) fn act(&mut self, seat: Seat, action: Action, report: &mut Report) -> bool {
        let is_able = self.players.get(seat as usize).is_some_and(Player::is_alive)
            && self.allows(seat, action);
        match self.phase {
            Phase::Ready if is_able => {
                let pace =
                    Hunt::new(&self.setup, &self.board, &self.prey()).pace(self.level_time());
                (self.phase, self.next_hunt) = (Phase::Running, self.now + pace);
            }
            Phase::Running if is_able => {}
            _ => return false,
        }
        match action {
            Action::Step(direction) => self.step(seat, direction, report),
            Action::Teleport => self.teleport(seat),
            Action::Pull => self.players[seat as usize].is_pulling ^= true,
        }
        self.eggs.refresh(&self.board, self.level_time());
        true
    }

    /// Whether the rules let one of the game's players do this.
    pub fn allows(&self, seat: Seat, action: Action) -> bool {
        match action {
            Action::Step(_) => true,
            Action::Pull => self.setup.rules.pulling,
            Action::Teleport => {
                self.setup.version.rules().teleport_is_always_allowed
                    || self.players[seat as usize].can_pay_for_teleport()
            }
        }
    }

    fn step(&mut self, seat: Seat, direction: Direction, report: &mut Report) {
        let step = self.board.describe(Actor::Player(seat), direction);
        self.board.step(Actor::Player(seat), direction);
        report.steps.push(step);
        let player = &mut self.players[seat as usize];
        match step.result {
            StepResult::Crushed { kind, at } => {
                let mut award = Award::plain(kind, self.now);
                if self.setup.version.rules().crushes_earn_bonuses {
                    award = award.with_bonuses(step.train.into(), player.award);
                }
                report.paid.push((at, award.points()));
                player.award = Some(award);
                player.add_to_tallies(|tally| tally.add_crush(award));
            }
            StepResult::Walked if player.is_pulling => {
                self.board.pull(seat, direction);
                if self.board.grid().get(step.from).is_pushable() {
                    let from = step.from.away_from(direction);
                    report.steps.push(Step { mover: Tile::Block, from, ..step });
                }
            }
            _ => {}
        }
        self.apply_result(step.result);
    }

    /// Moves the player to a random cell that no creature could strike next.
    fn teleport(&mut self, seat: Seat) {
        let creatures = self.creatures();
        let floor = self.board.grid().places_where(Tile::is_open);
        let open: Vec<_> = floor.filter(|&pos| distance(pos, &creatures) > 1).collect();
        let Some(pos) = self.chance.pick(&open) else { return };
        self.board.remove_player(seat);
        self.board.place_player(seat, pos);
        let player = &mut self.players[seat as usize];
        player.presence = Presence::Alive(self.now);
        if player.can_pay_for_teleport() {
            player.add_to_tallies(Tally::add_teleport);
        }
    }

    fn run_clock(&mut self, report: &mut Report) {
        let time = self.level_time();
        report.hatched.extend(self.eggs.hatch(&mut self.board, time));
        for seat in self.seats() {
            if self.players[seat as usize].presence == Presence::Fallen(self.now) {
                self.respawn(seat);
            }
        }
        if self.players.iter().all(|player| player.presence == Presence::Out) {
            self.phase = Phase::Lost;
        }
        if self.now < self.next_hunt || self.phase != Phase::Running {
            return;
        }
        let prey = self.prey();
        let hunt = Hunt::new(&self.setup, &self.board, &prey);
        self.next_hunt = self.now + hunt.pace(time);
        if prey.is_empty() {
            return;
        }
        let steps = hunt.chase(&mut self.board, &mut self.chance);
        self.eggs.refresh(&self.board, time);
        // A death ends the chase, so only the last step can be one.
        if let Some(last) = steps.last() {
            self.apply_result(last.result);
        }
        if self.last_beast().is_none() {
            self.eggs.lay(&mut self.board, &steps, time);
        }
        report.steps.extend(steps);
    }

    /// Counts a death, or pays for a cleared field.
    fn apply_result(&mut self, result: StepResult) {
        if let StepResult::Caught(death) = result {
            let victim = self.living().find(|&seat| self.board.place_of(seat) == death.at);
            if let Some(player) = victim.map(|seat| &mut self.players[seat as usize]) {
                player.lives -= 1;
                (player.presence, player.death) = (Presence::Fallen(self.now), Some(death));
            }
            // Two players who are dead at the same time return together.
            for player in &mut self.players {
                if let Presence::Fallen(until) = &mut player.presence {
                    *until = self.now + SHORT_PAUSE;
                }
            }
        } else if self.board.creatures().is_empty() {
            let (level, time) = (self.level, self.level_time());
            for player in self.players.iter_mut().filter(|player| player.lives > 0) {
                player.add_to_tallies(|tally| tally.add_clearing(level, time));
            }
            let pause =
                if self.setup.version.rules().pauses_for_tally { TALLY_PAUSE } else { SHORT_PAUSE };
            self.phase = Phase::Cleared { since: self.now, until: self.now + pause };
        }
    }

    /// If no other player is on the field, time stands still until the returning one acts.
    fn respawn(&mut self, seat: Seat) {
        let has_lives = self.players[seat as usize].lives > 0;
        let creatures = self.creatures();
        let cell = has_lives.then(|| safe_cell(self.board.grid(), &creatures, &mut self.chance));
        let Some(pos) = cell.flatten() else {
            let player = &mut self.players[seat as usize];
            (player.lives, player.presence) = (0, Presence::Out);
            return;
        };
        if self.living().next().is_none() {
            self.phase = Phase::Ready;
        }
        self.board.place_player(seat, pos);
        self.players[seat as usize].start(self.now);
    }

    fn begin_level(&mut self, field: Board) {
        self.earlier_time = self.play_time();
        (self.board, self.phase, self.level_start) = (field, Phase::Ready, self.now);
        self.level += 1;
        self.eggs = Eggs::new(&self.setup, self.level, &self.board);
        for (seat, player) in self.seats().zip(&mut self.players) {
            player.start(self.now);
            player.this_level = Tally::default();
            if player.lives == 0 {
                self.board.remove_player(seat);
            }
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.players.len())
    }

    fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.players[seat as usize].is_alive())
    }

    fn prey(&self) -> Vec<Pos> {
        self.living().map(|seat| self.board.place_of(seat)).collect()
    }

    fn creatures(&self) -> Vec<Pos> {
        self.board.creatures().iter().map(|creature| creature.pos).collect()
    }
}
