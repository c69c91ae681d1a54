//! Random levels: open fields as in the arcade, and small puzzle rooms.

pub mod daily;
mod dealt;
pub mod field;
pub mod room;

use crate::base::text::{Error, count};
use crate::rules::level::Level;
use crate::rules::sim::Tile;
use field::{Difficulty, Recipe};
use room::{Plan, RoomRecipe, WinAnalysis};

/// Random levels of one kind, one after another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Generator {
    /// Whether it deals small rooms, and not fields. A room's seed chooses its size and beasts.
    pub deals_rooms: bool,
    pub recipe: Recipe,
}

impl Generator {
    /// The level's note describes it in words. A field has no par, since the generator's win is
    /// seldom the shortest.
    pub fn deal(self, is_cancelled: &dyn Fn() -> bool) -> Result<Level, Error> {
        let Recipe { difficulty, seed, .. } = self.recipe;
        let level = if self.deals_rooms {
            RoomRecipe { size: None, beasts: None, difficulty, seed }.generate(is_cancelled)?
        } else {
            self.recipe.generate(is_cancelled)?
        };
        let note = self.describe(&level);
        Ok(if self.deals_rooms { level } else { level.without_help() }.with_note(note))
    }

    fn describe(self, level: &Level) -> String {
        let (grid, solution) = (level.board().grid(), level.solution().unwrap_or_default());
        let (difficulty, par) = (self.recipe.difficulty, count(solution.len(), "move"));
        let article = if difficulty == Difficulty::Easy { "An" } else { "A" };
        let (noun, win) = if self.deals_rooms {
            (
                "room",
                format!(
                    "The shortest win takes {par}. {}",
                    WinAnalysis::new(&Plan::of(&level.start()), solution).note()
                ),
            )
        } else {
            ("field", format!("It can be won in {par}."))
        };
        format!(
            "{article} {difficulty} {noun} of {} × {}, with {} and {}. {win}",
            grid.width(),
            grid.height(),
            count(level.board().creatures().len(), "beast"),
            count(grid.places_of(Tile::Block).count(), "block")
        )
    }

    /// The next of the same kind. Friends who start from one seed get the same series.
    pub fn next(self) -> Self {
        Self { recipe: Recipe { seed: self.recipe.seed.wrapping_add(1), ..self.recipe }, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Move;
    use crate::testing::ambush;

    #[test]
    fn a_field_and_a_room_are_described_in_words() {
        let recipe = Recipe {
            size: "5x5".parse().unwrap(),
            beasts: 1,
            difficulty: Difficulty::Hard,
            seed: 0,
        };
        assert_eq!(
            Generator { deals_rooms: false, recipe }
                .describe(&ambush("").with_solution(vec![Move::Up; 3])),
            "A hard field of 5 × 5, with 1 beast and 1 block. It can be won in 3 moves."
        );
        let recipe = Recipe { difficulty: Difficulty::Easy, ..recipe };
        assert_eq!(
            Generator { deals_rooms: true, recipe }.describe(&Level::builtin("bookends").unwrap()),
            "An easy room of 7 × 7, with 2 beasts and 4 blocks. The shortest win takes 6 moves. \
         Trading places: the last beast falls where you began. \
         For par, let the first chance go by."
        );
    }
}
