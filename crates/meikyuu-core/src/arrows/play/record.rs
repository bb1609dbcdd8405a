use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{ArrowGame, ArrowMove, ArrowUnavailable};
use crate::{ArrowPuzzle, ArrowRecipe, Limits, ReplayError, replay};

/// A saved game of arrows: plain data, to be checked by [`ArrowGame::replay`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ArrowRecord {
    /// The version of the record's form: [`Self::VERSION`].
    pub version: u32,
    /// The puzzle.
    pub recipe: ArrowRecipe,
    /// The hearts that the game began with. A server that ranks games should check them.
    pub hearts: NonZeroU32,
    /// Every move, in order.
    pub moves: Vec<ArrowMove>,
}

impl ArrowRecord {
    /// The version that is written.
    pub const VERSION: u32 = 1;

    /// The record of these moves in a game with three hearts.
    pub const fn new(recipe: ArrowRecipe, moves: Vec<ArrowMove>) -> Self {
        Self { version: Self::VERSION, recipe, hearts: ArrowGame::DEFAULT_HEARTS, moves }
    }
}

impl ArrowGame {
    /// The game as plain data.
    pub fn record(&self) -> ArrowRecord {
        let record = ArrowRecord::new(self.puzzle().recipe().clone(), self.moves().to_vec());
        ArrowRecord { hearts: self.full_hearts(), ..record }
    }

    /// Builds the record's puzzle, within [`Limits::DEFAULT`], and plays its moves.
    ///
    /// # Errors
    ///
    /// If the version is unknown, the puzzle cannot be built, or a move is refused.
    pub fn replay(record: &ArrowRecord) -> Result<Self, ReplayError<ArrowUnavailable>> {
        Self::replay_within(record, Limits::DEFAULT)
    }

    /// [`replay`](Self::replay) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`replay`](Self::replay).
    pub fn replay_within(
        record: &ArrowRecord,
        limits: Limits,
    ) -> Result<Self, ReplayError<ArrowUnavailable>> {
        replay::check_version(record.version, ArrowRecord::VERSION)?;
        let puzzle = ArrowPuzzle::new_within(&record.recipe, limits)?;
        let mut game = Self::with_hearts(puzzle, record.hearts);
        replay::play_all(&record.moves, |next| game.play(next))?;
        Ok(game)
    }
}
