#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod cell;
mod game;
mod generator;
mod geometry;
mod name;
mod piece;
mod reach;
mod record;
mod relay;
mod rotation;
mod routing;
mod scramble;
mod search;
mod settings;
mod shape;
mod side;
mod solve;
#[cfg(feature = "serde")]
mod wire;

pub use board::{Board, BoardError};
pub use cell::{Cell, End, Endpoint};
pub use game::{Change, Game, Move, Status, Unavailable};
pub use geometry::{Bounds, Point};
pub use name::NameError;
pub use piece::{Cable, Piece, Tile};
pub use reach::Reach;
pub use record::{Record, ReplayError};
pub use rotation::{Rotation, RotationError};
pub use routing::{Measure, Routing, Turn};
pub use scramble::ScrambleError;
pub use seeded_rng::{Date, DateError};
pub use settings::{Difficulty, Origin, Settings, SettingsError, daily_seed};
pub use side::{Side, Sides};
pub use solve::{Budget, HintError, Routings, SolveError};
