//! Playing a field, and saving and replaying the game.

mod figures;
mod game;
mod moves;
mod record;
mod replay;
mod review;
mod rewind;
mod rules;
mod status;
mod units;
mod view;
#[cfg(feature = "serde")]
mod wire;
mod zini;

pub use figures::{ByButton, Clicks, Figures, LayoutFigures, Pause};
pub use game::{AttachError, Game};
pub use moves::{Change, Move, Unavailable};
pub use record::Record;
pub use replay::{ReplayError, ReplayOptions};
pub use review::{Mistake, Review, Risk, Verdict};
pub use status::Status;
pub use view::{Face, View};
