use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{
    MixedCourse, MixedCourseGame, MixedDesign, MixedGame, MixedMove, MixedPuzzle, MixedRecipe,
    MixedUnavailable, TapRule,
};
use crate::{ArrowGame, Limits, ReplayError, replay};

/// The record of a game, and the game's methods for it. The two records have the same keys.
macro_rules! record {
    ($record:ident, $game:ident, $puzzle:ident, $recipe:ident, $recipe_of:expr) => {
        #[doc = concat!("A saved mixed game: plain data, to be checked by [`", stringify!($game), "::replay`].")]
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub struct $record {
            /// The version of the record's form: [`Self::VERSION`].
            pub version: u32,
            /// The puzzle.
            pub recipe: $recipe,
            /// The hearts that the game began with. A server that ranks games should check them.
            pub hearts: NonZeroU32,
            /// The rule for taps. It is left out when it is strict.
            #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_strict"))]
            pub rule: TapRule,
            /// Every move, in order.
            pub moves: Vec<MixedMove>,
        }

        impl $record {
            /// The version that is written.
            pub const VERSION: u32 = 1;

            /// The record of these moves in a game with three hearts and the strict rule.
            pub const fn new(recipe: $recipe, moves: Vec<MixedMove>) -> Self {
                let (hearts, rule) = (ArrowGame::DEFAULT_HEARTS, TapRule::Strict);
                Self { version: Self::VERSION, recipe, hearts, rule, moves }
            }
        }

        impl $game {
            /// The game as plain data.
            pub fn record(&self) -> $record {
                let record = $record::new(($recipe_of)(self), self.moves().to_vec());
                $record { hearts: self.arrows().full_hearts(), rule: self.rule(), ..record }
            }

            /// Builds the record's puzzle, within [`Limits::DEFAULT`], and plays its moves.
            ///
            /// # Errors
            ///
            /// If the version is unknown, the puzzle cannot be built, or a move is refused.
            pub fn replay(record: &$record) -> Result<Self, ReplayError<MixedUnavailable>> {
                Self::replay_within(record, Limits::DEFAULT)
            }

            /// [`replay`](Self::replay) within the caller's limits.
            ///
            /// # Errors
            ///
            /// As for [`replay`](Self::replay).
            pub fn replay_within(
                record: &$record,
                limits: Limits,
            ) -> Result<Self, ReplayError<MixedUnavailable>> {
                replay::check_version(record.version, $record::VERSION)?;
                let puzzle = $puzzle::new_within(&record.recipe, limits)?;
                let mut game = Self::with_rule(puzzle, record.hearts, record.rule);
                game.play_all(&record.moves)?;
                Ok(game)
            }
        }
    };
}

record!(MixedRecord, MixedGame, MixedPuzzle, MixedRecipe, |game: &Self| game.puzzle().recipe());
record!(MixedCourseRecord, MixedCourseGame, MixedCourse, MixedDesign, |game: &Self| {
    game.course().design().clone()
});

#[cfg(feature = "serde")]
fn is_strict(rule: &TapRule) -> bool {
    *rule == TapRule::Strict
}
