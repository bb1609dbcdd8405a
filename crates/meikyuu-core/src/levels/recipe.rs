use core::fmt;
use core::hash::Hash;
use core::str::FromStr;

use self::sealed::Sealed;
use crate::{BuildError, Kind, Limits, RecipeError};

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

/// What the recipes of mazes, arrows and mixed puzzles have in common: one line that decides a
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
