//! Everything played on one level: the one mechanism behind live play, replay, undo and seeking.

use super::snapshots::Snapshots;
use super::{Event, Game, Move};

/// Where a move came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Typed,
    Scripted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    played: Move,
    source: Source,
}

/// A stack of attempts, each a move list from turn 0, and a cursor in one of them.
///
/// What lies ahead of the cursor can be redone, and is dropped by anything new. A replay is a
/// move list queued there and redone on a clock.
#[derive(Debug)]
pub struct History {
    start: Game,
    /// Never empty. Each but the last ends at the turn where it was given up.
    attempts: Vec<Vec<Entry>>,
    attempt: usize,
    /// The position at the cursor. Its count of turns is the cursor's place in the attempt.
    game: Game,
    snapshots: Snapshots,
}

impl History {
    pub fn new(start: Game) -> Self {
        Self {
            attempts: vec![Vec::new()],
            attempt: 0,
            game: start.clone(),
            snapshots: Snapshots::new(&start),
            start,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of moves in this attempt, those ahead of the cursor included.
    pub fn length(&self) -> usize {
        self.entries().len()
    }

    /// The moves of this attempt from the position at `turn` on.
    pub fn moves_from(&self, turn: usize) -> impl Iterator<Item = Move> {
        self.entries().get(turn..).unwrap_or_default().iter().map(|entry| entry.played)
    }

    /// The moves that led to the current position.
    pub fn played(&self) -> impl Iterator<Item = Move> {
        self.moves_from(0).take(self.game.turns())
    }

    /// Whether any move that led here was not typed.
    pub fn was_helped(&self) -> bool {
        self.entries()[..self.game.turns()].iter().any(|entry| entry.source != Source::Typed)
    }

    /// Whether this attempt, behind the cursor and ahead, is these moves from this source.
    pub fn is_exactly(&self, moves: &[Move], source: Source) -> bool {
        self.entries().iter().copied().eq(moves.iter().map(|&played| Entry { played, source }))
    }

    /// Whether a scripted move is next.
    pub fn is_replaying(&self) -> bool {
        self.upcoming().is_some_and(|entry| entry.source == Source::Scripted)
    }

    pub fn can_go_forward(&self) -> bool {
        self.upcoming().is_some()
    }

    /// Plays a typed move, unless the game is over.
    pub fn play(&mut self, next: Move) -> Option<Event> {
        self.queue(&[next], Source::Typed);
        self.forward()
    }

    /// Puts `moves` ahead of the cursor in place of what was there, unless the game is over.
    pub fn queue(&mut self, moves: &[Move], source: Source) {
        if !self.game.is_over() {
            self.drop_future();
            let entries = moves.iter().map(|&played| Entry { played, source });
            self.attempts[self.attempt].extend(entries);
        }
    }

    /// Opens a new attempt at turn 0. Undo returns to this one.
    pub fn restart(&mut self) {
        self.drop_future();
        if self.game.turns() > 0 {
            self.attempts.push(Vec::new());
            self.jump(self.attempt + 1, 0);
        }
    }

    /// Plays the next move of this attempt, if there is one.
    pub fn forward(&mut self) -> Option<Event> {
        let event = self.game.take_turn(self.upcoming()?.played);
        self.snapshots.offer(self.attempt, &self.game);
        Some(event)
    }

    /// Goes to a turn of this attempt, or as near as it gets.
    pub fn seek(&mut self, turn: usize) {
        self.jump(self.attempt, turn);
    }

    /// Takes back a move or a restart. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if let Some(turn) = self.game.turns().checked_sub(1) {
            self.seek(turn);
        } else if let Some(attempt) = self.attempt.checked_sub(1) {
            self.jump(attempt, self.attempts[attempt].len());
        } else {
            return false;
        }
        true
    }

