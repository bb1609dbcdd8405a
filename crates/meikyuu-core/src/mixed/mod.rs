//! Mixed puzzles: arrows whose locks open when a maze is solved.

mod course;
mod design;
mod game;
mod measure;
mod moves;
mod puzzle;
mod recipe;
mod record;

pub use course::MixedCourse;
pub use design::MixedDesign;
pub use game::{MixedCourseGame, MixedGame};
pub use measure::MixedMeasure;
pub use moves::{MixedChange, MixedHint, MixedMove, MixedUnavailable, TapRule};
pub use puzzle::MixedPuzzle;
pub use recipe::MixedRecipe;
pub use record::{MixedCourseRecord, MixedRecord};
