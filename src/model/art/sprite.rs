//! What is drawn on each cell of a map.

use strum::VariantNames;

use crate::rules::sim::{Direction, Game, Grid, Kind, Pos, Tile};

/// Eggs look ripe for this many turns before they hatch.
const RIPE_TURNS: usize = 10;

/// Its name is its key in a theme and in the sprite sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sprite {
    Floor,
    /// Every other cell of floor, as on a chessboard.
    OddFloor,
    Wall,
    /// A wall with only walls around it.
    BuriedWall,
    Block,
    Beast,
    RestingBeast,
    SuperBeast,
    RestingSuperBeast,
    Egg,
    /// An egg that is about to hatch.
    RipeEgg,
    Hatched,
    RestingHatched,
    Explosive,
    Player,
    SecondPlayer,
    /// The sender of a challenge, in a race.
    Ghost,
    Dead,
    Burst,
    Spark,
    Star,
    Fatal,
}

/// How the creatures look just now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Pose {
    pub is_resting: bool,
    pub has_ripe_eggs: bool,
}

impl Pose {
    pub fn of(game: &Game) -> Self {
        Self {
            is_resting: !game.beasts_move_next() && !game.is_over(),
            has_ripe_eggs: game.hatches_in().is_some_and(|turns| turns <= RIPE_TURNS),
        }
    }
}

impl Sprite {
    pub const COUNT: usize = Self::VARIANTS.len();
    /// Pairs of a sprite and a variation on it. A theme need not tell them apart.
    pub const VARIATIONS: [(Self, Self); 5] = [
        (Self::Floor, Self::OddFloor),
        (Self::Wall, Self::BuriedWall),
        (Self::Beast, Self::RestingBeast),
        (Self::SuperBeast, Self::RestingSuperBeast),
        (Self::Hatched, Self::RestingHatched),
    ];

    pub fn at(grid: &Grid, pos: Pos, pose: Pose) -> Self {
        let is_wall = |way: &Direction| grid.get(pos.toward(*way)) == Tile::Wall;
        match grid.get(pos) {
            Tile::Floor => Self::floor_at(pos),
            Tile::Wall if Direction::ALL.iter().all(is_wall) => Self::BuriedWall,
            tile => Self::of(tile, pose),
        }
    }

    pub fn floor_at(pos: Pos) -> Self {
        if (pos.x ^ pos.y) & 1 == 0 { Self::Floor } else { Self::OddFloor }
    }

    pub fn of(tile: Tile, pose: Pose) -> Self {
        let pick = |is_other, usual, other| if is_other { other } else { usual };
        match tile {
            Tile::Floor => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Block => Self::Block,
            Tile::Player => Self::Player,
            Tile::Explosive => Self::Explosive,
            Tile::Creature(Kind::Beast) => pick(pose.is_resting, Self::Beast, Self::RestingBeast),
            Tile::Creature(Kind::Super) => {
                pick(pose.is_resting, Self::SuperBeast, Self::RestingSuperBeast)
            }
            Tile::Creature(Kind::Hatched) => {
                pick(pose.is_resting, Self::Hatched, Self::RestingHatched)
            }
            Tile::Creature(Kind::Egg) => pick(pose.has_ripe_eggs, Self::Egg, Self::RipeEgg),
        }
    }

    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::OddFloor)
    }
}

impl From<Tile> for Sprite {
    fn from(tile: Tile) -> Self {
        Self::of(tile, Pose::default())
    }
}
