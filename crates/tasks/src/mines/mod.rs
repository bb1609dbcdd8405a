//! The three tasks of mines.

mod cases;
mod certain;
mod clues;
mod odds;
mod paper;
mod play;

pub(crate) use certain::CERTAIN;
pub(crate) use odds::ODDS;
pub(crate) use paper::PAPER;
pub use play::Moment;

/// The keys that say how large a board is, besides `size`.
const SIZED_BY: &[&str] = &["preset", "width", "height", "shape", "mask", "text"];
