//! What a cell can hold.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    Wall,
    /// A wall that destroys a block pushed into it, and kills a player who walks into it.
    Explosive,
    Block,
    Player,
    Creature(Kind),
}

/// A kind of creature. What sets one kind apart from another is asked of this type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Beast,
    Super,
    /// It neither moves nor harms, until it hatches.
    Egg,
    /// It pushes trains.
    Hatched,
}

impl Tile {
    pub const BEAST: Self = Self::Creature(Kind::Beast);
    pub const ALL: [Self; 9] = [
        Self::Wall,
        Self::Block,
        Self::BEAST,
        Self::Player,
        Self::Creature(Kind::Super),
        Self::Creature(Kind::Egg),
        Self::Creature(Kind::Hatched),
        Self::Explosive,
        Self::Floor,
    ];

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
    pub const fn moves(self) -> bool {
        !matches!(self, Self::Egg)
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
