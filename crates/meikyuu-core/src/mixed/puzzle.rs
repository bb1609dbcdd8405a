use super::{MixedCourse, MixedMeasure, MixedRecipe};
use crate::{ArrowDesign, ArrowPuzzle, BuildError, Limits, Maze};

/// Arrows, some of them locked, and the maze that unlocks them. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MixedPuzzle {
    recipe: MixedRecipe,
    arrows: ArrowPuzzle,
    maze: Maze,
    course: MixedCourse,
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
        ArrowDesign::from(recipe.arrows()).check_size(limits)?;
        let maze = Maze::new_within(&recipe.maze(), limits)?;
        let arrows = ArrowPuzzle::new_within(&recipe.arrows(), limits)?;
        let course = MixedCourse {
            design: (*recipe).into(),
            arrows: arrows.course().clone(),
            maze: maze.course().clone(),
        };
        Ok(Self { recipe: *recipe, arrows, maze, course })
    }

    /// The recipe that it was built from.
    pub const fn recipe(&self) -> MixedRecipe {
        self.recipe
    }

    /// Both halves, for what takes those of any design.
    pub const fn course(&self) -> &MixedCourse {
        &self.course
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
        self.course.measure()
    }
}
