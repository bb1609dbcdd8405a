use super::{Board, Grid, LimitError, Limits, Opening, Preset, Settings, Shape};

const SHORTEST_SIDE: u32 = 3;
const SHORTEST_SHAPED_SIDE: u32 = 9;

/// [`Settings`] that are not checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SettingsBuilder {
    width: u32,
    height: u32,
    mines: u32,
    grid: Grid,
    no_guess: bool,
    opening: Opening,
    seed: u32,
    shape: Shape,
    mask: Option<Board>,
}

impl Settings {
    /// A builder that starts from the defaults.
    pub fn builder() -> SettingsBuilder {
        Self::default().to_builder()
    }

    /// A builder that starts from these settings.
    pub fn to_builder(&self) -> SettingsBuilder {
        SettingsBuilder {
            width: self.width(),
            height: self.height(),
            mines: self.mines,
            grid: self.grid(),
            no_guess: self.no_guess,
            opening: self.opening,
            seed: self.seed,
            shape: self.shape,
            mask: self.mask().cloned(),
        }
    }
}

impl SettingsBuilder {
    /// Sets the width, height and mines.
    pub fn with_preset(self, preset: Preset) -> Self {
        let (width, height, mines) = preset.numbers();
        Self { width, height, mines, ..self }
    }

    /// Sets the number of columns.
    pub fn with_width(self, width: u32) -> Self {
        Self { width, ..self }
    }

    /// Sets the number of rows.
    pub fn with_height(self, height: u32) -> Self {
        Self { height, ..self }
    }

    /// Sets the number of mines.
    pub fn with_mines(self, mines: u32) -> Self {
        Self { mines, ..self }
    }

    /// Sets the grid.
    pub fn with_grid(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }

    /// Sets the shape, in place of any mask.
    pub fn with_shape(self, shape: Shape) -> Self {
        Self { shape, mask: None, ..self }
    }

    /// Sets a *mask*: a board of your own, in one piece. It gives the size and the grid, and takes
    /// the place of the shape.
    ///
    /// ```
    /// use jirai_core::{Board, Grid, Settings};
    ///
    /// let ring = Board::from_fn(12, 12, Grid::Square, |cell| {
    ///     [cell.number() / 12, cell.number() % 12].iter().any(|place| !(4..8).contains(place))
    /// })?;
    /// let settings = Settings::builder().with_mask(ring.clone()).with_mines(20).build()?;
    /// let deal = settings.deal(settings.usual_first())?;
    /// assert_eq!(deal.layout().board(), &ring);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_mask(self, mask: Board) -> Self {
        let (width, height, grid) = (mask.width(), mask.height(), mask.grid());
        Self { width, height, grid, shape: Shape::Rectangle, mask: Some(mask), ..self }
    }

    /// Sets what the first reveal is promised.
    pub fn with_opening(self, opening: Opening) -> Self {
        Self { opening, ..self }
    }

    /// Sets whether the field must be solvable without a guess.
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// Sets the seed.
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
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
        let Self { width, height, mines, grid, no_guess, opening, seed, shape, mask } = self;
        check_sides(width, height, shape, limits)?;
        let board = match mask {
            None if grid == Grid::Wrap && shape != Shape::Rectangle => {
                return Err(SettingsError::WrappedShape { shape });
            }
            None => Board::shaped(width, height, grid, shape),
            Some(mask) if (mask.width(), mask.height(), mask.grid()) != (width, height, grid) => {
                return Err(SettingsError::MaskDiffers);
            }
            Some(mask) if grid == Grid::Wrap && !mask.is_rectangle() => {
                return Err(SettingsError::WrappedMask);
            }
            Some(mask) if !mask.is_one_piece() => return Err(SettingsError::Pieces),
            Some(mask) => mask,
        };
        let playable = board.playable_count();
        if !(1..playable).contains(&mines) {
            return Err(SettingsError::Mines { mines, playable });
        }
        Ok(Settings { board, shape, mines, opening, no_guess, seed })
    }
}

fn check_sides(width: u32, height: u32, shape: Shape, limits: Limits) -> Result<(), SettingsError> {
    limits.check_size(width, height)?;
    let shortest = if shape == Shape::Rectangle { SHORTEST_SIDE } else { SHORTEST_SHAPED_SIDE };
    if width.min(height) < shortest {
        return Err(SettingsError::TooSmall { width, height, shape, shortest });
    }
    Ok(())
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
    /// A mask has no opposite edges to join.
    #[error("a mask cannot wrap: choose another grid")]
    WrappedMask,
    /// No clue could lead from one piece of the mask to another.
    #[error("the mask is in separate pieces: join them")]
    Pieces,
    /// A width, height or grid was set that is not the mask's own.
    #[error("a mask keeps its own size and grid: give another mask, or choose a shape")]
    MaskDiffers,
}
