//! Beam search: breadth-first, but keeping only the most promising positions of each turn.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::positions::{Link, Positions};
use super::search_board::{Mark, SearchBoard, TurnResult, scramble};
use crate::rules::sim::{Game, Move, Tile};

#[derive(Debug, Clone, Copy)]
pub struct Beam {
    pub width: usize,
    /// The most positions kept that differ only in their blocks. Few leave room for other ideas,
    /// and many find the traps that take several pushes to set.
    pub alike: u8,
    /// Only a win of fewer moves than this is wanted.
    pub shorter_than: usize,
    /// Breaks ties, so that searches of one width can differ.
    pub salt: u64,
    /// The bytes that it may use. It narrows, or gives up, to stay within them.
    pub memory: usize,
}

struct Candidate {
    /// The estimate in the high half. The low half is random, to break ties.
    rank: u64,
    hash: u64,
    /// A hash of the position without its blocks.
    likeness: u32,
    link: Link,
}

impl Beam {
    /// Looks for a win. `keep_going` is told of the work done, in creatures moved or weighed.
    /// The result depends on nothing but the arguments.
    ///
    /// After each turn `widen` may name a greater width. It is told how many positions that turn
    /// had, and how many turns may follow.
    pub fn search(
        self,
        game: &Game,
        widen: &mut dyn FnMut(usize, usize) -> usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Move>> {
        let mut search = BeamSearch::new(game);
        let grid = game.board().grid();
        // The turns allowed between two crushes: enough to cross the map and set a trap.
        let patience =
            2 * usize::from(grid.width() + grid.height()) + 20 * self.width.ilog2() as usize + 40;
        let (mut fewest_pieces, mut last_progress) = (usize::MAX, 0);

        for turn in 1..self.shorter_than {
            if let ControlFlow::Break(win) = search.expand(self, turn, keep_going) {
                return win;
            }
            if search.fewest_pieces < fewest_pieces {
                (fewest_pieces, last_progress) = (search.fewest_pieces, turn);
            }
            let width = widen(search.parents.len(), self.shorter_than - turn).max(self.width);
            if turn - last_progress > patience || !search.select(Self { width, ..self }) {
                break;
            }
        }
        None
    }
}

struct BeamSearch {
    board: SearchBoard,
    /// The positions of the turn before last, from which the links of the last one lead.
    parents: Positions,
    /// For each turn, how each kept position came from one of the turn before.
    trail: Vec<Vec<Link>>,
    candidates: Vec<Candidate>,
    /// Hashes of every position kept. A collision only costs a position; nothing is proved here.
    kept: FxHashSet<u64>,
    fewest_pieces: usize,
}

impl BeamSearch {
    fn new(game: &Game) -> Self {
        let board = SearchBoard::new(game);
        let mut parents = Positions::default();
        parents.push(&board);
        let kept = FxHashSet::from_iter([board.hashes().1]);
        let (trail, candidates) = Default::default();
        Self { board, parents, trail, candidates, kept, fewest_pieces: usize::MAX }
    }

