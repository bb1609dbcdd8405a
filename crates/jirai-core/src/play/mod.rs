//! Playing a field, and saving and replaying the game.

mod game;
mod moves;
mod record;
mod replay;
mod review;
mod rewind;
mod rules;
mod status;
mod view;
#[cfg(feature = "serde")]
mod wire;

pub use game::{AttachError, Game};
pub use moves::{Change, Move, Unavailable};
pub use record::Record;
pub use replay::{ReplayError, ReplayOptions};
pub use review::{Review, Risk, Verdict};
pub use status::Status;
pub use view::{Face, View};
