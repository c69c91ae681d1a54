//! What a cell can hold.

use strum::{EnumCount, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumCount)]
pub enum Tile {
    Floor,
    Wall,
    /// A wall that destroys a block pushed into it, and kills a player who walks into it.
    Explosive,
    Block,
    Player,
    Creature(Kind),
}

/// A kind of creature.
///
/// All that differs between kinds is asked of this type. Each answer is a match that names every
/// kind, so a new kind does not compile until it has answered them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
pub enum Kind {
    Beast,
    Super,
    Egg,
    Hatched,
}

impl Tile {
    pub const BEAST: Self = Self::Creature(Kind::Beast);

    /// Every tile, in the order of the editor's palette: the basic ones first, and floor last.
    pub const ALL: [Self; Self::COUNT - 1 + Kind::ALL.len()] = {
        let mut all = [Self::Floor; _];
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

    /// Whether a block pushed into this tile crushes it, given what stands behind it.
    pub const fn is_pinned_by(self, behind: Self) -> bool {
        match self {
            Self::Player | Self::Creature(Kind::Beast | Kind::Egg) => {
                matches!(behind, Self::Wall | Self::Explosive | Self::Block)
            }
            Self::Creature(Kind::Super) => matches!(behind, Self::Wall | Self::Explosive),
            Self::Creature(Kind::Hatched) => !matches!(behind, Self::Floor),
            Self::Floor | Self::Wall | Self::Explosive | Self::Block => false,
        }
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
