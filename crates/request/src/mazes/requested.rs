use meikyuu_core::{BuildError, Limits, Maze};

use crate::{Puzzle, Result};

/// A recipe that options can describe: that of a maze, of arrows or of a mixed puzzle.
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

pub(super) mod sealed {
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

        /// The same recipe with a side of another length, and its `size` then.
        fn resized(&self, side: u32) -> Option<(Self, Size)>;

        /// The levels of an edition that pass the keys of its own table of levels.
        fn levels(given: &Given<'_>, edition: Edition) -> Result<Vec<Level<Self>>>;
    }
}
