use core::fmt;

/// An arrow's number. Arrows are numbered from 0. On a generated board, only a higher number can
/// block a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ArrowId(pub(crate) u32);

impl ArrowId {
    /// The id with this number.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The arrow's number.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The arrow's number, for indexing a list that has an item per arrow.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for ArrowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
