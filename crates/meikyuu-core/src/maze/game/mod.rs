//! Playing a maze.

mod free;
mod hung;
mod line;
mod moves;
mod of_recipe;
mod pen;
mod play;
mod record;

pub use moves::{MazeChange, MazeHint, MazeMove, MazeProgress, MazeStatus, MazeUnavailable};
pub use of_recipe::MazeGame;
pub use play::CourseGame;
pub use record::{CourseRecord, MazeRecord};
