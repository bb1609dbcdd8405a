//! Playing a maze.

mod line;
mod looped_line;
mod moves;
mod pen;
mod perfect_line;
mod play;
mod record;

pub use moves::{MazeChange, MazeHint, MazeMove, MazeProgress, MazeStatus, MazeUnavailable};
pub use play::MazeGame;
pub use record::MazeRecord;
