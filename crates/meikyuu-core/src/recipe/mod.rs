//! What the recipes of all three puzzles share: reading, limits, ratings, search and replay.

mod difficulty;
mod error;
mod kind;
mod limits;
pub(crate) mod parse;
mod plan;
mod rating;
pub(crate) mod replay;
mod search;
mod shapes;

pub use difficulty::Difficulty;
pub use error::{BuildError, RecipeError};
pub use kind::{Kind, daily_seed};
pub use limits::Limits;
pub use plan::Plan;
pub(crate) use plan::sealed::{Costed, Private};
pub use rating::{Rating, RatingRange};
pub use replay::ReplayError;
pub use search::{Budget, RatingSearch, SearchError};
