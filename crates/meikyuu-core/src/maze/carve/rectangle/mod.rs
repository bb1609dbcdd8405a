//! Carving for a whole rectangle of squares: Eller's algorithm, which has no other grid, and quicker
//! ways to the mazes of three others. They do not note their steps.

mod eller;
mod exits;
mod growth;
mod kruskal;

pub(super) use eller::carve as eller;
pub(super) use growth::{growing, prim};
pub(super) use kruskal::carve as kruskal;
