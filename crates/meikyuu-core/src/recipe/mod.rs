//! What the recipes of all three puzzles share: reading, limits, ratings and replay.

mod difficulty;
mod error;
mod kind;
mod limits;
mod own_error;
pub(crate) mod parse;
mod rating;
pub(crate) mod replay;
mod shapes;

pub use difficulty::Difficulty;
pub use error::{BuildError, RecipeError};
pub use kind::{Kind, daily_seed};
pub use limits::Limits;
pub use own_error::{ArrowError, MazeError};
pub use rating::{Rating, RatingRange};
pub use replay::ReplayError;
