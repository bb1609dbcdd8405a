//! Cells, shapes and geometry: what the boards of all three puzzles are made of.

mod cell;
mod geometry;
mod outline;
mod shape;
mod tiling;

pub use cell::Cell;
pub use geometry::{Bounds, Edge, Point};
pub use outline::Outline;
pub use shape::{Shape, Size};
pub use tiling::Tiling;
