//! Random levels that are known to be winnable.
//!
//! A recipe must give the same level on every machine, so the search here runs on one thread and
//! is bounded by work, not by time. Raise `VERSION` with any change that alters a level, in this
//! file or in the beam search and its estimate.

use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use crate::base::chance::{Chance, Purpose};
use crate::base::text::{BadValue, Error, Impossible, count, grouped};
use crate::rules::level::{Level, parse_size};
use crate::rules::sim::{Board, Game, Grid, Move, Pos, Status, Tile};
use crate::search::solver::Beam;

const VERSION: u32 = 1;
const SHORTEST_SIDE: u16 = 5;
/// Inner cells for each beast at the least, and for each inner wall.
const CELLS_PER_BEAST: usize = 8;
const CELLS_PER_WALL: usize = 80;
/// Winnable fields that are compared to choose one by its difficulty.
const SHORTLIST: usize = 3;

/// The limit for one recipe, counted in creatures moved or weighed. It takes some seconds.
const WORK: usize = 300_000_000;
const WORK_PER_ATTEMPT: usize = 10_000;
/// A beam's width times its creatures times its turns, so that large fields are searched narrowly.
const BEAM_WORK: usize = 3_000_000;
const WIDEST_BEAM: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = no_such_difficulty)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    pub size: Size,
    pub beasts: usize,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Size {
    pub const CLASSIC: Self = Self { columns: Grid::CLASSIC.0, rows: Grid::CLASSIC.1 };

    pub fn most_beasts(self) -> usize {
        self.inside() / CELLS_PER_BEAST
    }

    fn inside(self) -> usize {
        usize::from(self.columns - 2) * usize::from(self.rows - 2)
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// More blocks make a field easier, since they both crush beasts and keep them off.
    fn blocks_in_100(self) -> usize {
        match self {
            Self::Easy => 34,
            Self::Normal => 29,
            Self::Hard => 20,
        }
    }
}

fn no_such_difficulty(_: &str) -> String {
    "give easy, normal or hard".to_owned()
}

impl Recipe {
    pub fn generate(self, is_cancelled: &dyn Fn() -> bool) -> Result<Level, Error> {
        let (size, beasts) = (self.size, count(self.beasts, "beast"));
        let most = size.most_beasts();
        if !(1..=most).contains(&self.beasts) {
            let what = format!("a map of {size} cannot hold {beasts}");
            let remedy = format!("ask for at most {}, or for a larger size", grouped(most));
            return Err(BadValue.error(what, remedy));
        }
        let mut chance = Chance::new(self.seed, Purpose::Field);
        let mut work_left = WORK;
        let mut shortlist = Vec::new();
        while shortlist.len() < SHORTLIST && work_left > 0 && !is_cancelled() {
            work_left = work_left.saturating_sub(WORK_PER_ATTEMPT + 4 * self.size.inside());
            let Ok(board) = Board::for_players(self.scatter(&mut chance), 1) else { continue };
            let level = Level::generated(board, format!("Random {}", self.seed), self.note());
            let mut keep_going = |work: usize| {
                work_left = work_left.saturating_sub(work + 4);
                work_left > 0 && !is_cancelled()
            };
            let solution = self.beam().search(&level.start(), &mut |_, _| 0, &mut keep_going);
            let solution = solution.filter(|moves| !is_dull(&level.start(), moves));
            shortlist.extend(solution.map(|moves| level.with_solution(moves)));
        }

        shortlist.sort_by_key(Level::par);
        let place = match self.difficulty {
            Difficulty::Easy => 0,
            Difficulty::Normal => shortlist.len() / 2,
            Difficulty::Hard => shortlist.len().saturating_sub(1),
        };
        let what = format!("no winnable level of {size} with {beasts} was found");
        let remedy = "try fewer beasts, another size or another seed";
        shortlist.into_iter().nth(place).ok_or_else(|| Impossible.error(what, remedy))
    }

    fn note(self) -> String {
        let Self { size, beasts, difficulty, seed } = self;
        format!(
            "Made by generator {VERSION}: beast generate --seed {seed} --size {size} \
             --beasts {beasts} --difficulty {difficulty}"
        )
    }

    fn beam(self) -> Beam {
        let turns = usize::from(self.size.columns + self.size.rows) + 3 * self.beasts;
        let width = (BEAM_WORK / turns / (self.beasts + 4)).clamp(20, WIDEST_BEAM);
        // A seed must keep its field, so this beam is not tuned along with those of the solver.
        Beam { width, alike: 2, shorter_than: usize::MAX, salt: 0, memory: 512 << 20 }
    }

    fn scatter(self, chance: &mut Chance) -> Grid {
        let mut grid = Grid::walled(self.size.columns, self.size.rows);
        let mut free: Vec<_> = grid.places_of(Tile::Floor).collect();
        chance.shuffle(&mut free);

        // Beasts start three cells from the player or more, as far as the map allows.
        let player = free[0];
        grid.set(player, Tile::Player);
        let (far, near): (Vec<Pos>, Vec<Pos>) =
            free[1..].iter().partition(|pos| pos.distance_squared(player) >= 9);
        far.into_iter().chain(near).take(self.beasts).for_each(|pos| grid.set(pos, Tile::BEAST));

        free.retain(|&pos| grid.get(pos) == Tile::Floor);
        let inside = self.size.inside();
        let walls = inside.div_ceil(CELLS_PER_WALL) - usize::from(inside < CELLS_PER_WALL);
        let blocks = (inside * self.difficulty.blocks_in_100()).div_ceil(100);
        let scenery = repeat_n(Tile::Wall, walls).chain(repeat_n(Tile::Block, blocks));
        free.into_iter().zip(scenery).for_each(|(pos, tile)| grid.set(pos, tile));
        grid
    }
}

/// Whether a level is won in a few moves, by steps in one direction only, or by holding one key,
/// with or without waiting first.
fn is_dull(start: &Game, solution: &[Move]) -> bool {
    const FEWEST_MOVES: usize = 3;
    const LONGEST_WAIT: usize = 8;
    let steps = &Move::ALL[..4];
    let wins_by_holding = |waits: usize, held: Move| {
        let mut game = start.clone();
        game.play_all(&vec![Move::Wait; waits]);
        game.play_all(&vec![held; 2 * solution.len() + 40]) == Status::Won
    };
    solution.len() < FEWEST_MOVES
        || steps.iter().filter(|step| solution.contains(step)).count() < 2
        || (0..=LONGEST_WAIT).any(|waits| steps.iter().any(|&held| wins_by_holding(waits, held)))
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_size(text, SHORTEST_SIDE).map(|(columns, rows)| Self { columns, rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recipe(size: &str, beasts: usize, difficulty: Difficulty, seed: u64) -> Recipe {
        Recipe { size: size.parse().unwrap(), beasts, difficulty, seed }
    }

    #[test]
    fn a_generated_level_is_as_asked_and_is_won_by_its_solution_but_by_no_held_key() {
        for (seed, difficulty) in (0..6).zip(Difficulty::ALL.into_iter().cycle()) {
            for (size, beasts) in [("5x5", 1), ("9x7", 2)] {
                let level = recipe(size, beasts, difficulty, seed).generate(&|| false).unwrap();
                let level: Level = level.to_toml().parse().unwrap();
                let grid = level.board().grid();
                assert_eq!(
                    (format!("{}x{}", grid.width(), grid.height()), level.start().beasts()),
                    (size.to_owned(), beasts)
                );
                assert_eq!(level.start().play_all(level.solution().unwrap()), Status::Won);
                assert!(
                    Move::ALL
                        .iter()
                        .all(|&held| level.start().play_all(&[held; 200]) != Status::Won)
                );
            }
        }
    }

    /// If this fails, raise the generator's version as well.
    #[test]
    fn a_recipe_gives_the_same_level_within_a_version() {
        insta::assert_snapshot!(
            recipe("13x9", 3, Difficulty::Normal, 1984).generate(&|| false).unwrap().to_toml()
        );
    }

    #[test]
    fn an_impossible_recipe_is_refused() {
        let error = recipe("5x5", 50, Difficulty::Easy, 0).generate(&|| false).unwrap_err();
        assert_eq!(error.what(), "a map of 5x5 cannot hold 50 beasts");
    }
}
