use crate::BuildError;

/// The most cells that any limit allows: every side of every cell then has a 32-bit number.
const MOST_CELLS: u32 = 1 << 28;

/// How large a puzzle may be. Sizes are checked before anything is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    maze_cells: u32,
    keys: u32,
    arrow_cells: u32,
    wilson_draws: u64,
}

impl Limits {
    /// 40,000 maze cells, 10 keys and 4,000 arrow cells: safe for recipes from strangers.
    pub const DEFAULT: Self =
        Self { maze_cells: 40_000, keys: 10, arrow_cells: 4_000, wilson_draws: 1 << 28 };

    /// 100 million maze cells, 1,000 keys and 1 million arrow cells.
    pub const LARGE: Self =
        Self { maze_cells: 100_000_000, keys: 1_000, arrow_cells: 1_000_000, ..Self::DEFAULT };

    /// The most cells that a maze may lay out. A cut shape counts the whole grid it is cut from.
    pub const fn maze_cells(self) -> u32 {
        self.maze_cells
    }

    /// The most keys that a recipe may ask for.
    pub const fn keys(self) -> u32 {
        self.keys
    }

    /// The most cells, width × height, of an arrow board.
    pub const fn arrow_cells(self) -> u32 {
        self.arrow_cells
    }

    /// The draws that Wilson's walks may take, on top of 200 for each cell.
    pub const fn wilson_draws(self) -> u64 {
        self.wilson_draws
    }

    pub(crate) fn check_maze_cells(self, cells: u64) -> Result<(), BuildError> {
        let limit = self.maze_cells;
        if cells > limit.into() { Err(BuildError::TooManyCells { cells, limit }) } else { Ok(()) }
    }

    pub(crate) const fn check_keys(self, keys: u32) -> Result<(), BuildError> {
        let limit = self.keys;
        if keys > limit { Err(BuildError::TooManyKeys { keys, limit }) } else { Ok(()) }
    }

    /// Sets [`maze_cells`](Self::maze_cells), up to 2²⁸.
    #[must_use]
    pub const fn with_maze_cells(self, cells: u32) -> Self {
        Self { maze_cells: capped(cells), ..self }
    }

    /// Sets [`keys`](Self::keys).
    #[must_use]
    pub const fn with_keys(self, keys: u32) -> Self {
        Self { keys, ..self }
    }

    /// Sets [`arrow_cells`](Self::arrow_cells), up to 2²⁸.
    #[must_use]
    pub const fn with_arrow_cells(self, cells: u32) -> Self {
        Self { arrow_cells: capped(cells), ..self }
    }

    /// Sets [`wilson_draws`](Self::wilson_draws).
    #[must_use]
    pub const fn with_wilson_draws(self, draws: u64) -> Self {
        Self { wilson_draws: draws, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

const fn capped(cells: u32) -> u32 {
    if cells < MOST_CELLS { cells } else { MOST_CELLS }
}
