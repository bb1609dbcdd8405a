use core::fmt;
use core::str::FromStr;

use super::rotation::Rotation;
use crate::name::{self, NameError};

/// One of a cell's four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Towards row 1.
    Top,
    /// Away from column 1.
    Right,
    /// Away from row 1.
    Bottom,
    /// Towards column 1.
    Left,
}

impl Side {
    /// Every side, clockwise from the top.
    pub const ALL: &'static [Self] = &[Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The name in files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        }
    }

    /// The side across the cell, which is also the side of the neighbour that this one touches.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(Rotation::Half)
    }

    /// Where this side ends up when its tile is turned.
    #[must_use]
    pub const fn turned(self, by: Rotation) -> Self {
        Self::from_index(self as u8 + by.quarters())
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        match index % 4 {
            0 => Self::Top,
            1 => Self::Right,
            2 => Self::Bottom,
            _ => Self::Left,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Side {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("side", Self::ALL, Self::name, text)
    }
}

/// A set of sides, such as a tile's ports of one colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const EVERY: Self = Self(0b1111);

    /// Whether the side is in the set.
    pub const fn contains(self, side: Side) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    /// How many sides there are.
    pub const fn len(self) -> usize {
        // A digit for each set, as many processors have no instruction that counts bits.
        (0x4332_3221_3221_2110_u64 >> (4 * self.index()) & 7) as usize
    }

    /// Whether there is no side.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sides, clockwise from the top.
    pub fn iter(self) -> impl Iterator<Item = Side> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let side = (left != 0).then(|| Side::from_index(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            side
        })
    }

    /// A number under 16, for tables.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 16
    }

    pub(crate) const fn only(side: Side) -> Self {
        Self(1 << side as u8)
    }

    pub(crate) const fn pair(one: Side, other: Side) -> Self {
        Self::only(one).with(other)
    }

    pub(crate) const fn with(self, side: Side) -> Self {
        Self(self.0 | Self::only(side).0)
    }

    pub(crate) const fn without(self, side: Side) -> Self {
        self.minus(Self::only(side))
    }

    pub(crate) const fn plus(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn turned(self, by: Rotation) -> Self {
        let shifted = self.0 << by.quarters();
        Self((shifted | shifted >> 4) & Self::EVERY.0)
    }
}

impl fmt::Debug for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
