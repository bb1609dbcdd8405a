#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod generator;
mod name;
mod play;
mod solving;
#[cfg(feature = "serde")]
mod wire;

pub use board::{
    Board, BoardError, Bounds, Cable, Cell, Difficulty, End, Endpoint, Origin, Piece, Point, Reach,
    Rotation, RotationError, ScrambleError, Side, Sides, Tile,
};
pub use generator::{Settings, SettingsError, daily_seed};
pub use name::NameError;
pub use play::{Change, Game, Move, Record, ReplayError, Status, Unavailable};
pub use seeded_rng::{Date, DateError};
pub use solving::{Budget, HintError, Measure, Routing, Routings, SolveError, Turn};
