//! Playing arrows, and saving a game.

mod course_game;
mod game;
mod moves;
mod record;
mod sight;

pub use course_game::ArrowCourseGame;
pub use game::ArrowGame;
pub use moves::{ArrowChange, ArrowMove, ArrowStatus, ArrowUnavailable};
pub use record::{ArrowCourseRecord, ArrowRecord};
