//! The words of the mixed game: what can be asked, and what comes of it.

use core::fmt;
use core::str::FromStr;

use crate::{
    ArrowChange, ArrowId, ArrowMove, ArrowUnavailable, MazeChange, MazeHint, MazeMove,
    MazeUnavailable, RecipeError, parse,
};

/// A move in one half of a [`MixedGame`](crate::MixedGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedMove {
    /// A move of the arrows: any but [`ArrowMove::Unlock`].
    Arrows(ArrowMove),
    /// A move of the maze.
    Maze(MazeMove),
}

/// What a [`MixedMove`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedChange {
    /// The arrows changed.
    Arrows(ArrowChange),
    /// The maze changed.
    Maze {
        /// How.
        change: MazeChange,
        /// Whether this move opened the locks, by solving the maze for the first time.
        unlocked: bool,
    },
}

/// Why a [`MixedMove`] is refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MixedUnavailable {
    /// The arrows refuse it.
    #[error(transparent)]
    Arrows(#[from] ArrowUnavailable),
    /// The maze refuses it.
    #[error(transparent)]
    Maze(#[from] MazeUnavailable),
    /// It is [`ArrowMove::Unlock`].
    #[error("in a mixed game only solving the maze unlocks the arrows")]
    OnlyTheMazeUnlocks,
    /// Under [`TapRule::Lenient`], a tap on an arrow that only the unlock can free.
    #[error("arrow {arrow} cannot leave before arrow {by}, which is locked")]
    #[non_exhaustive]
    Held {
        /// The arrow that was tapped.
        arrow: ArrowId,
        /// The locked arrow that [holds it](crate::Arrow::held_by).
        by: ArrowId,
    },
}

/// What to do next in a [`MixedGame`](crate::MixedGame).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedHint {
    /// Tap this arrow.
    Arrows(ArrowId),
    /// Draw on in the maze.
    Maze(MazeHint),
}

/// What it costs, while the locks are closed, to tap an arrow that only the unlock can free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TapRule {
    /// A heart, as any blocked tap does.
    #[default]
    Strict,
    /// Nothing: it is refused, as a tap on a locked arrow is.
    Lenient,
}

impl TapRule {
    /// Every rule.
    pub const ALL: &'static [Self] = &[Self::Strict, Self::Lenient];

    /// `strict` or `lenient`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Strict => "strict",
            Self::Lenient => "lenient",
        }
    }
}

impl fmt::Display for TapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for TapRule {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("rule", text, Self::ALL, Self::name)
    }
}
