//! What a cell can hold.

use strum::{EnumCount, VariantArray};

/// What a cell holds.
///
/// The board, the arcade and the solver ask a tile what it does, and never which it is. Each answer
/// is a match that names every tile, so a new tile does not compile until it has answered them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumCount)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    // With this variant first, a match on a tile compiles to fewer instructions.
    Creature(Kind),
    Floor,
    Wall,
    /// A wall that destroys a block pushed into it, and kills a player who walks into it.
    Explosive,
    Block,
    Player,
}

/// A kind of creature.
///
/// All that differs between kinds is asked of this type. Each answer is a match that names every
/// kind, so a new kind does not compile until it has answered them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    Beast,
    Super,
    Egg,
    Hatched,
}

/// Who stands in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    Nobody,
    Player,
    Creature(Kind),
}

/// How firmly a tile holds someone whom a block presses against it, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Firmness {
    None,
    Body,
    Block,
    Wall,
}

impl Tile {
    pub const BEAST: Self = Self::Creature(Kind::Beast);

    /// Every tile, in the order of the editor's palette: the basic ones first, and floor last.
    pub const ALL: [Self; Self::COUNT - 1 + Kind::ALL.len()] = {
        let mut all = [Self::Floor; Self::COUNT - 1 + Kind::ALL.len()];
        (all[0], all[1], all[2], all[3]) = (Self::Wall, Self::Block, Self::BEAST, Self::Player);
        let (mut filled, mut kind) = (4, 0);
        while kind < Kind::ALL.len() {
            if kind != Kind::Beast as usize {
                all[filled] = Self::Creature(Kind::ALL[kind]);
                filled += 1;
            }
            kind += 1;
        }
        (all[filled], all[filled + 1]) = (Self::Explosive, Self::Floor);
        assert!(filled + 2 == all.len(), "a new tile needs a place in this list");
        all
    };

    /// The character that stands for this tile in files and in printed maps.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Explosive => '*',
            Self::Block => '~',
            Self::Player => 'O',
            Self::Creature(Kind::Beast) => 'H',
            Self::Creature(Kind::Super) => 'S',
            Self::Creature(Kind::Egg) => 'E',
            Self::Creature(Kind::Hatched) => 'X',
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Explosive => "explosive wall",
            Self::Block => "block",
            Self::Player => "player",
            Self::Creature(Kind::Beast) => "beast",
            Self::Creature(Kind::Super) => "super-beast",
            Self::Creature(Kind::Egg) => "egg",
            Self::Creature(Kind::Hatched) => "hatched beast",
        }
    }

    /// Whether a player, a creature or a block can move in. What they leave behind is floor.
    pub const fn is_open(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Explosive | Self::Block | Self::Player | Self::Creature(_) => false,
        }
    }

    /// Whether it can be pushed and pulled, and so be part of a train. What arrives is a block.
    pub const fn is_pushable(self) -> bool {
        match self {
            Self::Block => true,
            Self::Floor | Self::Wall | Self::Explosive | Self::Player | Self::Creature(_) => false,
        }
    }

    /// Whether a player who steps into it dies.
    pub const fn is_deadly(self) -> bool {
        match self {
            Self::Explosive => true,
            Self::Creature(kind) => kind.is_deadly(),
            Self::Floor | Self::Wall | Self::Block | Self::Player => false,
        }
    }

    /// Whether a block that is pushed into it is destroyed, while the tile stays.
    pub const fn destroys_blocks(self) -> bool {
        match self {
            Self::Explosive => true,
            Self::Floor | Self::Wall | Self::Block | Self::Player | Self::Creature(_) => false,
        }
    }

    /// Whether the border of a map may be made of it.
    pub const fn can_be_border(self) -> bool {
        match self {
            Self::Wall => true,
            Self::Floor | Self::Explosive | Self::Block | Self::Player | Self::Creature(_) => false,
        }
    }

    pub const fn occupant(self) -> Occupant {
        match self {
            Self::Player => Occupant::Player,
            Self::Creature(kind) => Occupant::Creature(kind),
            Self::Floor | Self::Wall | Self::Explosive | Self::Block => Occupant::Nobody,
        }
    }

    pub const fn firmness(self) -> Firmness {
        match self {
            Self::Floor => Firmness::None,
            Self::Player | Self::Creature(_) => Firmness::Body,
            Self::Block => Firmness::Block,
            Self::Wall | Self::Explosive => Firmness::Wall,
        }
    }

    // The rest follow from the answers above.

    pub const fn is_player(self) -> bool {
        matches!(self.occupant(), Occupant::Player)
    }

    pub const fn creature(self) -> Option<Kind> {
        match self.occupant() {
            Occupant::Creature(kind) => Some(kind),
            Occupant::Nobody | Occupant::Player => None,
        }
    }

    /// Whether a train that ends here cannot move, whatever stands behind.
    pub fn stops_trains(self) -> bool {
        self.occupant() == Occupant::Nobody
            && !(self.is_open() || self.is_pushable() || self.destroys_blocks())
    }

    /// Whether a block pushed into this tile crushes it, given what stands behind it.
    pub const fn is_pinned_by(self, behind: Self) -> bool {
        let needed = match self.occupant() {
            Occupant::Nobody => return false,
            Occupant::Player => Firmness::Block,
            Occupant::Creature(kind) => kind.crushed_against(),
        };
        behind.firmness() as u8 >= needed as u8
    }
}

