//! Requests for mines: games, dealt fields and puzzles for paper.

mod board;
mod cell;
mod expected;
mod field;
mod game;
mod keys;
#[cfg(feature = "masks")]
mod mask;
mod paper;
mod refusal;

pub use cell::TypedCell;
pub use expected::Expected;
pub use field::{AutoplayRequest, FieldRequest, Pick};
pub use game::GameRequest;
pub use paper::PaperRequest;
