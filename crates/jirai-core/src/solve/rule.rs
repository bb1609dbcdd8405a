use core::fmt;
use core::str::FromStr;

use crate::field::{NameError, by_name};

/// A way to prove cells safe or mines. Weaker rules compare as less.
///
/// Each works on the cells that are still unknown, with proved mines taken off clues and total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Rule {
    /// One clue needs no more mines, or needs all its unknown neighbours.
    Count,
    /// The mine total decides all unknown cells, or all but those of one clue.
    Total,
    /// Of two clues that share cells, one needs so many more mines than the other that its own
    /// cells are all mines, and the other's own cells all safe.
    Overlap,
    /// Every way to satisfy a group of connected clues agrees on a cell.
    Enumeration,
    /// Every way to satisfy all the clues and the total agrees on a cell.
    Counting,
}

impl Rule {
    /// Every rule, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Count, Self::Total, Self::Overlap, Self::Enumeration, Self::Counting];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Total => "total",
            Self::Overlap => "overlap",
            Self::Enumeration => "enumeration",
            Self::Counting => "counting",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("rule", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rule {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}

/// The weakest rules that open a whole field from its first cell. Easier grades compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Grade {
    /// [`Rule::Count`] and [`Rule::Total`] are enough.
    Easy,
    /// It takes [`Rule::Overlap`].
    Medium,
    /// It takes [`Rule::Enumeration`].
    Hard,
    /// It takes [`Rule::Counting`].
    Expert,
    /// No reasoning is enough.
    Guess,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &'static [Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Guess];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Guess => "guess",
        }
    }

    /// The grade just below.
    pub(crate) fn weaker(self) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|&grade| grade < self)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("grade", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Grade {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}
