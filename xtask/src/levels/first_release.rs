//! The shapes and algorithms that the level lists and golden files were made from. The crate's own
//! lists may grow; these must not, or every level would change.

use meikyuu_core::Algorithm::{self, Backtracker, Eller, Growing, Hunt, Kruskal, Prim, Wilson};
use meikyuu_core::Shape::{
    self, Circle, Cross, Diamond, Heart, Hex, Hexagon, Leaf, Moon, Pyramid, Ring, Square, Star,
    Triangle,
};

pub(crate) use super::climb::OUTLINES;

pub(crate) const SHAPES: &[Shape] = &[
    Square, Hex, Triangle, Circle, Hexagon, Pyramid, Heart, Leaf, Star, Ring, Diamond, Cross, Moon,
];

pub(crate) const ALGORITHMS: &[Algorithm] =
    &[Backtracker, Hunt, Growing, Prim, Kruskal, Wilson, Eller];
