//! Mazes. A recipe is built into a maze, which is measured and played.

mod build;
mod built;
mod carve;
mod draws;
mod game;
mod grid;
mod mode;
mod own;
mod passages;
mod recipe;

pub use built::{Maze, MazeMeasure, Misleading, SizeClass, Tile, Tiles};
pub use carve::Algorithm;
pub use game::{
    MazeChange, MazeGame, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus, MazeUnavailable,
};
pub use grid::Grid;
pub use mode::Mode;
pub use own::MazeBuilder;
pub use passages::{Crossing, Passages};
pub use recipe::{End, MazeRecipe, MazeRecipeBuilder};
