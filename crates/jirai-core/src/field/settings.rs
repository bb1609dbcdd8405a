use alloc::format;

use seeded_rng::{Date, fnv1a};

use super::{Board, Cell, Grid, Opening, Preset, Shape};

/// Checked settings. With a first cell, they decide a field.
///
/// The default is a beginner field of seed 1 on the square grid, with a clear opening and no
/// guessing. Deserializing checks against [`Limits::LARGE`](crate::Limits::LARGE); hold a
/// stranger's settings to [`Limits::check_size`](crate::Limits::check_size) before you deal them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    pub(super) board: Board,
    pub(super) shape: Shape,
    pub(super) mines: u32,
    pub(super) opening: Opening,
    pub(super) no_guess: bool,
    pub(super) seed: u32,
}

impl Settings {
    /// The beginner field of a day. Everyone opens it at [`Board::centre`].
    pub fn daily(date: Date, grid: Grid) -> Self {
        Self::of_preset(Preset::Beginner, grid).with_seed(daily_seed(date, grid))
    }

    fn of_preset(preset: Preset, grid: Grid) -> Self {
        let (width, height, mines) = preset.numbers();
        let shape = Shape::Rectangle;
        let board = Board::shaped(width, height, grid, shape);
        Self { board, shape, mines, opening: Opening::Clear, no_guess: true, seed: 1 }
    }

    /// The same settings with another seed.
    #[inline]
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// A number of mines that plays well on any board: as dense as [`Preset::Intermediate`].
    pub const fn fitting_mines(board: &Board) -> u32 {
        let (width, height, mines) = Preset::Intermediate.numbers();
        (board.playable_count() * mines).div_ceil(width * height)
    }

    /// The board, cut to the shape or the mask.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of columns.
    pub const fn width(&self) -> u32 {
        self.board.width()
    }

    /// The number of rows.
    pub const fn height(&self) -> u32 {
        self.board.height()
    }

    /// The number of mines.
    pub const fn mines(&self) -> u32 {
        self.mines
    }

    /// The grid.
    pub const fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The named shape. Beside a [mask](Self::mask) it is the rectangle that was cut.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The board, if it is cut to an outline of your own by
    /// [`with_mask`](crate::SettingsBuilder::with_mask).
    pub fn mask(&self) -> Option<&Board> {
        (self.shape == Shape::Rectangle && !self.board.is_rectangle()).then_some(&self.board)
    }

    /// Where to open the field if nobody chooses: at [`Board::centre`]. A mask may be narrow or
    /// empty there, so it is opened at the nearest of its cells that have the most neighbours.
    pub fn usual_first(&self) -> Cell {
        self.mask().map_or(self.board.centre(), Board::roomy_middle)
    }

    /// What the first reveal is promised.
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// Whether the field must be solvable without a guess.
    pub const fn no_guess(&self) -> bool {
        self.no_guess
    }

    /// The seed.
    pub const fn seed(&self) -> u32 {
        self.seed
    }
}

impl Default for Settings {
    fn default() -> Self {
        Preset::Beginner.into()
    }
}

impl From<Preset> for Settings {
    fn from(preset: Preset) -> Self {
        Self::of_preset(preset, Grid::Square)
    }
}

/// The seed of a UTC day's field on a grid.
pub fn daily_seed(date: Date, grid: Grid) -> u32 {
    fnv1a(&format!("jirai:1:{date}:{grid}"))
}
