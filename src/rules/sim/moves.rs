//! What the player can do with a turn.

use std::fmt::{self, Write};

use super::Direction;

/// What the player does with one turn. It displays as its letter: `U`, `D`, `L`, `R` or `W`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Step or push up.
    Up,
    /// Step or push down.
    Down,
    /// Step or push left.
    Left,
    /// Step or push right.
    Right,
    /// Stand still.
    Wait,
}

impl Move {
    pub(crate) const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Wait];

    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Wait => 'W',
        }
    }

    /// Takes upper or lower case. A table reads long lists faster than a `match`, whose branches
    /// the processor cannot predict.
    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        const BY_LETTER: [Option<Move>; 256] = {
            let (mut table, mut index) = ([None; 256], 0);
            while index < Move::ALL.len() {
                let letter = Move::ALL[index].letter();
                table[letter as usize] = Some(Move::ALL[index]);
                table[letter.to_ascii_lowercase() as usize] = Some(Move::ALL[index]);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }

    pub(crate) const fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Wait => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
