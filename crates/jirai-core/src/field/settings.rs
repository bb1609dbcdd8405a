use alloc::format;

use seeded_rng::{Date, fnv1a};

use super::{Board, Grid, LimitError, Limits, Opening, Preset, Shape};

const SHORTEST_SIDE: u32 = 3;
const SHORTEST_SHAPED_SIDE: u32 = 9;

/// Checked settings. With a first cell, they decide a field.
///
/// The default is a beginner field of seed 1 on the square grid, with a clear opening and no
/// guessing. Deserializing checks against [`Limits::LARGE`]; hold a stranger's settings to
/// [`Limits::check_size`] before you deal them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Unchecked", try_from = "Unchecked"))]
pub struct Settings {
    board: Board,
    shape: Shape,
    mines: u32,
    opening: Opening,
    no_guess: bool,
    seed: u32,
}

impl Settings {
    /// A builder that starts from the defaults.
    pub fn builder() -> SettingsBuilder {
        Self::default().to_builder()
    }

    /// A builder that starts from these settings.
    pub fn to_builder(&self) -> SettingsBuilder {
        SettingsBuilder(Unchecked {
            width: self.width(),
            height: self.height(),
            mines: self.mines,
            grid: self.grid(),
            no_guess: self.no_guess,
            opening: self.opening,
            seed: self.seed,
            shape: self.shape,
        })
    }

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

    /// The board, cut to the shape.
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

    /// The shape.
    pub const fn shape(&self) -> Shape {
        self.shape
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

/// Settings as a saved game holds them, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase", deny_unknown_fields))]
#[cfg_attr(feature = "serde", serde(expecting = "the settings of a field"))]
struct Unchecked {
    width: u32,
    height: u32,
    mines: u32,
    grid: Grid,
    no_guess: bool,
    opening: Opening,
    seed: u32,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_rectangle"))]
    shape: Shape,
}

fn is_rectangle(shape: &Shape) -> bool {
    *shape == Shape::Rectangle
}

#[cfg(feature = "serde")]
impl From<Settings> for Unchecked {
    fn from(settings: Settings) -> Self {
        settings.to_builder().0
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Settings {
    type Error = SettingsError;

    fn try_from(unchecked: Unchecked) -> Result<Self, SettingsError> {
        SettingsBuilder(unchecked).build_within(Limits::LARGE)
    }
}

/// [`Settings`] that are not checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct SettingsBuilder(Unchecked);

impl SettingsBuilder {
    /// Sets the width, height and mines.
    pub const fn with_preset(self, preset: Preset) -> Self {
        let (width, height, mines) = preset.numbers();
        Self(Unchecked { width, height, mines, ..self.0 })
    }

    /// Sets the number of columns.
    pub const fn with_width(self, width: u32) -> Self {
        Self(Unchecked { width, ..self.0 })
    }

    /// Sets the number of rows.
    pub const fn with_height(self, height: u32) -> Self {
        Self(Unchecked { height, ..self.0 })
    }

    /// Sets the number of mines.
    pub const fn with_mines(self, mines: u32) -> Self {
        Self(Unchecked { mines, ..self.0 })
    }

    /// Sets the grid.
    pub const fn with_grid(self, grid: Grid) -> Self {
        Self(Unchecked { grid, ..self.0 })
    }

    /// Sets the shape.
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self(Unchecked { shape, ..self.0 })
    }

    /// Sets what the first reveal is promised.
    pub const fn with_opening(self, opening: Opening) -> Self {
        Self(Unchecked { opening, ..self.0 })
    }

    /// Sets whether the field must be solvable without a guess.
    pub const fn with_no_guess(self, no_guess: bool) -> Self {
        Self(Unchecked { no_guess, ..self.0 })
    }

    /// Sets the seed.
    pub const fn with_seed(self, seed: u32) -> Self {
        Self(Unchecked { seed, ..self.0 })
    }

    /// Checks the settings against the classic limits.
    ///
    /// # Errors
    /// A [`SettingsError`] that says what to change.
    pub fn build(self) -> Result<Settings, SettingsError> {
        self.build_within(Limits::DEFAULT)
    }

    /// Checks the settings against other limits.
    ///
    /// # Errors
    /// A [`SettingsError`] that says what to change.
    pub fn build_within(self, limits: Limits) -> Result<Settings, SettingsError> {
        let Unchecked { width, height, mines, grid, no_guess, opening, seed, shape } = self.0;
        limits.check_size(width, height)?;
        let shortest = if is_rectangle(&shape) { SHORTEST_SIDE } else { SHORTEST_SHAPED_SIDE };
        if width.min(height) < shortest {
            return Err(SettingsError::TooSmall { width, height, shape, shortest });
        }
        if grid == Grid::Wrap && !is_rectangle(&shape) {
            return Err(SettingsError::WrappedShape { shape });
        }
        let board = Board::shaped(width, height, grid, shape);
        let playable = board.playable_count();
        if !(1..playable).contains(&mines) {
            return Err(SettingsError::Mines { mines, playable });
        }
        Ok(Settings { board, shape, mines, opening, no_guess, seed })
    }
}

/// Why settings cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The board is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A side is too short for the shape.
    #[error("{width}×{height} is too small: a {shape} needs at least {shortest} cells a side")]
    #[non_exhaustive]
    TooSmall {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
        /// The shape asked for.
        shape: Shape,
        /// The shortest side that it can have.
        shortest: u32,
    },
    /// Only a rectangle has opposite edges to join.
    #[error("a {shape} cannot wrap: choose the rectangle, or another grid")]
    #[non_exhaustive]
    WrappedShape {
        /// The shape asked for.
        shape: Shape,
    },
    /// There is no mine, or no safe cell.
    #[error("a board of {playable} playable cells holds 1 to {} mines, not {mines}", playable - 1)]
    #[non_exhaustive]
    Mines {
        /// The mines asked for.
        mines: u32,
        /// The playable cells.
        playable: u32,
    },
}
