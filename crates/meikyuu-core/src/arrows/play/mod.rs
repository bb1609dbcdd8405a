//! Playing arrows, and saving a game.

mod game;
mod moves;
mod record;
mod sight;

pub use game::ArrowGame;
pub use moves::{ArrowChange, ArrowMove, ArrowStatus, ArrowUnavailable};
pub use record::ArrowRecord;
