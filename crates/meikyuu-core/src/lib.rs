#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod arrows;
mod carve;
mod cell;
mod draws;
mod error;
mod game;
mod geometry;
mod grid;
mod kind;
mod levels;
mod limits;
mod maze;
mod mixed;
mod outline;
mod parse;
mod passages;
mod rating;
mod recipe;
mod replay;
mod search;
mod shape;

pub use arrows::{
    Arrow, ArrowChange, ArrowGame, ArrowId, ArrowMeasure, ArrowMove, ArrowPuzzle, ArrowRecipe,
    ArrowRecord, ArrowStatus, ArrowUnavailable, Direction,
};
pub use carve::Algorithm;
pub use cell::Cell;
pub use error::{BuildError, RecipeError};
pub use game::{
    MazeChange, MazeGame, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus, MazeUnavailable,
};
pub use geometry::{Bounds, Edge, Point};
pub use grid::{Grid, Tiling, ring_counts};
pub use kind::{Kind, daily_seed};
pub use levels::{Level, MazeFilter};
pub use limits::Limits;
pub use maze::{Door, Maze, MazeMeasure, MazeRecipe, Mode, SizeClass};
pub use mixed::{
    MixedChange, MixedGame, MixedHint, MixedMeasure, MixedMove, MixedPuzzle, MixedRecipe,
    MixedRecord, MixedUnavailable,
};
pub use outline::Outline;
pub use passages::Passages;
pub use rating::{Rating, RatingRange};
pub use recipe::Recipe;
pub use replay::ReplayError;
pub use search::{Budget, RatingSearch, SearchError};
pub use seeded_rng::{Date, DateError, Mulberry32, Stream};
pub use shape::{Shape, Size};
