//! The levels that are being edited, the one that is open, and their changes.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use crate::base::text::{count, grouped};
use crate::model::play::{LeftGame, Mode};
use crate::rules::level::{
    Drawing, Level, MAX_LEVELS, MAX_SIDE, Pack, Problem, SHORTEST_SIDE, Sketch,
};
use crate::rules::sim::{Grid, Move, Pos, Status, Tile};

const NEW_SIZE: (u16, u16) = (17, 11);
/// Beyond this the oldest changes can no longer be undone.
const MEMORY_BOUND: usize = 128 << 20;

/// A copy shares its levels, so a change to one of them costs only that one.
pub type Levels = Pack<Rc<Sketch>>;

/// What an operation has to tell the user, if anything.
pub type Remark = Option<String>;

/// A single level is a pack of one. A pack is never empty.
pub struct EditedPack {
    pack: Levels,
    past: VecDeque<UndoStep>,
    future: Vec<UndoStep>,
    /// The place of the open level in the pack.
    index: usize,
    review: Review,
    revision: u64,
}

struct UndoStep {
    /// The levels that undoing, or redoing, this step brings back.
    other: Levels,
    /// The level that was open before the change, and the one after.
    open: (usize, usize),
    /// The bytes that the change added.
    footprint: usize,
}

impl EditedPack {
    pub fn new(pack: Pack<Sketch>) -> Self {
        let review = Review::of(&pack.levels[0]);
        let (past, future) = Default::default();
        Self { pack: pack.map(Rc::new), past, future, index: 0, review, revision: 0 }
    }

