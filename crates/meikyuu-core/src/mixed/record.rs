use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{MixedGame, MixedMove, MixedPuzzle, MixedRecipe, MixedUnavailable, TapRule};
use crate::{ArrowGame, Limits, ReplayError, replay};

/// A saved mixed game: plain data, to be checked by [`MixedGame::replay`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MixedRecord {
    /// The version of the record's form: [`Self::VERSION`].
    pub version: u32,
    /// The puzzle.
    pub recipe: MixedRecipe,
    /// The hearts that the game began with. A server that ranks games should check them.
    pub hearts: NonZeroU32,
    /// The rule for taps. It is left out when it is strict.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_strict"))]
    pub rule: TapRule,
    /// Every move, in order.
    pub moves: Vec<MixedMove>,
}

impl MixedRecord {
    /// The version that is written.
    pub const VERSION: u32 = 1;

    /// The record of these moves in a game with three hearts and the strict rule.
    pub const fn new(recipe: MixedRecipe, moves: Vec<MixedMove>) -> Self {
        let (hearts, rule) = (ArrowGame::DEFAULT_HEARTS, TapRule::Strict);
        Self { version: Self::VERSION, recipe, hearts, rule, moves }
    }
}

impl MixedGame {
    /// The game as plain data.
    pub fn record(&self) -> MixedRecord {
        let record = MixedRecord::new(self.puzzle().recipe().clone(), self.moves().to_vec());
        MixedRecord { hearts: self.arrows().full_hearts(), rule: self.rule(), ..record }
    }

    /// Builds the record's puzzle, within [`Limits::DEFAULT`], and plays its moves.
    ///
    /// # Errors
    ///
    /// If the version is unknown, the puzzle cannot be built, or a move is refused.
    pub fn replay(record: &MixedRecord) -> Result<Self, ReplayError<MixedUnavailable>> {
        Self::replay_within(record, Limits::DEFAULT)
    }

    /// [`replay`](Self::replay) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`replay`](Self::replay).
    pub fn replay_within(
        record: &MixedRecord,
        limits: Limits,
    ) -> Result<Self, ReplayError<MixedUnavailable>> {
        replay::check_version(record.version, MixedRecord::VERSION)?;
        let puzzle = MixedPuzzle::new_within(&record.recipe, limits)?;
        let mut game = Self::with_rule(puzzle, record.hearts, record.rule);
        game.play_all(&record.moves)?;
        Ok(game)
    }
}

#[cfg(feature = "serde")]
fn is_strict(rule: &TapRule) -> bool {
    *rule == TapRule::Strict
}
