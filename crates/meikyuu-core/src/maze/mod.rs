//! Mazes. A recipe or a design is built into a course, which is measured and played.

mod build;
mod carve;
mod course;
mod design;
mod draws;
mod game;
mod grid;
mod mode;
mod of_recipe;
mod passages;
mod recipe;

pub use carve::Algorithm;
pub use course::{
    Course, CourseBuilder, CourseError, Door, MazeMeasure, Misleading, SizeClass, Tile, Tiles,
};
pub use design::{Design, DesignBuilder, End};
pub use game::{
    CourseGame, CourseRecord, MazeChange, MazeGame, MazeHint, MazeMove, MazeProgress, MazeRecord,
    MazeStatus, MazeUnavailable,
};
pub use grid::{Grid, ring_counts};
pub use mode::Mode;
pub use of_recipe::Maze;
pub use passages::{Crossing, Passages};
pub use recipe::MazeRecipe;
