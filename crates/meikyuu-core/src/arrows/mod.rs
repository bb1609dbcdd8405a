//! Arrow puzzles: chains of cells that slide off the board the way they point.

mod arrow;
mod board;
mod course;
mod design;
mod direction;
pub(crate) mod forward;
mod lay;
mod layout;
mod locks;
mod measure;
mod pack;
mod picture;
mod play;
mod puzzle;
mod recipe;

pub use arrow::{Arrow, ArrowId};
pub use course::ArrowCourse;
pub use design::ArrowDesign;
pub use direction::Direction;
pub use measure::ArrowMeasure;
pub use play::{
    ArrowChange, ArrowCourseGame, ArrowCourseRecord, ArrowGame, ArrowMove, ArrowRecord,
    ArrowStatus, ArrowUnavailable,
};
pub use puzzle::ArrowPuzzle;
pub use recipe::ArrowRecipe;
