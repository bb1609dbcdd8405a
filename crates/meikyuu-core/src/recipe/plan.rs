use core::fmt;
use core::hash::Hash;
use core::str::FromStr;

use self::sealed::Costed;
use crate::{BuildError, Kind, Limits, Rating, RecipeError};

pub(crate) mod sealed {
    /// A bound on a sealed trait reaches its methods, but no other crate can make this argument.
    #[derive(Clone, Copy, Debug)]
    pub struct Private;

    // Public in name only: it keeps other crates from implementing `Plan`.
    pub trait Costed {
        /// About how long building takes, in maze cells.
        fn cost(&self, _: Private) -> u64;
    }
}

/// One line that decides a puzzle: a [`Recipe`](crate::Recipe), or a design, which may hold a mask
/// and so is not `Copy`.
pub trait Plan:
    Costed + Clone + Eq + Hash + Send + Sync + fmt::Debug + fmt::Display + FromStr<Err = RecipeError>
{
    /// Which puzzle it makes.
    fn kind() -> Kind;

    /// The seed.
    fn seed(&self) -> u32;

    /// The same plan with another seed.
    #[must_use]
    fn with_seed(self, seed: u32) -> Self;

    /// Builds the puzzle, and gives its rating.
    ///
    /// # Errors
    /// When the puzzle cannot be built within `limits`.
    fn rating_within(&self, limits: Limits) -> Result<Rating, BuildError>;
}
