//! Mazes of the caller's own passages, given to a builder or held by a recipe.

mod builder;
mod unpack;

pub use builder::MazeBuilder;
