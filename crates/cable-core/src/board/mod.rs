//! Tiles, the grid that holds them, and where current gets to.

mod cell;
mod geometry;
mod grid;
mod origin;
mod piece;
mod reach;
mod rotation;
mod scramble;
mod shape;
mod side;

pub use cell::{Cell, End, Endpoint};
pub use geometry::{Bounds, Point};
pub use grid::{Board, BoardError};
pub use origin::{Difficulty, Origin};
pub use piece::{Cable, Piece, Tile};
pub use reach::Reach;
pub use rotation::{Rotation, RotationError};
pub use scramble::ScrambleError;
pub(crate) use shape::Shape;
pub use side::{Side, Sides};
