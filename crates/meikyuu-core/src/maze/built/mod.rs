//! A maze that is ready to be played, whoever carved it.

mod maze;
mod measure;
mod misleading;
mod tiles;
mod tree;
mod walk;
mod way;

pub use maze::Maze;
pub(super) use maze::{Elements, Origin};
pub use measure::{MazeMeasure, SizeClass};
pub use misleading::Misleading;
pub use tiles::{Tile, Tiles};
pub(super) use tree::Tree;
pub(super) use way::Way;
