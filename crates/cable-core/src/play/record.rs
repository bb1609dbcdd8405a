use alloc::vec::Vec;

use super::moves::Unavailable;
use crate::board::Board;
use crate::solving::{Budget, Turn};

/// A saved game, as plain data. [`Game::replay`](crate::Game::replay) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Record {
    /// The version of this form: 1.
    pub version: u32,
    /// The board before the first turn.
    pub level: Board,
    /// The turns made and not taken back, from the first.
    pub turns: Vec<Turn>,
}

impl Record {
    /// The version that is written, and the only one that is read.
    pub const VERSION: u32 = 1;

    /// A record of the present version.
    pub const fn new(level: Board, turns: Vec<Turn>) -> Self {
        Self { version: Self::VERSION, level, turns }
    }
}

/// Why a [`Record`] is no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The record is of another version.
    #[error("the record is of version {found}: only version {supported} is known")]
    #[non_exhaustive]
    Version {
        /// The record's version.
        found: u32,
        /// The version that can be read.
        supported: u32,
    },
    /// A turn was refused.
    #[error("turn {number} cannot be played: {reason}")]
    #[non_exhaustive]
    Move {
        /// Its place in the record's turns, from 1.
        number: usize,
        /// Why it was refused.
        reason: Unavailable,
    },
    /// The turns take too long to follow.
    #[error("the record is too long to replay: the budget of {} ran out at turn {number}", budget.units())]
    #[non_exhaustive]
    OutOfBudget {
        /// The turn reached, from 1.
        number: usize,
        /// The budget that was spent.
        budget: Budget,
    },
}
