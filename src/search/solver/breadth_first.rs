//! Exhaustive breadth-first search. It keeps every position, so it alone can prove that nothing
//! wins. It also proves long wins on maps that have few positions.

use super::positions::{Link, PositionSet};
use super::search_board::{Mark, SearchBoard, TurnResult};
use crate::rules::sim::{Game, Move};

const TABLES: usize = 256;

pub enum SearchProgress {
    /// No win is shorter.
    Shortest(Vec<Move>),
    /// No win has fewer moves than the bound that was given last. With no bound, there is none.
    NothingShorter,
    Unfinished,
    OutOfMemory,
}

/// A search that can be stopped and resumed.
pub struct BreadthFirst {
    board: SearchBoard,
    /// In the order in which they were reached, which is by number of turns.
    positions: PositionSet,
    /// How each was reached. The first is the start's, and means nothing.
    links: Vec<Link>,
    next: usize,
    /// The turns to the position at `next`, and where those of one turn more begin.
    turn: usize,
    next_turn_starts: usize,
    memory: usize,
}

impl BreadthFirst {
    pub fn new(game: &Game, memory: usize) -> Self {
        let mut search = Self {
            board: SearchBoard::new(game),
            positions: PositionSet::new(TABLES),
            links: Vec::new(),
            next: 0,
            turn: 0,
            next_turn_starts: 1,
            memory,
        };
        search.add(Link::new(0, Move::Wait));
        search
    }

    /// Every position of fewer turns has had its moves tried, so no win is shorter than this. That
    /// leaves aside wins that were too long to be wanted.
    pub fn fewest_turns(&self) -> usize {
        self.turn + 1
    }

    /// A rough guess at whether a win of `length` can be proved shortest before memory runs out.
    pub fn is_hopeful(&self, length: usize) -> bool {
        // The last turns cost little, and the growth that is seen so far tends to slow.
        // To the power of 3/4, by roots, since `powf` would load the maths library for every run.
        let root = (self.links.len() as f64 / (self.next + 1) as f64).sqrt();
        let growth = root * root.sqrt();
        let turns_left = length.saturating_sub(self.turn + 4).min(1000) as i32;
        self.positions.list().bytes() as f64 * growth.powi(turns_left) < 4.0 * self.memory as f64
    }

    /// Searches on for a win of fewer moves than `shorter_than`, which may only fall between calls.
    pub fn advance(
        &mut self,
        shorter_than: usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> SearchProgress {
        const LINK_AND_SLOT: usize = 16;
        let mut here = Mark::default();
        loop {
            if self.next == self.next_turn_starts {
                (self.turn, self.next_turn_starts) = (self.turn + 1, self.links.len());
            }
            if self.next == self.links.len() || self.turn + 1 >= shorter_than {
                return SearchProgress::NothingShorter;
            }
            if self.positions.list().bytes() + LINK_AND_SLOT * self.links.len() > self.memory {
                return SearchProgress::OutOfMemory;
            }
            self.board.load(self.positions.list().get(self.next));
            self.board.mark(&mut here);
            for next in Move::ALL {
                // A position that is left half done is done again, and its repeats are dropped.
                if !keep_going(self.board.pieces().len()) {
                    return SearchProgress::Unfinished;
                }
                let link = Link::new(self.next, next);
                match self.board.play(next) {
                    TurnResult::Won => return SearchProgress::Shortest(self.line(link)),
                    // A position is dropped if any win from it would be too long.
                    TurnResult::Playing
                        if self.turn + 1 + self.board.fewest_turns() < shorter_than =>
                    {
                        self.add(link)
                    }
                    TurnResult::Playing | TurnResult::Dead | TurnResult::Blocked => {}
                }
                self.board.rewind(&here);
            }
            self.next += 1;
        }
    }

    /// Adds the board's position unless it is known.
    fn add(&mut self, link: Link) {
        if self.positions.insert(&self.board) == self.links.len() {
            self.links.push(link);
        }
    }

    fn line(&self, last: Link) -> Vec<Move> {
        let links = std::iter::successors(Some(last), |link| {
            (link.parent() > 0).then(|| self.links[link.parent()])
        });
        let mut moves: Vec<_> = links.map(Link::played).collect();
        moves.reverse();
        moves
    }
}
