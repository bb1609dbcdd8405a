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
mod search;
mod selection;

use meikyuu_core::{ArrowRecipe, BuildError, Limits, Maze, MazeRecipe, MixedRecipe};

use crate::{Puzzle, Result};

pub use levels::{LevelsRequest, NoSuchLevel};
pub use own::{OwnFile, SolveRequest};
pub use search::{Filter, Found, Recipes};
pub use selection::Selection;

/// Mazes to make.
pub type MazeRequest = Selection<MazeRecipe>;
/// Arrow puzzles to make.
pub type ArrowRequest = Selection<ArrowRecipe>;
/// Mixed puzzles to make.
pub type MixedRequest = Selection<MixedRecipe>;

/// A recipe that options can describe: [`MazeRecipe`], [`ArrowRecipe`] or [`MixedRecipe`].
pub trait Requested: sealed::Parts {
    /// What it builds.
    type Puzzle: Into<Puzzle> + Send;

    /// Builds its puzzle.
    ///
    /// # Errors
    /// If that is past the limits, or cannot have what the recipe asks for.
    fn build(&self, limits: Limits) -> Result<Self::Puzzle, BuildError>;

    /// The maze, if the puzzle is nothing more.
    fn maze_of(_: &Self::Puzzle) -> Option<&Maze> {
        None
    }
}

mod sealed {
    use alloc::vec::Vec;

    use meikyuu_core::{Edition, Level, Limits, Recipe, Size};

    use crate::{Given, Result, Table};

    // Public in name only: it keeps other crates from implementing `Requested`.
    pub trait Parts: Recipe {
        const TABLE: &'static Table;
        const LEVELS: &'static Table;

        /// The recipe of a request that names none, and no level.
        fn of_parts(given: &Given<'_>, seed: u32, limits: Limits) -> Result<Self>;

        /// A recipe or level with those of the options that can be added to one.
        fn amended(self, _: &Given<'_>) -> Result<Self> {
            Ok(self)
        }

        /// Whether some seeds may have too few places for its keys or locks.
        fn may_fall_short(&self) -> bool;

        /// Whether its seeds are to be chosen by their doors.
        fn seeks_doors(&self, _: &Given<'_>, _is_drawn: bool) -> Result<bool> {
            Ok(false)
        }

        /// The size that `size` sets.
        fn size(&self) -> Size;

        /// The same recipe at another size.
        fn resized(&self, side: u32) -> Option<Self>;

        /// The levels of an edition that pass the keys of its own table of levels.
        fn levels(given: &Given<'_>, edition: Edition) -> Result<Vec<Level<Self>>>;
    }
}
