//! Mazes of the caller's own passages, and the form of recipe that holds one.

mod builder;
mod recipe;
mod text;

pub use builder::{MazeBuilder, MazeError};
pub(super) use recipe::OwnMaze;
