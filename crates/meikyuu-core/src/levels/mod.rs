//! Finding puzzles of any kind: the lists of levels, in two editions, and the search through seeds.

mod climb;
mod edition;
mod filter;
mod ladder;
mod level;
mod lists;
mod recipe;
mod rows;
mod search;
mod second;

#[rustfmt::skip]
mod arrow_list;
#[rustfmt::skip]
mod maze_list;
#[rustfmt::skip]
mod mixed_list;

// For `climb`, which cannot name this crate.
use crate::{ArrowPuzzle, ArrowRecipe, Difficulty, Shape, Size};
pub use edition::Edition;
pub use filter::MazeFilter;
pub use level::Level;
pub use recipe::Recipe;
pub use search::{Budget, RatingSearch, SearchError};
