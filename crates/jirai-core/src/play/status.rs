use core::fmt;
use core::str::FromStr;

use crate::field::{NameError, by_name};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine exploded.
    Lost,
}

impl Status {
    /// Every status.
    pub const ALL: &'static [Self] = &[Self::Ready, Self::Playing, Self::Won, Self::Lost];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Status {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("status", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Status {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}
