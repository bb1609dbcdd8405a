use super::{MixedMeasure, MixedRecipe};
use crate::{ArrowPuzzle, BuildError, Limits, Maze};

/// The arrows and the maze of a [`MixedRecipe`]. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MixedPuzzle {
    recipe: MixedRecipe,
    arrows: ArrowPuzzle,
    maze: Maze,
}

impl MixedPuzzle {
    /// Builds both halves, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    ///
    /// Those of [`ArrowPuzzle::new`] and [`Maze::new`].
    pub fn new(recipe: &MixedRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn new_within(recipe: &MixedRecipe, limits: Limits) -> Result<Self, BuildError> {
        // Neither half is built before both have passed the limits.
        recipe.arrows().check_size(limits)?;
        let maze = Maze::new_within(recipe.maze(), limits)?;
        let arrows = ArrowPuzzle::new_within(recipe.arrows(), limits)?;
        Ok(Self { recipe: recipe.clone(), arrows, maze })
    }

    /// The recipe that it was built from.
    pub const fn recipe(&self) -> &MixedRecipe {
        &self.recipe
    }

    /// The arrows.
    pub const fn arrows(&self) -> &ArrowPuzzle {
        &self.arrows
    }

    /// The maze.
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The figures of both halves, and the effort and rating of the whole.
    pub fn measure(&self) -> MixedMeasure {
        MixedMeasure::of(self.arrows.measure(), self.maze.measure())
    }
}
