use super::MixedRecipe;
use crate::{ArrowMeasure, ArrowPuzzle, BuildError, Kind, Limits, Maze, MazeMeasure, Rating};

/// Arrows, some of them locked, and the maze that unlocks them. Clones share their data.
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
        crate::ArrowDesign::from(recipe.arrows()).check_size(limits)?;
        let maze = Maze::new_within(&recipe.maze(), limits)?;
        let arrows = ArrowPuzzle::new_within(&recipe.arrows(), limits)?;
        Ok(Self { recipe: *recipe, arrows, maze })
    }

    /// The recipe that it was built from.
    pub const fn recipe(&self) -> MixedRecipe {
        self.recipe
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
        let (arrows, maze) = (self.arrows.measure(), self.maze.measure());
        let effort = arrows.effort + maze.effort.div_ceil(2);
        MixedMeasure { effort, rating: Rating::of(Kind::Mixed, effort), arrows, maze }
    }
}

/// The figures of a mixed puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MixedMeasure {
    /// The effort of the arrows, and half that of the maze, rounded up.
    pub effort: u64,
    /// The effort, on the scale from 1 to 100.
    pub rating: Rating,
    /// The figures of the arrows.
    pub arrows: ArrowMeasure,
    /// The figures of the maze.
    pub maze: MazeMeasure,
}
