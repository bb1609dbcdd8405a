//! A maze that is ready to be played, whoever carved it.

mod builder;
mod finished;
mod measure;
mod misleading;
mod tiles;
mod tree;
mod way;

pub use builder::{CourseBuilder, CourseError};
pub use finished::{Course, Door};
pub(super) use finished::{Ends, Layout, Origin};
pub use measure::{MazeMeasure, SizeClass};
pub use misleading::Misleading;
pub use tiles::{Tile, Tiles};
pub(super) use tree::Tree;
pub(super) use way::Way;
