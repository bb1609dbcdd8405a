#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod arrows;
mod levels;
mod mask;
mod maze;
mod mixed;
mod plane;
mod recipe;

// Each folder's `mod.rs` lists what it offers. A folder uses only those before it in this order:
// plane, recipe, mask, maze and arrows, mixed, levels.
pub use arrows::*;
pub use levels::*;
pub use mask::*;
pub use maze::*;
pub use mixed::*;
pub use plane::*;
pub use recipe::*;
pub use seeded_rng::{Date, DateError, Mulberry32, Stream};