    /// Does again what `undo` took back, if anything. A restart reports [`Event::Stayed`].
    pub fn redo(&mut self) -> Option<Event> {
        self.forward().or_else(|| {
            self.attempts.get(self.attempt + 1)?;
            self.jump(self.attempt + 1, 0);
            Some(Event::Stayed)
        })
    }

    fn entries(&self) -> &[Entry] {
        &self.attempts[self.attempt]
    }

    fn upcoming(&self) -> Option<Entry> {
        self.entries().get(self.game.turns()).copied().filter(|_| !self.game.is_over())
    }

    fn jump(&mut self, attempt: usize, turn: usize) {
        self.attempt = attempt;
        self.game.clone_from(self.snapshots.nearest(attempt, turn).unwrap_or(&self.start));
        while self.game.turns() < turn && self.forward().is_some() {}
    }

    fn drop_future(&mut self) {
        self.attempts.truncate(self.attempt + 1);
        self.attempts[self.attempt].truncate(self.game.turns());
        self.snapshots.forget_after(self.attempt, self.game.turns());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Status;
    use crate::testing::{ambush, any_level, any_moves, seeded};

    fn scripted(moves: &str) -> History {
        let level = ambush(moves);
        let mut history = History::new(level.start());
        history.queue(level.moves(), Source::Scripted);
        history
    }

    #[test]
    fn undo_crosses_a_restart_a_death_and_the_script() {
        let mut history = scripted("WWDWRRR");
        history.seek(usize::MAX);
        history.restart();
        history.play(Move::Right);

        assert!(history.undo() && history.undo());
        assert_eq!((history.game().status(), history.game().turns()), (Status::Dead, 4));
        assert_eq!((0..9).filter(|_| history.undo()).count(), 4);
        assert!(history.is_replaying());
    }

    #[test]
    fn a_move_after_the_end_keeps_what_can_be_redone() {
        let mut history = scripted("WRD");
        history.seek(3);
        history.restart();
        history.undo();
        assert_eq!(history.play(Move::Up), None);
        assert_eq!(history.redo(), Some(Event::Stayed));
    }

    #[test]
    fn only_the_moves_that_led_here_count_as_help() {
        let mut history = scripted("W");
        history.forward();
        history.play(Move::Right);
        assert!(history.was_helped());
        history.restart();
        history.play(Move::Wait);
        assert!(!history.was_helped());
    }

    #[derive(Debug, Clone)]
    enum Deed {
        Type(Vec<Move>),
        Queue(Vec<Move>),
        Seek(usize),
        Undo(usize),
        Redo,
        Restart,
    }

    fn any_deed() -> impl Strategy<Value = Deed> {
        prop_oneof![
            any_moves().prop_map(Deed::Type),
            any_moves().prop_map(Deed::Queue),
            (0..200usize).prop_map(Deed::Seek),
            (0..50usize).prop_map(Deed::Undo),
            Just(Deed::Redo),
            Just(Deed::Restart),
        ]
    }

    fn perform(history: &mut History, deed: Deed) {
        match deed {
            Deed::Type(moves) => moves.into_iter().for_each(|next| _ = history.play(next)),
            Deed::Queue(moves) => history.queue(&moves, Source::Scripted),
            Deed::Seek(turn) => history.seek(turn),
            Deed::Undo(times) => (0..times).for_each(|_| _ = history.undo()),
            Deed::Redo => _ = history.redo(),
            Deed::Restart => history.restart(),
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_position_is_always_that_of_its_moves_and_redo_reverses_undo(
            level in any_level(),
            deeds in prop::collection::vec(any_deed(), 1..20),
        ) {
            let mut history = History::new(level.start());
            for deed in deeds {
                perform(&mut history, deed);
                let mut expected = level.start();
                expected.play_all(&history.played().collect::<Vec<_>>());
                prop_assert_eq!(history.game(), &expected);

                let attempt = history.attempt;
                if history.undo() {
                    prop_assert!(history.redo().is_some());
                }
                prop_assert_eq!((history.attempt, history.game()), (attempt, &expected));
            }
        }
    }
}
