//! The blocks and walls of each row and column, as bits.

/// Some cells of a line, a bit each.
pub type Cells = u64;

/// The most cells in a line, and the most lines.
pub const LONGEST: i32 = Cells::BITS as i32;

/// What a push goes along.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// Turns a column and a row into a place along a line, and the number of that line.
    pub fn place<T>(self, (x, y): (T, T)) -> (T, T) {
        match self {
            Self::Rows => (x, y),
            Self::Columns => (y, x),
        }
    }
}

/// Which way a push goes along its line. Forward is right or down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Forward,
    Backward,
}

impl Sense {
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    /// The cells past the one at `place`.
    pub fn past(self, place: i32) -> Cells {
        match self {
            Self::Forward => !1 << place,
            Self::Backward => !(Cells::MAX << place),
        }
    }

    /// The cells just before these.
    pub fn before(self, cells: Cells) -> Cells {
        match self {
            Self::Forward => cells >> 1,
            Self::Backward => cells << 1,
        }
    }

    /// The places of the first and the last of these cells. There must be some.
    pub fn ends(self, cells: Cells) -> (i32, i32) {
        let (lowest, highest) = (cells.trailing_zeros() as i32, cells.ilog2() as i32);
        match self {
            Self::Forward => (lowest, highest),
            Self::Backward => (highest, lowest),
        }
    }

    /// The same cells of a line that is turned round, if need be, to make this sense forward.
    pub fn turn_cells(self, cells: Cells) -> Cells {
        match self {
            Self::Forward => cells,
            Self::Backward => cells.reverse_bits(),
        }
    }

    /// The same for one place.
    pub fn turn_place(self, place: i32) -> i32 {
        match self {
            Self::Forward => place,
            Self::Backward => LONGEST - 1 - place,
        }
    }

    /// How far on it is from one place to another.
    pub fn distance(self, from: i32, to: i32) -> i32 {
        match self {
            Self::Forward => to - from,
            Self::Backward => from - to,
        }
    }
}

/// All the rows of a map, or all its columns.
pub struct Lines {
    pub blocks: [Cells; LONGEST as usize],
    /// Explosive or not.
    pub walls: [Cells; LONGEST as usize],
}

/// The cells of a line that are at most `distance` from the one at `middle`.
#[inline]
pub fn cells_within(distance: i32, middle: i32) -> Cells {
    if distance < 0 {
        return 0;
    }
    let (first, last) = ((middle - distance).max(0), (middle + distance).min(LONGEST - 1));
    Cells::MAX << first & Cells::MAX >> (LONGEST - 1 - last)
}
