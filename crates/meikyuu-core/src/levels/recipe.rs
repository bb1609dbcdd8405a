use core::fmt;
use core::hash::Hash;
use core::str::FromStr;

use self::sealed::{Private, Sealed};
use super::{arrow_list, maze_list, mixed_list, second};
use crate::{
    ArrowPuzzle, ArrowRecipe, BuildError, Edition, Kind, Level, Limits, Maze, MazeRecipe,
    MixedPuzzle, MixedRecipe, RecipeError,
};

pub(super) mod sealed {
    use crate::{BuildError, Edition, Level, Limits};

    /// A bound on a sealed trait reaches its methods, but no other crate can make this argument.
    #[derive(Clone, Copy, Debug)]
    pub struct Private;

    // Public in name only: it keeps other crates from implementing `Recipe`.
    pub trait Sealed: Sized {
        /// About how long building takes, in maze cells.
        fn cost(&self, _: Private) -> u64;

        /// The effort of its puzzle, if that has all the keys or locks that it asks for.
        fn full_effort(&self, limits: Limits, _: Private) -> Result<u64, BuildError>;

        /// The level at an index into an edition's list.
        fn level_at(edition: Edition, index: usize, _: Private) -> Level<Self>;
    }
}

/// What [`MazeRecipe`], [`ArrowRecipe`] and [`MixedRecipe`] have in common: one line that decides a
/// puzzle.
pub trait Recipe:
    Sealed
    + Clone
    + Eq
    + Hash
    + Send
    + Sync
    + fmt::Debug
    + fmt::Display
    + FromStr<Err = RecipeError>
    + 'static
{
    /// Which puzzle it makes.
    const KIND: Kind;

    /// Whether it holds the puzzle itself, or a half of it. No other seed then gives a new puzzle.
    fn is_own(&self) -> bool;

    /// The seed.
    fn seed(&self) -> u32;

    /// The same recipe with another seed.
    #[must_use]
    fn with_seed(self, seed: u32) -> Self;

    /// The cells that building lays out, which [`Limits`] bounds.
    fn laid_out_cells(&self) -> u64;

    /// Builds the puzzle, and gives its effort.
    ///
    /// # Errors
    /// When the puzzle cannot be built within `limits`.
    fn effort_within(&self, limits: Limits) -> Result<u64, BuildError>;
}

macro_rules! recipe {
    ($recipe:ident, $puzzle:ident, $kind:ident, $first:expr, $second:expr $(, $check:ident)?) => {
        impl Sealed for $recipe {
            fn cost(&self, _: Private) -> u64 {
                Self::cost(self)
            }

            fn full_effort(&self, limits: Limits, _: Private) -> Result<u64, BuildError> {
                let puzzle = $puzzle::new_within(self, limits)?;
                $(puzzle.$check()?;)?
                Ok(puzzle.measure().effort)
            }

            fn level_at(edition: Edition, index: usize, _: Private) -> Level<Self> {
                match edition {
                    Edition::First => $first[index].level(index),
                    Edition::Second => $second[index].level(index),
                }
            }
        }

        impl Recipe for $recipe {
            const KIND: Kind = Kind::$kind;

            fn is_own(&self) -> bool {
                Self::is_own(self)
            }

            fn seed(&self) -> u32 {
                Self::seed(self)
            }

            fn with_seed(self, seed: u32) -> Self {
                Self::with_seed(self, seed)
            }

            fn laid_out_cells(&self) -> u64 {
                Self::laid_out_cells(self)
            }

            fn effort_within(&self, limits: Limits) -> Result<u64, BuildError> {
                Ok($puzzle::new_within(self, limits)?.measure().effort)
            }
        }
    };
}

recipe!(MazeRecipe, Maze, Maze, maze_list::MAZES, second::MAZES, check_keys);
recipe!(ArrowRecipe, ArrowPuzzle, Arrows, arrow_list::ARROWS, second::ARROWS);
recipe!(MixedRecipe, MixedPuzzle, Mixed, mixed_list::MIXED, second::MIXED);
