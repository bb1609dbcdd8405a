use super::{Board, Grid, LimitError, Limits, Opening, Preset, Settings, Shape};

const SHORTEST_SIDE: u32 = 3;
const SHORTEST_SHAPED_SIDE: u32 = 9;

/// [`Settings`] that are not checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct SettingsBuilder {
    width: u32,
    height: u32,
    mines: u32,
    grid: Grid,
    no_guess: bool,
    opening: Opening,
    seed: u32,
    /// `None` stands for a mask, which a `Copy` type cannot hold.
    shape: Option<Shape>,
}

impl Settings {
    /// A builder that starts from the defaults.
    pub fn builder() -> SettingsBuilder {
        Self::default().to_builder()
    }

    /// A builder that starts from these settings. It cannot hold their [mask](Self::mask), and will
    /// not build without it: give it to [`build_on`](SettingsBuilder::build_on), or set a shape.
    pub fn to_builder(&self) -> SettingsBuilder {
        SettingsBuilder {
            width: self.width(),
            height: self.height(),
            mines: self.mines,
            grid: self.grid(),
            no_guess: self.no_guess,
            opening: self.opening,
            seed: self.seed,
            shape: self.mask().is_none().then_some(self.shape),
        }
    }
}

impl SettingsBuilder {
    /// Sets the width, height and mines.
    pub const fn with_preset(self, preset: Preset) -> Self {
        let (width, height, mines) = preset.numbers();
        Self { width, height, mines, ..self }
    }

    /// Sets the number of columns.
    pub const fn with_width(self, width: u32) -> Self {
        Self { width, ..self }
    }

    /// Sets the number of rows.
    pub const fn with_height(self, height: u32) -> Self {
        Self { height, ..self }
    }

    /// Sets the number of mines.
    pub const fn with_mines(self, mines: u32) -> Self {
        Self { mines, ..self }
    }

    /// Sets the grid.
    pub const fn with_grid(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }

    /// Sets the shape.
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Sets what the first reveal is promised.
    pub const fn with_opening(self, opening: Opening) -> Self {
        Self { opening, ..self }
    }

    /// Sets whether the field must be solvable without a guess.
    pub const fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// Sets the seed.
    pub const fn with_seed(self, seed: u32) -> Self {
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
        let Self { width, height, grid, .. } = self;
        let shape = self.shape.ok_or(SettingsError::MaskMissing)?;
        check_sides(width, height, shape, limits)?;
        if grid == Grid::Wrap && shape != Shape::Rectangle {
            return Err(SettingsError::WrappedShape { shape });
        }
        self.finish(Board::shaped(width, height, grid, shape), shape)
    }

    /// Checks the settings for a *mask*: a board of your own, which takes the place of the size,
    /// the grid and the shape.
    ///
    /// ```
    /// use jirai_core::{Board, Grid, Limits, Settings};
    ///
    /// let ring = Board::from_fn(12, 12, Grid::Square, |cell| {
    ///     [cell.number() / 12, cell.number() % 12].iter().any(|place| !(4..8).contains(place))
    /// })?;
    /// let settings = Settings::builder().with_mines(20).build_on(&ring, Limits::DEFAULT)?;
    /// let deal = settings.deal(settings.usual_first())?;
    /// assert_eq!(deal.layout().board(), &ring);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`build`](Self::build), and if the mask wraps or is in separate pieces.
    pub fn build_on(self, mask: &Board, limits: Limits) -> Result<Settings, SettingsError> {
        check_sides(mask.width(), mask.height(), Shape::Rectangle, limits)?;
        if mask.grid() == Grid::Wrap && !mask.is_rectangle() {
            return Err(SettingsError::WrappedMask);
        }
        if !mask.is_one_piece() {
            return Err(SettingsError::Pieces);
        }
        self.finish(mask.clone(), Shape::Rectangle)
    }

    fn finish(self, board: Board, shape: Shape) -> Result<Settings, SettingsError> {
        let Self { mines, no_guess, opening, seed, .. } = self;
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
    /// The builder came from settings with a mask, and was not given it again.
    #[error("the settings have a mask: give it again, or choose a shape")]
    MaskMissing,
}
