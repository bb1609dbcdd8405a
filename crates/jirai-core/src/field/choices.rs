use core::fmt;
use core::str::FromStr;

use super::{NameError, by_name};

/// Which cells are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Grid {
    /// Squares with eight neighbours.
    #[default]
    Square,
    /// Squares with four neighbours: corners do not count.
    Orthogonal,
    /// Hexagons with six neighbours. Each row lies half a cell further right than the one above.
    Hex,
    /// Squares with eight neighbours, and opposite edges joined.
    Wrap,
}

impl Grid {
    /// Every grid.
    pub const ALL: &'static [Self] = &[Self::Square, Self::Orthogonal, Self::Hex, Self::Wrap];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Orthogonal => "orthogonal",
            Self::Hex => "hex",
            Self::Wrap => "wrap",
        }
    }

    /// The (column, row) steps to a cell's neighbours, in ascending order of cell.
    pub(crate) const fn steps(self) -> &'static [(i32, i32)] {
        match self {
            Self::Square | Self::Wrap => {
                &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            }
            Self::Orthogonal => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Self::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grid {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("grid", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}

/// What the first reveal is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Opening {
    /// The first cell has no mine.
    Safe,
    /// Neither the first cell nor its neighbours have a mine.
    #[default]
    Clear,
}

impl Opening {
    /// Every opening.
    pub const ALL: &'static [Self] = &[Self::Safe, Self::Clear];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Clear => "clear",
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Opening {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("opening", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Opening {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}

/// A well-known size and number of mines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Preset {
    /// 9×9 with 10 mines.
    #[default]
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30×16 with 99 mines.
    Expert,
    /// 21×9 with 24 mines.
    Wide,
    /// 9×21 with 24 mines.
    Tall,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] =
        &[Self::Beginner, Self::Intermediate, Self::Expert, Self::Wide, Self::Tall];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Wide => "wide",
            Self::Tall => "tall",
        }
    }

    /// Width, height and mines.
    pub(super) const fn numbers(self) -> (u32, u32, u32) {
        match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Wide => (21, 9, 24),
            Self::Tall => (9, 21, 24),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("preset", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Preset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}
