//! Puzzles of any kind, for sheets and books.

use alloc::boxed::Box;
use core::fmt;

use crate::{Host, Options, Request, Result};

/// A request whose puzzles can go on a sheet or in a book.
pub trait Printable: Request {
    /// The puzzles that the options ask for: `count` from the seed upward, or by default one.
    /// None is made yet.
    ///
    /// # Errors
    /// As [`Request::read`].
    fn series(options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series>;
}

/// A puzzle with its answer. The list is exhaustive, since whoever prints them must know each.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a puzzle's cells far outweigh any variant")]
pub enum Puzzle {
    /// A maze.
    #[cfg(feature = "mazes")]
    Maze(meikyuu_core::Maze),
    /// Arrows.
    #[cfg(feature = "mazes")]
    Arrows(meikyuu_core::ArrowPuzzle),
    /// Arrows, and the maze that unlocks them.
    #[cfg(feature = "mazes")]
    Mixed(meikyuu_core::MixedPuzzle),
    /// Mines for a pencil.
    #[cfg(feature = "mines")]
    Mines(jirai_core::Paper),
    /// A cable level, and its one routing.
    #[cfg(feature = "cable")]
    Cable(cable_core::Board, cable_core::Routing),
}

/// The puzzles of a request, each made as it is taken.
#[non_exhaustive]
pub struct Series {
    /// How many there are.
    pub count: u64,
    /// The cells that they lay out, in all.
    pub cells: u64,
    /// Of mines, which take long to make: their board with no clue, which is all that a page needs to
    /// know of them.
    #[cfg(feature = "mines")]
    pub blank: Option<jirai_core::Position>,
    /// The puzzles.
    pub puzzles: Box<dyn Iterator<Item = Result<Puzzle>> + Send>,
}

impl Series {
    /// The first `count` of endless puzzles of one size.
    pub(crate) fn of_seeds(
        count: Option<u64>,
        (columns, rows): (u32, u32),
        puzzles: impl Iterator<Item = Result<Puzzle>> + Send + 'static,
    ) -> Self {
        let count = count.unwrap_or(1);
        let cells = (u64::from(columns) * u64::from(rows)).saturating_mul(count);
        let puzzles = Box::new((0..count).zip(puzzles).map(|(_, puzzle)| puzzle));
        Self::new(count, cells, puzzles)
    }

    pub(crate) fn new(
        count: u64,
        cells: u64,
        puzzles: Box<dyn Iterator<Item = Result<Puzzle>> + Send>,
    ) -> Self {
        Self {
            count,
            cells,
            #[cfg(feature = "mines")]
            blank: None,
            puzzles,
        }
    }
}

impl fmt::Debug for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").field("count", &self.count).finish_non_exhaustive()
    }
}
