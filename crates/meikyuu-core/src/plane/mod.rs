//! Cells, shapes and geometry: what the boards of all three puzzles are made of.

mod arrow_id;
mod cell;
mod door;
mod geometry;
mod outline;
mod place;
mod sets;
mod shape;
mod tiling;

pub use arrow_id::ArrowId;
pub use cell::Cell;
pub use door::Door;
pub(crate) use door::Ends;
pub use geometry::{Bounds, Edge, Point};
pub use outline::Outline;
pub use place::Place;
pub(crate) use sets::Sets;
pub use shape::{Shape, Size};
pub use tiling::Tiling;
