use core::fmt;
use core::hash::Hash;
use core::str::FromStr;

use super::arrow_list::ARROWS;
use super::maze_list::MAZES;
use super::mixed_list::MIXED;
use crate::{
    ArrowPuzzle, ArrowRecipe, BuildError, Kind, Level, Limits, Maze, MazeRecipe, MixedPuzzle,
    MixedRecipe, Plan, Private, Rating, RecipeError,
};

mod sealed {
    use crate::{Costed, Private};

    // Public in name only: it keeps other crates from implementing `Recipe`.
    pub trait Sealed: Costed + Sized {
        /// The level at an index into the list.
        fn level_at(index: usize, _: Private) -> crate::Level<Self>;
    }
}

/// What [`MazeRecipe`], [`ArrowRecipe`] and [`MixedRecipe`] have in common.
pub trait Recipe:
    sealed::Sealed
    + Copy
    + Eq
    + Hash
    + Send
    + Sync
    + fmt::Debug
    + fmt::Display
    + FromStr<Err = RecipeError>
{
    /// Which puzzle it makes.
    const KIND: Kind;

    /// How many levels there are: 1,000 mazes, 300 of arrows and 100 mixed.
    const LEVELS: u32;

    /// The seed.
    fn seed(&self) -> u32;

    /// The same recipe with another seed.
    #[must_use]
    fn with_seed(self, seed: u32) -> Self;

    /// Builds the puzzle, and gives its effort.
    ///
    /// # Errors
    /// When the puzzle cannot be built within `limits`.
    fn effort_within(&self, limits: Limits) -> Result<u64, BuildError>;

    /// The level of this number, counted from 1.
    fn level(number: u32) -> Option<Level<Self>> {
        (1..=Self::LEVELS).contains(&number).then(|| Self::level_at(number as usize - 1, Private))
    }

    /// Every level in order. Effort never falls.
    fn levels() -> impl ExactSizeIterator<Item = Level<Self>> + DoubleEndedIterator + Clone {
        (0..Self::LEVELS as usize).map(|index| Self::level_at(index, Private))
    }
}

impl<R: Recipe> Level<R> {
    /// The recipe.
    pub const fn recipe(&self) -> R {
        self.recipe
    }
}

impl<R: Recipe> Plan for R {
    fn kind() -> Kind {
        R::KIND
    }

    fn seed(&self) -> u32 {
        Recipe::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Recipe::with_seed(self, seed)
    }

    fn rating_within(&self, limits: Limits) -> Result<Rating, BuildError> {
        Ok(Rating::of(R::KIND, self.effort_within(limits)?))
    }
}

impl sealed::Sealed for MazeRecipe {
    fn level_at(index: usize, _: Private) -> Level<Self> {
        MAZES[index].level(index)
    }
}

impl Recipe for MazeRecipe {
    const KIND: Kind = Kind::Maze;
    const LEVELS: u32 = MAZES.len() as u32;

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn effort_within(&self, limits: Limits) -> Result<u64, BuildError> {
        Ok(Maze::new_within(self, limits)?.measure().effort)
    }
}

impl sealed::Sealed for ArrowRecipe {
    fn level_at(index: usize, _: Private) -> Level<Self> {
        ARROWS[index].level(index)
    }
}

impl Recipe for ArrowRecipe {
    const KIND: Kind = Kind::Arrows;
    const LEVELS: u32 = ARROWS.len() as u32;

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn effort_within(&self, limits: Limits) -> Result<u64, BuildError> {
        Ok(ArrowPuzzle::new_within(self, limits)?.measure().effort)
    }
}

impl sealed::Sealed for MixedRecipe {
    fn level_at(index: usize, _: Private) -> Level<Self> {
        MIXED[index].level(index)
    }
}

impl Recipe for MixedRecipe {
    const KIND: Kind = Kind::Mixed;
    const LEVELS: u32 = MIXED.len() as u32;

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn effort_within(&self, limits: Limits) -> Result<u64, BuildError> {
        Ok(MixedPuzzle::new_within(self, limits)?.measure().effort)
    }
}
