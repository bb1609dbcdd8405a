use meikyuu_core::{End, Limits, Maze, Place};

use super::MazeLegend;

/// Reads mazes and arrows from a file of any form, and solves them.
///
/// A maze may be tiles as text or CSV, a drawing of lines, a MovingAI `.map`, a Tiled map, our JSON,
/// or a [picture](Self::picture). Arrows are our JSON. A [list of recipes](crate::mazes::read_recipes)
/// is read too. A file may have up to [`MAX_LIST_BYTES`](crate::mazes::MAX_LIST_BYTES).
///
/// ```
/// use asobi_formats::mazes::PuzzleReader;
///
/// let level = "######\n#S.#G#\n#K...#\n######";
/// let found = &PuzzleReader::new().mazes(level)?[0];
/// assert_eq!(found.maze.solution().len(), 6);
/// assert_eq!(found.maze.recipe().to_string(), "own1:tiles:6x4:0:2:keys-3:06jo0");
/// # Ok::<(), asobi_formats::mazes::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleReader {
    pub(super) legend: MazeLegend,
    pub(super) from: Option<End>,
    pub(super) to: Option<End>,
    pub(super) limits: Limits,
}

/// A maze that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundMaze {
    /// If the file names a recipe that builds just this maze, it has that. Otherwise its recipe holds
    /// the maze itself.
    pub maze: Maze,
    /// For a map of tiles: each tile of a shortest way, from the start to the goal.
    pub way: Option<Vec<Place>>,
    /// How many tiles or cells of floor are left out, as the start cannot reach them.
    pub left_out: u32,
}

/// The recipes of all that a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundRecipes<R> {
    /// In the order of the file.
    pub recipes: Vec<R>,
    /// As [`FoundMaze::left_out`], summed.
    pub left_out: u32,
}

impl PuzzleReader {
    /// A reader with the usual signs, within [`Limits::DEFAULT`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what other signs mean.
    pub fn with_legend(self, legend: MazeLegend) -> Self {
        Self { legend, ..self }
    }

    /// Sets the start, in place of any that is marked. A place is a tile of a map, and else a cell. A
    /// side is the one opening that it has.
    pub fn with_from(self, end: End) -> Self {
        Self { from: Some(end), ..self }
    }

    /// Sets the goal, as [`with_from`](Self::with_from) does the start.
    pub fn with_to(self, end: End) -> Self {
        Self { to: Some(end), ..self }
    }

    /// Sets the limits.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}
