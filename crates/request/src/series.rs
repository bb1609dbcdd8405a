//! Puzzles of any kind, for sheets and books.

use alloc::boxed::Box;
use core::fmt;

use crate::{Given, Host, Options, Request, Result, Table};

/// A kind of puzzle that can be printed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Maker {
    /// What a plan calls it.
    pub name: &'static str,
    /// Its keys.
    pub table: &'static Table,
    series: fn(&Given<'_>, Option<u64>) -> Result<Series>,
}

impl Maker {
    /// Each that this build has.
    pub const ALL: &'static [Self] = &[
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::MazeRequest>("maze"),
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::ArrowRequest>("arrows"),
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::MixedRequest>("mixed"),
        #[cfg(feature = "mines")]
        Self::of::<crate::mines::PaperRequest>("mines"),
        #[cfg(feature = "cable")]
        Self::of::<crate::cable::LevelRequest>("cable"),
    ];

    const fn of<R: Printed>(name: &'static str) -> Self {
        Self { name, table: R::TABLE, series: R::series }
    }

    /// The one of that name, in the singular or the plural and in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let stem = name.trim().trim_end_matches(['s', 'S']);
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.name.trim_end_matches('s').eq_ignore_ascii_case(stem))
    }

    /// The puzzles that the options ask for: `count` from the seed upward, or by default one.
    /// None is made yet.
    ///
    /// # Errors
    /// As [`Request::read`].
    pub fn series(&self, options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series> {
        (self.series)(&self.table.check(options, host)?, count)
    }
}

/// A request that a [`Maker`] reads.
pub(crate) trait Printed: Request {
    fn series(given: &Given<'_>, count: Option<u64>) -> Result<Series>;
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
