//! Cells and the directions between them.

use strum::VariantArray;

/// A cell, counted from zero at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    pub x: u16,
    pub y: u16,
}

impl Pos {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The neighbouring cell. Past the top or the left it wraps to a cell outside every grid.
    #[inline]
    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    pub const fn away_from(self, direction: Direction) -> Self {
        self.toward(direction.opposite())
    }

    /// The steps that it takes to get there over open floor, diagonals included.
    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub fn distance_squared(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.y.abs_diff(other.y)).pow(2)
    }
}

/// In the order in which a beast breaks a tie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    UpLeft,
    Left,
    Up,
    UpRight,
    Right,
    DownLeft,
    DownRight,
    Down,
}

impl Direction {
    pub const ALL: [Self; 8] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn arrow(self) -> char {
        match self {
            Self::UpLeft => '↖',
            Self::Left => '←',
            Self::Up => '↑',
            Self::UpRight => '↗',
            Self::Right => '→',
            Self::DownLeft => '↙',
            Self::DownRight => '↘',
            Self::Down => '↓',
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::UpLeft => Self::DownRight,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::UpRight => Self::DownLeft,
            Self::Right => Self::Left,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
            Self::Down => Self::Up,
        }
    }

    pub const fn is_straight(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    #[inline]
    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::UpRight => (1, -1),
            Self::Right => (1, 0),
            Self::DownLeft => (-1, 1),
            Self::DownRight => (1, 1),
            Self::Down => (0, 1),
        }
    }
}
