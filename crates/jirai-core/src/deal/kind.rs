use core::fmt;
use core::str::FromStr;

use crate::field::{NameError, by_name};

/// Which dealer made a field. What each gives for a seed never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum DealerKind {
    /// The dealer of Jirai 0.2: it shuffles until a candidate passes.
    Classic,
    /// It moves the mines that the solver is stuck on.
    Repair,
}

impl DealerKind {
    /// Every dealer.
    pub const ALL: &'static [Self] = &[Self::Classic, Self::Repair];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Repair => "repair",
        }
    }

    /// The version to store beside the name. A dealer that deals differently gets another.
    pub const fn version(self) -> u32 {
        match self {
            Self::Classic | Self::Repair => 1,
        }
    }
}

impl fmt::Display for DealerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for DealerKind {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("dealer", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for DealerKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}
