//! Arrow puzzles: chains of cells that slide off the board the way they point.

mod arrow;
mod board;
mod direction;
mod game;
mod lay;
mod layout;
mod locks;
mod measure;
mod moves;
mod puzzle;
mod recipe;
mod record;
mod sight;

pub use arrow::{Arrow, ArrowId};
pub use direction::Direction;
pub use game::ArrowGame;
pub use measure::ArrowMeasure;
pub use moves::{ArrowChange, ArrowMove, ArrowStatus, ArrowUnavailable};
pub use puzzle::ArrowPuzzle;
pub use recipe::ArrowRecipe;
pub use record::ArrowRecord;