    pub fn pack(&self) -> &Levels {
        &self.pack
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// The open level.
    pub fn sketch(&self) -> &Sketch {
        &self.pack().levels[self.index]
    }

    pub fn grid(&self) -> &Grid {
        self.sketch().map.grid()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// A number that grows with every change, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The pack's title, or the name of a single level.
    pub fn name(&self) -> Option<&str> {
        if self.pack().is_one_level() { &self.sketch().name } else { &self.pack().title }.as_deref()
    }

    pub fn playable_level(&self) -> Option<Level> {
        self.sketch().finished().level().filter(|level| !level.board().creatures().is_empty())
    }

    /// Opens the level at `index`, or the last if there are fewer.
    pub fn open(&mut self, index: usize) {
        self.index = index.min(self.pack().levels.len() - 1);
        self.review = Review::of(self.sketch());
    }

    /// Changes the open level. Returns whether that is a change. A stated par cannot be tried on
    /// another map, as a solution can, so it goes with the map that it was stated for.
    pub fn change_to(&mut self, next: Sketch) -> bool {
        let is_same_puzzle = next.map == self.sketch().map && next.hatch == self.sketch().hatch;
        self.replace_with(Sketch { stated_par: next.stated_par.filter(|_| is_same_puzzle), ..next })
    }

    /// Puts another level in place of the open one. Returns whether that is a change.
    pub fn replace_with(&mut self, next: Sketch) -> bool {
        let mut pack = self.pack().clone();
        pack.levels[self.index] = Rc::new(next);
        self.change_pack(pack, self.index)
    }

    /// Replaces every level, and opens the one at `index`. Returns whether that is a change.
    pub(super) fn change_pack(&mut self, next: Levels, index: usize) -> bool {
        if next == self.pack {
            return false;
        }
        let new = next.levels.iter().filter(|level| Rc::strong_count(level) == 1);
        let footprint =
            size_of_val(next.levels.as_slice()) + new.map(|it| it.footprint()).sum::<usize>();
        let other = mem::replace(&mut self.pack, next);
        self.past.push_back(UndoStep { other, open: (self.index, index), footprint });
        self.future.clear();
        let mut total: usize = self.past.iter().map(|change| change.footprint).sum();
        while total > MEMORY_BOUND && self.past.len() > 1 {
            total -= self.past.pop_front().map_or(0, |oldest| oldest.footprint);
        }
        self.after_change(index);
        true
    }

    /// Returns whether there was a change to undo.
    pub fn undo(&mut self) -> bool {
        let Some(mut change) = self.past.pop_back() else { return false };
        mem::swap(&mut self.pack, &mut change.other);
        let (index, _) = change.open;
        self.future.push(change);
        self.after_change(index);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(mut change) = self.future.pop() else { return false };
        mem::swap(&mut self.pack, &mut change.other);
        let (_, index) = change.open;
        self.past.push_back(change);
        self.after_change(index);
        true
    }

    fn after_change(&mut self, index: usize) {
        self.revision += 1;
        self.open(index);
    }

    pub(super) fn redraw(&mut self, map: Drawing) {
        self.change_to(self.sketch().with_map(map));
    }

    pub(super) fn paint(&mut self, cells: impl IntoIterator<Item = Pos>, tile: Tile) -> Remark {
        let mut map = self.sketch().map.clone();
        let painted = cells.into_iter().filter(|&pos| map.paint(pos, tile)).count();
        self.redraw(map);
        (painted == 0).then(|| "The border is always wall. Resize the map to move it.".to_owned())
    }

    /// The inside moves right and down by `shift`.
    pub fn resize(&mut self, size: (u16, u16), shift: (i16, i16)) -> Remark {
        if size.0.min(size.1) < SHORTEST_SIDE || usize::from(size.0.max(size.1)) > MAX_SIDE {
            return Some(format!(
                "A side has from {SHORTEST_SIDE} to {} tiles.",
                grouped(MAX_SIDE)
            ));
        }
        let is_piece = |&(_, tile): &_| !matches!(tile, Tile::Floor | Tile::Wall);
        let before = self.grid().cells().filter(is_piece).count();
        self.redraw(self.sketch().map.resized(size, shift));
        let lost = before - self.grid().cells().filter(is_piece).count();
        (lost > 0).then(|| format!("That cut off {}. It can be undone.", count(lost, "piece")))
    }

    /// Takes the opening, or perhaps a par, from a game on this level.
    pub fn learn_from(&mut self, played: &LeftGame) -> Remark {
        let turns = count(played.moves.len(), "move");
        if played.mode != Mode::Opening {
            let is_par = played.game.status() == Status::Won && self.offer_solution(&played.moves);
            return is_par.then(|| format!("Your win in {turns} is now par."));
        }
        let is_new =
            self.change_to(Sketch { moves: played.moves.clone(), ..self.sketch().clone() });
        Some(match played.moves.len() {
            0 if is_new => "The opening is removed. That can be undone.".to_owned(),
            0 => "The level has no opening.".to_owned(),
            _ => format!("The level now opens by replaying those {turns}."),
        })
    }

    /// Returns whether this win beats par, and so becomes it.
    pub(super) fn offer_solution(&mut self, moves: &[Move]) -> bool {
        self.review.par.is_none_or(|par| moves.len() < par) && self.set_solution(moves)
    }

    pub(super) fn set_solution(&mut self, moves: &[Move]) -> bool {
        self.change_to(self.sketch().clone().with_solution(moves.to_vec()))
    }
}

pub fn empty_room() -> Sketch {
    let (columns, rows) = NEW_SIZE;
    let mut map = Drawing::new(columns, rows);
    map.paint(Pos::new(2, rows / 2), Tile::Player);
    Sketch::bare(map)
}

/// A change to which levels a pack has, to their order, or to its title and author.
#[derive(Debug, Clone)]
pub enum PackChange {
    /// These levels go after the open one, and the first of them opens.
    Add(Vec<Sketch>),
    Remove,
    /// The open level goes this many places later.
    Move(isize),
    Describe {
        title: Option<String>,
        author: Option<String>,
    },
}

impl PackChange {
    pub fn apply(self, edited: &mut EditedPack) -> Remark {
        let (mut pack, mut index) = (edited.pack().clone(), edited.index());
        let (levels, mut remark) = (&mut pack.levels, None);
        match self {
            Self::Add(new) if levels.len() + new.len() > MAX_LEVELS => {
                return Some(format!("A pack holds at most {} levels.", grouped(MAX_LEVELS)));
            }
            Self::Add(new) => {
                index += 1;
                levels.splice(index..index, new.into_iter().map(Rc::new));
            }
            Self::Remove if levels.len() == 1 => return Some("The only level stays.".to_owned()),
            Self::Remove => {
                levels.remove(index);
                remark = Some(format!("Level {} is removed. That can be undone.", index + 1));
            }
            Self::Move(places) => {
                let level = levels.remove(index);
                index = index.saturating_add_signed(places).min(levels.len());
                levels.insert(index, level);
            }
            Self::Describe { title, author } => (pack.title, pack.author) = (title, author),
        }
        // Moving a level past its twin changes nothing, but the selection must still move.
        if !edited.change_pack(pack, index) {
            edited.open(index);
        }
        remark
    }
}

const MAX_PROBLEMS: usize = 100;

/// What is worked out after each change, and not for each frame.
pub struct Review {
    pub problems: Vec<Problem>,
    pub par: Option<usize>,
}

impl Review {
    pub fn of(sketch: &Sketch) -> Self {
        let problems = sketch.problems(MAX_PROBLEMS);
        let has_par =
            !problems.iter().any(|problem| problem.is_fatal) && !sketch.has_stale_solution();
        Self { problems, par: sketch.par().filter(|_| has_par) }
    }

    /// The cells that have a problem.
    pub fn places(&self) -> impl Iterator<Item = Pos> {
        self.problems.iter().filter_map(|problem| problem.at)
    }

    /// The next cell with a problem, or the first one after the last.
    pub fn place_after(&self, pos: Pos) -> Option<Pos> {
        self.places().skip_while(|&place| place != pos).nth(1).or(self.places().next())
    }
}
