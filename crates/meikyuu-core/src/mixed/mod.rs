//! Mixed puzzles: arrows whose locks open when a maze is solved.

mod game;
mod measure;
mod moves;
mod puzzle;
mod recipe;
mod record;

pub use game::MixedGame;
pub use measure::MixedMeasure;
pub use moves::{MixedChange, MixedHint, MixedMove, MixedUnavailable, TapRule};
pub use puzzle::MixedPuzzle;
pub use recipe::MixedRecipe;
pub use record::MixedRecord;