impl Kind {
    /// In the order of declaration, so `kind as usize` is a kind's index here.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn moves(self) -> bool {
        match self {
            Self::Beast | Self::Super | Self::Hatched => true,
            Self::Egg => false,
        }
    }

    /// Whether it can push a train, as the player does.
    pub const fn pushes(self) -> bool {
        match self {
            Self::Hatched => true,
            Self::Beast | Self::Super | Self::Egg => false,
        }
    }

    /// Whether a player who steps into it dies. If not, it stops the step as a wall does.
    pub const fn is_deadly(self) -> bool {
        match self {
            Self::Beast | Self::Super | Self::Hatched => true,
            Self::Egg => false,
        }
    }

    /// The least that must stand behind it for a block to crush it.
    pub const fn crushed_against(self) -> Firmness {
        match self {
            Self::Hatched => Firmness::Body,
            Self::Beast | Self::Egg => Firmness::Block,
            Self::Super => Firmness::Wall,
        }
    }

    /// Whether it may leave an egg behind in the arcade.
    pub const fn lays_eggs(self) -> bool {
        match self {
            Self::Hatched => true,
            Self::Beast | Self::Super | Self::Egg => false,
        }
    }

    /// What it becomes when the eggs hatch, if it is an egg.
    pub const fn hatches_into(self) -> Option<Self> {
        match self {
            Self::Egg => Some(Self::Hatched),
            Self::Beast | Self::Super | Self::Hatched => None,
        }
    }

    pub const fn hatches(self) -> bool {
        self.hatches_into().is_some()
    }

    pub const fn points(self) -> u32 {
        match self {
            Self::Beast => 2,
            Self::Egg => 4,
            Self::Super => 6,
            Self::Hatched => 8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A cell holds one tile, and a move writes floor and blocks. A tile that fails this needs the
    /// board and the solver to learn how to keep it.
    #[test]
    fn the_answers_of_each_tile_are_ones_that_the_board_can_follow() {
        let answers = |tile: Tile| {
            let flags = [Tile::is_open, Tile::is_pushable, Tile::is_deadly, Tile::destroys_blocks];
            (flags.map(|ask| ask(tile)), tile.occupant(), tile.firmness())
        };
        for tile in Tile::ALL {
            assert!(!tile.is_open() || answers(tile) == answers(Tile::Floor), "{tile:?}");
            assert!(!tile.is_pushable() || answers(tile) == answers(Tile::Block), "{tile:?}");
            assert!(!tile.can_be_border() || tile.stops_trains(), "{tile:?}");
        }
    }
}
