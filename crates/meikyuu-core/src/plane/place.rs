use core::fmt;

/// Where a cell lies among rows and columns. In a circle the row is the ring, and the column is the
/// index in that ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// Counted from 0, at the top.
    pub row: u32,
    /// Counted from 0, at the left.
    pub column: u32,
}

impl Place {
    /// The row and the column as people type them.
    pub(crate) fn counted_from_one(self, separator: char) -> impl fmt::Display {
        let [row, column] = [self.row, self.column].map(|number| u64::from(number) + 1);
        fmt::from_fn(move |f| write!(f, "{row}{separator}{column}"))
    }
}
