use alloc::format;
use core::fmt;
use core::str::FromStr;

use seeded_rng::{Date, fnv1a};

use crate::{RecipeError, parse};

/// The three puzzles of this crate. No fourth will be added, so a `match` needs no other arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Kind {
    /// Draw a line from the start to the goal.
    Maze,
    /// Tap arrows off the board.
    Arrows,
    /// Arrows, some of them locked until a maze is solved.
    Mixed,
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[Self::Maze, Self::Arrows, Self::Mixed];

    /// `maze`, `arrows` or `mixed`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Arrows => "arrows",
            Self::Mixed => "mixed",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("kind", text, Self::ALL, Self::name)
    }
}

/// The seed of a day's puzzle: FNV-1a of `asobi:1:YYYY-MM-DD:KIND`.
pub fn daily_seed(date: Date, kind: Kind) -> u32 {
    fnv1a(&format!("asobi:1:{date}:{kind}"))
}
