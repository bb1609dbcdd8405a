//! Arrow puzzles: chains of cells that slide off the board the way they point.

mod arrangement;
mod arrow;
mod builder;
mod direction;
mod lay;
mod locks;
mod measure;
mod own;
mod pack;
mod picture;
mod play;
mod puzzle;
mod recipe;
mod rectangle;

pub use arrow::Arrow;
pub use builder::ArrowBuilder;
pub use direction::Direction;
pub use measure::ArrowMeasure;
pub use play::{ArrowChange, ArrowGame, ArrowMove, ArrowRecord, ArrowStatus, ArrowUnavailable};
pub use puzzle::ArrowPuzzle;
pub use recipe::ArrowRecipe;
