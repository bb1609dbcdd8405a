#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod arrows;
mod cell;
mod error;
mod geometry;
mod kind;
mod limits;
mod outline;
mod parse;
mod rating;
mod replay;
mod shape;

pub use arrows::{
    Arrow, ArrowChange, ArrowGame, ArrowId, ArrowMeasure, ArrowMove, ArrowPuzzle, ArrowRecipe,
    ArrowRecord, ArrowStatus, ArrowUnavailable, Direction,
};
pub use cell::Cell;
pub use error::{BuildError, RecipeError};
pub use geometry::{Bounds, Edge, Point};
pub use kind::{Kind, daily_seed};
pub use limits::Limits;
pub use outline::Outline;
pub use rating::{Rating, RatingRange};
pub use replay::ReplayError;
pub use seeded_rng::{Date, DateError, Mulberry32};
pub use shape::{Shape, Size};
