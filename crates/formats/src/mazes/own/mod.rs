//! Reads mazes and arrows that were made elsewhere.
//!
//! Text, Tiled maps and pictures each become a [`map::Map`], which finds its ends and becomes a maze.
//! Our own JSON is built as it stands.

mod data;
mod drawing;
mod ends;
mod error;
mod legend;
mod map;
mod parts;
mod picture;
mod reader;
mod reading;
#[cfg(feature = "requests")]
mod requested;
mod signs;
mod solve;
mod tiled;

pub use error::PuzzleError;
pub use legend::MazeLegend;
pub use reader::{FoundMaze, FoundRecipes, PuzzleReader};
#[cfg(feature = "requests")]
pub use requested::Content;
