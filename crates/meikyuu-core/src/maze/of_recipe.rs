use alloc::vec::Vec;
use core::fmt;

use crate::{
    BuildError, Cell, Course, Door, Edge, Grid, Limits, MazeMeasure, MazeRecipe, Passages,
};

/// The maze of a recipe: a perfect [`Course`] that knows it. Clones share it, and two mazes are equal
/// when their recipes are.
#[derive(Clone)]
pub struct Maze {
    recipe: MazeRecipe,
    course: Course,
}

impl Maze {
    /// Builds and measures the maze, in time and memory that are linear in its cells.
    ///
    /// # Errors
    /// When the recipe is past [`Limits::DEFAULT`], or its shape keeps fewer than 2 cells.
    pub fn new(recipe: &MazeRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) with other limits.
    ///
    /// # Errors
    /// As `new`.
    pub fn new_within(recipe: &MazeRecipe, limits: Limits) -> Result<Self, BuildError> {
        Ok(Self { recipe: *recipe, course: Course::new_within(&(*recipe).into(), limits)? })
    }

    /// The recipe.
    pub fn recipe(&self) -> MazeRecipe {
        self.recipe
    }

    /// The course, which also gives tiles, the order of carving, and how much it misleads.
    pub const fn course(&self) -> &Course {
        &self.course
    }

    /// The cells and where they lie.
    pub fn grid(&self) -> &Grid {
        self.course.grid()
    }

    /// Which cells are joined.
    pub fn passages(&self) -> &Passages {
        self.course.passages()
    }

    /// Where the line begins.
    pub fn start(&self) -> Cell {
        self.course.start()
    }

    /// Where the line must end. It is never the start.
    pub fn goal(&self) -> Cell {
        self.course.goal()
    }

    /// The door at the start, in [`Mode::EnterLeave`](crate::Mode::EnterLeave).
    pub fn entrance(&self) -> Option<Door> {
        self.course.entrance()
    }

    /// The door at the goal, in every mode but [`Mode::ToGoal`](crate::Mode::ToGoal).
    pub fn exit(&self) -> Option<Door> {
        self.course.exit()
    }

    /// The cells that hold keys. A small maze may have fewer than its recipe asks for.
    pub fn keys(&self) -> &[Cell] {
        self.course.keys()
    }

    /// Every wall that stands, once. Doors are left open.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + Clone {
        self.course.walls()
    }

    /// The way from the start to the goal, both included.
    pub fn solution(&self) -> &[Cell] {
        self.course.solution()
    }

    /// As [`Course::detours`].
    pub fn detours(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> + Clone {
        self.course.detours()
    }

    /// A shortest walk from the start to the goal that visits every key, a passage at each step.
    pub fn walk(&self) -> Vec<Cell> {
        self.course.walk()
    }

    /// The figures, the effort and the rating.
    pub fn measure(&self) -> MazeMeasure {
        self.course.measure()
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe
    }
}

impl Eq for Maze {}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze({})", self.recipe)
    }
}
