use core::fmt;
use core::str::FromStr;

use crate::name::{NameError, by_name};

/// What marks and mines look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// Flags, and mines with horns.
    #[default]
    Flags,
    /// White stones mark, and black stones hide.
    Stones,
    /// Seedlings mark, and flowers hide.
    Flowers,
}

impl Pieces {
    /// Every kind of pieces.
    pub const ALL: &'static [Self] = &[Self::Flags, Self::Stones, Self::Flowers];

    /// The name used in attributes and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flags => "flags",
            Self::Stones => "stones",
            Self::Flowers => "flowers",
        }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Pieces {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("kind of pieces", Self::ALL, |look| look.name(), text)
    }
}
