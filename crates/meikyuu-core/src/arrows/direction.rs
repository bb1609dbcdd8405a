use core::fmt;
use core::str::FromStr;

use crate::{RecipeError, parse};

/// The way that an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Toward row 0. Number 0.
    Up,
    /// Toward the last column. Number 1.
    Right,
    /// Toward the last row. Number 2.
    Down,
    /// Toward column 0. Number 3.
    Left,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: &'static [Self] = &[Self::Up, Self::Right, Self::Down, Self::Left];

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    /// Quarter turns clockwise from up: 0 to 3.
    pub const fn number(self) -> u32 {
        self as u32
    }

    /// The columns and rows of one step.
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(super) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("direction", text, Self::ALL, Self::name)
    }
}
