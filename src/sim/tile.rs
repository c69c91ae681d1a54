//! What a cell can hold.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Block,
    Player,
    Creature(Kind),
}

/// A kind of creature. What sets one kind apart from another is asked of this type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Beast,
}

impl Tile {
    pub const BEAST: Self = Self::Creature(Kind::Beast);
    pub const ALL: [Self; 5] = [Self::Wall, Self::Block, Self::BEAST, Self::Player, Self::Floor];

    /// The character that stands for this tile in files and in printed maps.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Block => '~',
            Self::Player => 'O',
            Self::Creature(Kind::Beast) => 'H',
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Block => "block",
            Self::Player => "player",
            Self::Creature(Kind::Beast) => "beast",
        }
    }
}

impl Kind {
    pub const fn points(self) -> u32 {
        match self {
            Self::Beast => 2,
        }
    }

    /// Whether a block pushed into this creature crushes it, given what stands behind it.
    pub const fn is_pinned_by(self, behind: Tile) -> bool {
        match self {
            Self::Beast => matches!(behind, Tile::Wall | Tile::Block),
        }
    }
}
