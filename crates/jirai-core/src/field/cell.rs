use core::fmt;

/// A cell's number: row × width + column, all from 0.
///
/// Cells outside a board's shape keep their numbers. [`Board`](crate::Board) converts to and from
/// rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Cell(u32);

impl Cell {
    /// The cell with this number.
    #[inline]
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The cell's number.
    #[inline]
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The cell's number, for indexing a list that has an item for every cell.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
