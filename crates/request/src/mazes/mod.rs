//! Requests for mazes, arrows and mixed puzzles, which share recipes, levels and ratings.
//!
//! ```
//! use asobi_request::mazes::MazeRequest;
//! use asobi_request::{Front, Options, Request};
//!
//! let options = Options::new().with("size", "12x9").with("loops", 20).with("seed", 7);
//! let found = MazeRequest::read(&options, &Front::Program)?.only()?;
//! assert_eq!(found.recipe.to_string(), "square:12x9:backtracker:enter-leave:v1:loops-20:7");
//! # Ok::<(), asobi_request::RequestError>(())
//! ```

mod arrows;
mod doors;
mod keys;
mod levels;
mod maze;
mod mixed;
mod own;
mod refusal;
mod requested;
mod search;
mod selection;

use meikyuu_core::{ArrowRecipe, MazeRecipe, MixedRecipe};

pub use crate::own_file::OwnFile;
pub use levels::{LevelsRequest, NoSuchLevel};
pub use own::SolveRequest;
pub use requested::Requested;
pub use search::{Filter, Found, Recipes};
pub use selection::Selection;

/// Mazes to make.
pub type MazeRequest = Selection<MazeRecipe>;
/// Arrow puzzles to make.
pub type ArrowRequest = Selection<ArrowRecipe>;
/// Mixed puzzles to make.
pub type MixedRequest = Selection<MixedRecipe>;
