use core::fmt;

/// A cell's number. Cells are numbered from 0, row by row (in a circle, ring by ring).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Cell(pub(crate) u32);

impl Cell {
    /// The cell with this number.
    #[inline]
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The cell at an index into a list that has an item per cell.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// The cell's number.
    #[inline]
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The cell's number, for indexing a list that has an item per cell.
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
