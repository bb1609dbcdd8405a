//! The words of the arrow game: what can be asked, and what comes of it.

use core::fmt;
use core::str::FromStr;

use crate::{ArrowId, RecipeError, parse};

/// A move of an [`ArrowGame`](crate::ArrowGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ArrowMove {
    /// Sends an arrow off the board, or costs a heart if another is in its way.
    Tap(ArrowId),
    /// Opens every lock, for good.
    Unlock,
    /// Puts the last removed arrow back, also after clearing but not after a loss. It returns no
    /// heart.
    Undo,
    /// Restores the arrows and hearts and forgets the mistakes. Open locks stay open.
    Restart,
}

/// What an [`ArrowMove`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ArrowChange {
    /// The arrow left the board.
    Removed(ArrowId),
    /// The arrow stayed, and a heart is lost.
    Blocked {
        /// The arrow that was tapped.
        arrow: ArrowId,
        /// The nearest arrow in its way.
        by: ArrowId,
    },
    /// The locks opened.
    Unlocked,
    /// The arrow came back.
    Restored(ArrowId),
    /// Every arrow and heart came back.
    Restarted,
}

/// Why an [`ArrowMove`] is refused. A refused move changes nothing, and costs no heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ArrowUnavailable {
    /// A tap after clearing, or a tap or undo after a loss.
    #[error("the game is over: it is {0}")]
    Over(ArrowStatus),
    /// A tap on an id that the puzzle does not have.
    #[error("there is no arrow {arrow}: the puzzle has {arrows}, numbered from 0")]
    #[non_exhaustive]
    NoSuchArrow {
        /// The id.
        arrow: ArrowId,
        /// How many arrows there are.
        arrows: u32,
    },
    /// A tap on an arrow that has left.
    #[error("arrow {0} is gone already")]
    Gone(ArrowId),
    /// A tap on a locked arrow.
    #[error("arrow {0} is locked")]
    Locked(ArrowId),
    /// An unlock with no closed lock.
    #[error("no arrow is locked")]
    NothingToUnlock,
    /// An undo with every arrow on the board.
    #[error("no arrow is gone, so there is nothing to undo")]
    NothingToUndo,
}

/// How a game of arrows, or a mixed game, stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum ArrowStatus {
    /// Arrows and hearts are left.
    Playing,
    /// No arrow is left.
    Cleared,
    /// No heart is left.
    Lost,
}

impl ArrowStatus {
    /// Every status.
    pub const ALL: &'static [Self] = &[Self::Playing, Self::Cleared, Self::Lost];

    /// `playing`, `cleared` or `lost`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Cleared => "cleared",
            Self::Lost => "lost",
        }
    }
}

impl fmt::Display for ArrowStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for ArrowStatus {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("status", text, Self::ALL, Self::name)
    }
}
