//! Playing crease: the open puzzle, advice on it, the record, and storing them.

use std::sync::Arc;
use std::time::Duration;

use crate::base::chance::fresh_seed;
use crate::model::job::{Job, JobAnswer, JobRequest, Jobs};
use crate::model::store::{Store, StoredCrease};
use crate::rules::crease::{Deal, Finish, Fold, Puzzle, Record, Solution, Strip};

pub struct CreaseGame {
    puzzle: Puzzle,
    /// The puzzles that were left unfinished, the latest last.
    earlier: Vec<Puzzle>,
    /// The stored puzzles that this game last read or wrote. It may replace no others.
    known: Vec<Puzzle>,
    record: Record,
    /// The best line from the start.
    goal: BestFolds,
    /// The best line from further on, for a player who has left `goal`.
    detour: Option<BestFolds>,
    is_stored: bool,
    jobs: Arc<dyn Jobs>,
}

impl CreaseGame {
    /// Opens the puzzle that was left, unless another deal is `wanted`.
    pub fn open(wanted: Option<Deal>, store: &Store, jobs: Arc<dyn Jobs>) -> Self {
        let stored = store.crease().unwrap_or_else(|error| {
            store.report(format!("Your crease record is not open: {}", error.one_line()));
            None
        });
        let known = stored.as_ref().map(StoredCrease::puzzles).unwrap_or_default();
        let record = stored.map(|stored| stored.record).unwrap_or_default();
        let mut earlier = known.clone();
        let left = earlier.iter().rposition(|puzzle| wanted.is_none() || puzzle.deal() == wanted);
        let puzzle = match left {
            Some(place) => earlier.remove(place),
            None => Puzzle::dealt(wanted.unwrap_or_else(|| next_deal(&record))),
        };
        earlier.retain(Puzzle::is_under_way);
        let goal = goal(&puzzle, &*jobs);
        Self { puzzle, earlier, known, record, goal, detour: None, is_stored: true, jobs }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The best line from the start, once it is known.
    pub fn goal(&self) -> Option<&Solution> {
        self.goal.search.get()
    }

    pub fn deal(&mut self) {
        self.begin(Puzzle::dealt(next_deal(&self.record)));
    }

    pub fn enter(&mut self, strip: Strip) {
        self.begin(Puzzle::typed(strip));
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes up the puzzle that was left last, if any was. The open one goes behind the others,
    /// so that doing this again reaches each in turn.
    pub fn go_back(&mut self) {
        if let Some(puzzle) = self.earlier.pop() {
            let left = Some(self.replace(puzzle)).filter(|left| left.reward().is_none());
            self.earlier.splice(..0, left);
        }
    }

    pub fn fold(&mut self, fold: Fold) {
        if !self.puzzle.fold(fold) {
            return;
        }
        self.is_stored = false;
        if let Some((deal, reward)) = self.puzzle.deal().zip(self.puzzle.reward()) {
            let is_best = self.goal().is_some_and(|goal| goal.value() == reward);
            let is_starred = is_best && !self.puzzle.was_helped;
            self.record.add(deal, if is_starred { Finish::Starred } else { Finish::Folded });
        }
    }

    pub fn undo(&mut self) -> Option<Fold> {
        self.puzzle.undo().inspect(|_| self.is_stored = false)
    }

    pub fn restart(&mut self) {
        self.puzzle.restart();
        self.is_stored = false;
    }

    /// Starts a search for the best fold from here, unless one applies already.
    pub fn search_hint(&mut self) {
        if self.advice().is_none() {
            let (strip, folds) = (self.puzzle.strip(), self.puzzle.folds());
            self.detour = Some(BestFolds::search_from(strip, &folds, &*self.jobs));
        }
    }

    pub fn cancel_search(&mut self) {
        self.detour.take_if(|advice| advice.search.get().is_none());
    }

    /// The best fold from here and the line that it is part of, once they are known.
    pub fn hint(&self) -> Option<(Fold, &Solution)> {
        self.advice()?.next(&self.puzzle.folds())
    }

    /// The player has been shown a hint or the best line, so this deal earns no star from now on.
    pub fn note_help(&mut self) {
        self.is_stored &= std::mem::replace(&mut self.puzzle.was_helped, true);
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn store(&mut self, store: &Store) {
        let (puzzle, earlier) = (self.puzzle.clone(), self.earlier.clone());
        let game = StoredCrease { puzzle, earlier, record: self.record.clone() };
        let written = store.store_crease(&game, &self.known);
        self.is_stored = store.report_failure("This puzzle", written).is_some();
        if self.is_stored {
            self.known = game.puzzles();
        }
    }

    fn begin(&mut self, puzzle: Puzzle) {
        let left = Some(self.replace(puzzle)).filter(Puzzle::is_under_way);
        self.earlier.extend(left);
    }

    /// Returns the puzzle that was open.
    fn replace(&mut self, puzzle: Puzzle) -> Puzzle {
        (self.goal, self.detour, self.is_stored) = (goal(&puzzle, &*self.jobs), None, false);
        std::mem::replace(&mut self.puzzle, puzzle)
    }

    /// The advice that the player's folds have followed, if any.
    fn advice(&self) -> Option<&BestFolds> {
        let folds = self.puzzle.folds();
        [&self.goal].into_iter().chain(&self.detour).find(|advice| advice.applies_to(&folds))
    }
}

fn next_deal(record: &Record) -> Deal {
    Deal { length: record.next_length(), seed: fresh_seed() }
}

/// A deal's best is found at once, so that its last fold can be judged for the record.
fn goal(puzzle: &Puzzle, jobs: &dyn Jobs) -> BestFolds {
    match puzzle.deal() {
        Some(_) => BestFolds {
            after: Vec::new(),
            search: Job::done(puzzle.start().solve_until(&mut || false)),
        },
        None => BestFolds::search_from(puzzle.start(), &[], jobs),
    }
}

const SEARCH_TIME: Duration = Duration::from_secs(10);
/// This many strips are explored before a job starts, which solves a short strip with no wait.
const QUICK_STRIPS: usize = 100;

/// The best way on from some point of a puzzle, found without holding up the screen.
struct BestFolds {
    /// The folds that led to the strip that was searched.
    after: Vec<Fold>,
    search: Job<Solution>,
}

impl BestFolds {
    fn search_from(strip: &Strip, after: &[Fold], jobs: &dyn Jobs) -> Self {
        let mut looks = 0..QUICK_STRIPS;
        let quick = strip.solve_until(&mut || looks.next().is_none());
        let search = if quick.is_proved() {
            Job::done(quick)
        } else {
            let request = JobRequest::Crease { strip: strip.clone(), time: SEARCH_TIME };
            Job::start(jobs, request, JobAnswer::try_as_crease)
        };
        Self { after: after.to_vec(), search }
    }

    /// Whether this is, or will be, advice for a player who has made these folds.
    fn applies_to(&self, made: &[Fold]) -> bool {
        let line = self.search.get().map_or(&[][..], Solution::folds);
        made.strip_prefix(self.after.as_slice()).is_some_and(|since| line.starts_with(since))
    }

    /// The next fold, for a player who has followed the line.
    fn next(&self, made: &[Fold]) -> Option<(Fold, &Solution)> {
        let solution = self.search.get().filter(|_| self.applies_to(made))?;
        Some((*solution.folds().get(made.len() - self.after.len())?, solution))
    }
}
