#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod arrows;
mod levels;
mod maze;
mod mixed;
mod plane;
mod recipe;

// Each folder's `mod.rs` lists what it offers.
pub use arrows::*;
pub use levels::*;
pub use maze::*;
pub use mixed::*;
pub use plane::*;
pub use recipe::*;
pub use seeded_rng::{Date, DateError, Mulberry32, Stream};
