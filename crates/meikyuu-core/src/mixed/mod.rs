//! Mixed puzzles: arrows whose locks open when a maze is solved.

mod game;
mod puzzle;
mod recipe;
mod record;

pub use game::{MixedChange, MixedGame, MixedHint, MixedMove, MixedUnavailable};
pub use puzzle::{MixedMeasure, MixedPuzzle};
pub use recipe::MixedRecipe;
pub use record::MixedRecord;
