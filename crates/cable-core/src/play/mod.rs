//! A game in progress, its moves and its record.

mod game;
mod moves;
mod record;

pub use game::{Change, Game, Status};
pub use moves::{Move, Unavailable};
pub use record::{Record, ReplayError};
