use super::Board;

/// How large a board and a saved game may be.
///
/// | | side | cells | moves | characters |
/// |---|---|---|---|---|
/// | [`DEFAULT`](Self::DEFAULT) | 60 | 2,400 | 20,000 | 1,000,000 |
/// | [`LARGE`](Self::LARGE) | 4,096 | 16,777,216 | 2,000,000 | 100,000,000 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    side: u32,
    cells: u32,
    moves: usize,
    characters: usize,
}

impl Limits {
    /// The classic limits, which are safe for input from strangers.
    pub const DEFAULT: Self = Self { side: 60, cells: 2400, moves: 20_000, characters: 1_000_000 };

    /// Room for the largest board.
    pub const LARGE: Self = Self {
        side: Board::LONGEST_SIDE,
        cells: Board::LONGEST_SIDE * Board::LONGEST_SIDE,
        moves: 2_000_000,
        characters: 100_000_000,
    };

    /// Sets the longest side, which is never more than [`Board::LONGEST_SIDE`].
    #[must_use]
    pub const fn with_side(self, side: u32) -> Self {
        Self { side: if side < Board::LONGEST_SIDE { side } else { Board::LONGEST_SIDE }, ..self }
    }

    /// Sets the most cells, counted as width × height.
    #[must_use]
    pub const fn with_cells(self, cells: u32) -> Self {
        Self { cells, ..self }
    }

    /// Sets the most moves in a record.
    #[must_use]
    pub const fn with_moves(self, moves: usize) -> Self {
        Self { moves, ..self }
    }

    /// Sets the most characters in a file. Whatever reads the file enforces it.
    #[must_use]
    pub const fn with_characters(self, characters: usize) -> Self {
        Self { characters, ..self }
    }

    /// The longest side.
    pub const fn side(self) -> u32 {
        self.side
    }

    /// The most cells.
    pub const fn cells(self) -> u32 {
        self.cells
    }

    /// The most moves in a record.
    pub const fn moves(self) -> usize {
        self.moves
    }

    /// The most characters in a file.
    pub const fn characters(self) -> usize {
        self.characters
    }

    /// Checks the size of a board.
    ///
    /// # Errors
    /// [`LimitError::Size`] if a side is too long or there are too many cells.
    pub const fn check_size(self, width: u32, height: u32) -> Result<(), LimitError> {
        if width > self.side || height > self.side || width * height > self.cells {
            return Err(LimitError::Size { width, height, side: self.side, cells: self.cells });
        }
        Ok(())
    }

    /// Checks the number of moves in a record.
    ///
    /// # Errors
    /// [`LimitError::Moves`] if there are too many.
    pub const fn check_moves(self, moves: usize) -> Result<(), LimitError> {
        if moves > self.moves {
            return Err(LimitError::Moves { moves, limit: self.moves });
        }
        Ok(())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Which of the [`Limits`] was passed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// The board is too large.
    #[error("a {width}×{height} board is past the limit of {side} a side and {cells} cells")]
    #[non_exhaustive]
    Size {
        /// The board's width.
        width: u32,
        /// The board's height.
        height: u32,
        /// The longest side allowed.
        side: u32,
        /// The most cells allowed.
        cells: u32,
    },
    /// The game is too long.
    #[error("{moves} moves are past the limit of {limit} in a saved game")]
    #[non_exhaustive]
    Moves {
        /// The game's moves.
        moves: usize,
        /// The most allowed.
        limit: usize,
    },
}
