use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{ArrowCourseGame, ArrowGame, ArrowMove, ArrowUnavailable};
use crate::{ArrowCourse, ArrowDesign, ArrowPuzzle, ArrowRecipe, Limits, ReplayError, replay};

/// The record of a game, and the game's methods for it. The two records have the same keys.
macro_rules! record {
    ($record:ident, $game:ident, $puzzle:ident, $recipe:ident, $recipe_of:expr) => {
        #[doc = concat!("A saved game of arrows: plain data, to be checked by [`", stringify!($game), "::replay`].")]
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
            /// Every move, in order.
            pub moves: Vec<ArrowMove>,
        }

        impl $record {
            /// The version that is written.
            pub const VERSION: u32 = 1;

            /// The record of these moves in a game with three hearts.
            pub const fn new(recipe: $recipe, moves: Vec<ArrowMove>) -> Self {
                Self { version: Self::VERSION, recipe, hearts: $game::DEFAULT_HEARTS, moves }
            }
        }

        impl $game {
            /// The game as plain data.
            pub fn record(&self) -> $record {
                let record = $record::new(($recipe_of)(self), self.moves().to_vec());
                $record { hearts: self.full_hearts(), ..record }
            }

            /// Builds the record's puzzle, within [`Limits::DEFAULT`], and plays its moves.
            ///
            /// # Errors
            ///
            /// If the version is unknown, the puzzle cannot be built, or a move is refused.
            pub fn replay(record: &$record) -> Result<Self, ReplayError<ArrowUnavailable>> {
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
            ) -> Result<Self, ReplayError<ArrowUnavailable>> {
                replay::check_version(record.version, $record::VERSION)?;
                let puzzle = $puzzle::new_within(&record.recipe, limits)?;
                let mut game = Self::with_hearts(puzzle, record.hearts);
                replay::play_all(&record.moves, |next| game.play(next))?;
                Ok(game)
            }
        }
    };
}

record!(ArrowRecord, ArrowGame, ArrowPuzzle, ArrowRecipe, |game: &Self| game.puzzle().recipe());
record!(ArrowCourseRecord, ArrowCourseGame, ArrowCourse, ArrowDesign, |game: &Self| {
    game.course().design().clone()
});