    /// Makes the kept positions and weighs each move from them. Breaks with a win, or if stopped.
    fn expand(
        &mut self,
        beam: Beam,
        turn: usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> ControlFlow<Option<Vec<Move>>> {
        let board = &mut self.board;
        let mut positions = Positions::default();
        let (mut at_parent, mut here) = (Mark::default(), Mark::default());
        let mut loaded = None;
        self.candidates.clear();

        for index in 0..self.trail.last().map_or(1, Vec::len) {
            // Links are in the order of their parents, so that siblings share one load.
            if let Some(link) = self.trail.last().map(|links| links[index]) {
                if loaded.replace(link.parent()) == Some(link.parent()) {
                    board.rewind(&at_parent);
                } else {
                    board.load(self.parents.get(link.parent()));
                    board.mark(&mut at_parent);
                }
                board.play(link.played());
            }
            positions.push(board);
            board.mark(&mut here);
            self.fewest_pieces = self.fewest_pieces.min(board.pieces().len());

            for next in Move::ALL {
                if !keep_going(board.pieces().len()) {
                    return ControlFlow::Break(None);
                }
                let link = Link::new(index, next);
                match board.play(next) {
                    TurnResult::Blocked => continue,
                    TurnResult::Won => return ControlFlow::Break(Some(line(&self.trail, link))),
                    TurnResult::Playing if turn + board.fewest_turns() < beam.shorter_than => {
                        let (likeness, hash) = board.hashes();
                        let rank = u64::from(estimate(board).abs_diff(i32::MIN)) << 32
                            | scramble(hash ^ beam.salt) >> 32;
                        let likeness = (likeness >> 32) as u32;
                        self.candidates.push(Candidate { rank, hash, likeness, link });
                    }
                    TurnResult::Playing | TurnResult::Dead => {}
                }
                board.rewind(&here);
            }
        }
        self.parents = positions;
        ControlFlow::Continue(())
    }

    /// Keeps the best candidates that are new. Returns whether there were any.
    fn select(&mut self, beam: Beam) -> bool {
        // The bytes that a kept position takes until the search ends: a link, and a hash in a set.
        const BYTES_PER_KEPT: usize = 32;
        let each = 3
            * (self.parents.bytes() / self.parents.len()
                + Move::ALL.len() * size_of::<Candidate>());
        let width =
            beam.width.min(beam.memory.saturating_sub(self.kept.len() * BYTES_PER_KEPT) / each);

        let mut alike = vec![0; (8 * width).next_power_of_two()];
        let mut links = Vec::with_capacity(width.min(self.candidates.len()));
        self.candidates.sort_unstable_by_key(|candidate| candidate.rank);
        for candidate in &self.candidates {
            if links.len() == width {
                break;
            }
            let slot = candidate.likeness as usize & (alike.len() - 1);
            if alike[slot] < beam.alike && self.kept.insert(candidate.hash) {
                alike[slot] += 1;
                links.push(candidate.link);
            }
        }
        links.sort_unstable();
        let is_alive = !links.is_empty();
        self.trail.push(links);
        is_alive
    }
}

/// The moves that end with `last`.
fn line(trail: &[Vec<Link>], mut last: Link) -> Vec<Move> {
    let mut moves = vec![last.played()];
    for links in trail.iter().rev() {
        last = links[last.parent()];
        moves.push(last.played());
    }
    moves.reverse();
    moves
}

// The estimate's weights are rounded from an evolution strategy that shortened the beam's wins on
// random 40 × 23 fields with 4 to 16 beasts. The benchmark's fields were not among them.
const CREATURE: i64 = 3000;
/// For each step between the player and a creature, and again for the farthest one.
const DISTANCE: i64 = 20;
const FARTHEST: i64 = 25;
/// Beyond this only the nearest creature draws the player, who would otherwise settle between
/// several that are stuck far apart.
const HORIZON: i32 = 40;
/// For each step that a creature is inside `CROWDED_WITHIN`, where it limits the player's options.
const CROWDING: i64 = 150;
const CROWDED_WITHIN: i32 = 4;
/// For a creature that is near, and has something on two opposite sides.
const HEMMED_IN: i64 = -95;
/// For a train beside the player: one that can crush now, one that would if a beast stepped in
/// front of it, and any other that does not end at a wall.
const SURE_CRUSH: i64 = -2400;
const TRAP: i64 = -75;
const TRAIN: i64 = -50;

/// A guess at how far a position is from a win. Lower is nearer.
fn estimate(board: &SearchBoard) -> i32 {
    let (player, row) = (board.player(), board.row());
    let (player_x, player_y) = board.xy(player);
    // A crush must outweigh the longest walk to the next creature.
    let creature = CREATURE + DISTANCE * i64::from((board.longest_side() - HORIZON).max(0));
    let (mut total, mut nearest, mut farthest) = (0, i32::MAX, 0);
    for cell in board.pieces().iter().map(|piece| piece.cell()) {
        let (x, y) = board.xy(cell);
        let distance = (x - player_x).abs().max((y - player_y).abs());
        (nearest, farthest) = (nearest.min(distance), farthest.max(distance));
        total += creature + DISTANCE * i64::from(distance.min(HORIZON));
        if distance < CROWDED_WITHIN {
            let is_taken = |offset| !board.is_open(cell.wrapping_add_signed(offset));
            let is_hemmed_in = (is_taken(1) & is_taken(-1)) | (is_taken(row) & is_taken(-row));
            total += CROWDING * i64::from(CROWDED_WITHIN - distance)
                + HEMMED_IN * i64::from(is_hemmed_in);
        }
    }
    total += FARTHEST * i64::from(farthest.min(HORIZON));
    total += DISTANCE * i64::from((nearest - HORIZON).max(0));

    for offset in [1, -1, row, -row] {
        let rear = player.wrapping_add_signed(offset);
        let front = board.end_of_train(rear, offset);
        let ahead = board.tile(front);
        if front != rear && !ahead.stops_trains() {
            let behind = board.tile(front.wrapping_add_signed(offset));
            total += if ahead.is_open() {
                if Tile::BEAST.is_pinned_by(behind) { TRAP } else { TRAIN }
            } else if ahead.is_pinned_by(behind) {
                SURE_CRUSH
            } else {
                TRAIN
            };
        }
    }
    total.try_into().unwrap_or(i32::MAX)
}
