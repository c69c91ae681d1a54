//! A game with its recording: the one mechanism behind playing, resuming, replaying and seeking.

use super::field::deal;
use super::game::Game;
use super::input::{Action, Input};
use super::recording::{Outcome, Recording};
use super::setup::Setup;
use super::time::{TICKS_PER_SECOND, Tick};
use crate::base::text::{Damaged, Error, Impossible};
use crate::rules::sim::{Report, Seat};

/// A loaded recording keeps about this many positions, to seek from.
const SNAPSHOTS: Tick = 256;

#[derive(Debug, Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct RecordedGame {
    recording: Recording,
    current: Snapshot,
    /// In order of time. The first is the start.
    snapshots: Vec<Snapshot>,
}

#[derive(Debug, Clone)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
struct Snapshot {
    game: Game,
    /// How many of the inputs have been played.
    played: usize,
}

impl RecordedGame {
    pub fn new(setup: Setup) -> Self {
        let (fields, inputs) = (vec![deal(&setup, 1)], Vec::new());
        let mut recorded =
            Self::at_start(Recording { setup, ticks: 0, score: 0, outcome: None, fields, inputs });
        recorded.update_recording();
        recorded
    }

    /// Reads a recording and plays it to its end, where the game can go on.
    pub fn load(source: &str) -> Result<Self, Error> {
        Self::replay(Recording::parse(source)?, &|| false)
    }

    /// Plays a recording to its end. For a very long game that takes seconds. If it is
    /// cancelled, it stops short and gives an error.
    pub fn replay(stored: Recording, is_cancelled: &dyn Fn() -> bool) -> Result<Self, Error> {
        let mut recorded = Self::at_start(stored.clone());
        let interval = (stored.ticks / SNAPSHOTS).max(10 * TICKS_PER_SECOND);
        for time in (interval..stored.ticks).step_by(interval as usize) {
            if is_cancelled() {
                return Err(Impossible.error("the replay was stopped", "open it again"));
            }
            recorded.play_to(time);
            recorded.snapshots.push(recorded.current.clone());
        }
        recorded.play_to(stored.ticks);

        let Snapshot { game, played } = &recorded.current;
        let disagreement = if game.now() != stored.ticks || *played != stored.inputs.len() {
            "its inputs do not fit its length".to_owned()
        } else if game.level() as usize != stored.fields.len() {
            let (level, fields) = (game.level(), stored.fields.len());
            format!("it reaches level {level}, but its fields end at {fields}")
        } else if game.score() != stored.score {
            format!("it replays to a score of {}, not {}", game.score(), stored.score)
        } else if stored.outcome.is_some_and(|outcome| outcome != recorded.outcome()) {
            "it does not replay to its own `scores` and `status`".to_owned()
        } else {
            recorded.update_recording();
            return Ok(recorded);
        };
        let remedy = "use a copy that has not been edited or cut short";
        Err(Damaged.error(format!("this recording is damaged: {disagreement}"), remedy))
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// How the game stands now.
    pub fn outcome(&self) -> Outcome {
        Outcome { scores: self.game().scores(), status: self.game().status() }
    }

    pub fn is_at_end(&self) -> bool {
        self.game().now() >= self.recording.ticks && self.next_input().is_none()
    }

    /// In a replay, the first time at which there is something new to see.
    pub fn next_frame(&self) -> Tick {
        let after_input = self.next_input().map(|input| input.at + 1);
        let changes = self.game().next_change().into_iter().chain(after_input);
        changes.fold(self.recording.ticks, Tick::min)
    }

    /// Lets live time pass until `time`, and tells what happened.
    pub fn wait_until(&mut self, time: Tick) -> Report {
        let mut report = Report::default();
        self.advance(time, &mut report);
        self.update_recording();
        report
    }

    /// Plays a live input now. Tells what happened, or nothing if it was ignored.
    pub fn act(&mut self, seat: Seat, action: Action) -> Option<Report> {
        let mut report = Report::default();
        self.current.game.act(seat, action, &mut report).then(|| {
            self.recording.inputs.push(Input { at: self.game().now(), seat, action });
            self.current.played += 1;
            self.update_recording();
            report
        })
    }

    /// Replays up to `time`, and tells what happened.
    pub fn play_to(&mut self, time: Tick) -> Report {
        let time = time.min(self.recording.ticks);
        // An input at `time` itself waits, so that a field can be seen before its first step.
        let is_last = time == self.recording.ticks;
        let mut report = Report::default();
        while let Some(input) = self.next_input().filter(|input| input.at < time || is_last) {
            self.advance(input.at.min(time), &mut report);
            if self.game().now() != input.at {
                return report;
            }
            self.current.played += 1;
            self.current.game.act(input.seat, input.action, &mut report);
        }
        self.advance(time, &mut report);
        report
    }

    pub fn seek(&mut self, time: Tick) {
        let earlier = self.snapshots.partition_point(|mark| mark.game.now() <= time);
        self.current = self.snapshots[earlier.saturating_sub(1)].clone();
        self.play_to(time);
    }

    /// `recording` must have at least one field.
    fn at_start(recording: Recording) -> Self {
        let current =
            Snapshot { game: Game::new(&recording.setup, recording.fields[0].clone()), played: 0 };
        Self { recording, snapshots: vec![current.clone()], current }
    }

    fn next_input(&self) -> Option<Input> {
        self.recording.inputs.get(self.current.played).copied()
    }

    fn advance(&mut self, time: Tick, report: &mut Report) {
        let Recording { setup, fields, .. } = &mut self.recording;
        self.current.game.advance(time, report, |level| {
            if fields.len() < level as usize {
                fields.push(deal(setup, level));
            }
            fields[level as usize - 1].clone()
        });
    }

    fn update_recording(&mut self) {
        (self.recording.ticks, self.recording.score) = (self.game().now(), self.game().score());
        self.recording.outcome = Some(self.outcome());
    }
}
