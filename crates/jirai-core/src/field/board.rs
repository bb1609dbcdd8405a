use alloc::sync::Arc;

use super::{Cell, CellSet, Grid, Shape};

/// The cells of a field and how they touch: a size, a [`Grid`], and which cells are playable.
///
/// Cloning is cheap. A rectangle takes a few bytes, and any other shape a shared bit a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u32,
    height: u32,
    grid: Grid,
    playable_count: u32,
    /// `None` exactly when every cell is playable, so that equal boards compare equal.
    mask: Option<Arc<CellSet>>,
}

impl Board {
    /// No board is wider or higher than this.
    pub const LONGEST_SIDE: u32 = 4096;

    /// A rectangle. For the named shapes, see [`Settings::board`](crate::Settings::board).
    ///
    /// # Errors
    /// [`BoardError::Size`] unless both sides are 1 to [`LONGEST_SIDE`](Self::LONGEST_SIDE).
    pub fn new(width: u32, height: u32, grid: Grid) -> Result<Self, BoardError> {
        let sides = 1..=Self::LONGEST_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(BoardError::Size { width, height });
        }
        Ok(Self::shaped(width, height, grid, Shape::Rectangle))
    }

    /// A shape of your own: the cells of a rectangle for which `playable` holds.
    ///
    /// # Errors
    /// As [`new`](Self::new), and [`BoardError::NoCells`] if no cell is playable.
    pub fn from_fn(
        width: u32,
        height: u32,
        grid: Grid,
        mut playable: impl FnMut(Cell) -> bool,
    ) -> Result<Self, BoardError> {
        let rectangle = Self::new(width, height, grid)?;
        let mut mask = CellSet::new(rectangle.cell_count());
        for cell in rectangle.cells().filter(|&cell| playable(cell)) {
            mask.insert(cell);
        }
        let board = rectangle.masked(mask);
        if board.playable_count == 0 { Err(BoardError::NoCells) } else { Ok(board) }
    }

    /// A named shape, of a size that is already checked.
    pub(super) fn shaped(width: u32, height: u32, grid: Grid, shape: Shape) -> Self {
        let rectangle = Self { width, height, grid, playable_count: width * height, mask: None };
        match shape {
            Shape::Rectangle => rectangle,
            _ => rectangle.masked(shape.cut(width, height, grid)),
        }
    }

    fn masked(self, mask: CellSet) -> Self {
        let playable_count = mask.len();
        let mask = (playable_count < self.cell_count()).then(|| Arc::new(mask));
        Self { playable_count, mask, ..self }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(&self) -> u32 {
        self.height
    }

    /// The grid.
    #[inline]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// Width × height: every cell's number is below this, playable or not.
    #[inline]
    pub const fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    /// The number of playable cells.
    #[inline]
    pub const fn playable_count(&self) -> u32 {
        self.playable_count
    }

    /// Whether every cell is playable.
    #[inline]
    pub const fn is_rectangle(&self) -> bool {
        self.mask.is_none()
    }

    /// Whether the cell is playable.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        match &self.mask {
            None => cell.number() < self.cell_count(),
            Some(mask) => mask.contains(cell),
        }
    }

    /// The playable cells, ascending.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(Cell::new).filter(|&cell| self.contains(cell))
    }

    /// The cells outside the shape, ascending.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Cell> {
        let count = if self.is_rectangle() { 0 } else { self.cell_count() };
        (0..count).map(Cell::new).filter(|&cell| !self.contains(cell))
    }

    /// The playable cell at a row and column, counted from 0.
    #[inline]
    pub fn cell(&self, row: u32, col: u32) -> Option<Cell> {
        (row < self.height && col < self.width)
            .then(|| Cell::new(row * self.width + col))
            .filter(|&cell| self.contains(cell))
    }

    /// The row and column of a playable cell, counted from 0.
    #[inline]
    pub fn row_col(&self, cell: Cell) -> Option<(u32, u32)> {
        self.contains(cell).then(|| (cell.number() / self.width, cell.number() % self.width))
    }

    /// The cell at half the height and half the width, both rounded down. Every named shape holds
    /// it, but a shape of your own may not: see [`Settings::usual_first`](crate::Settings::usual_first).
    #[inline]
    pub const fn centre(&self) -> Cell {
        Cell::new(self.height / 2 * self.width + self.width / 2)
    }
}

/// Why there is no such board, layout or position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or too long.
    #[error("a board cannot be {width}×{height}: sides are 1 to {}", Board::LONGEST_SIDE)]
    #[non_exhaustive]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The shape is empty.
    #[error("every cell is outside the shape: a board needs at least one playable cell")]
    NoCells,
    /// A mine or a tile was put where there is no playable cell.
    #[error("cell {cell} is not a playable cell of the board")]
    #[non_exhaustive]
    Outside {
        /// The cell.
        cell: Cell,
    },
    /// A mine is listed twice.
    #[error("cell {cell} is listed twice: a cell holds at most one mine")]
    #[non_exhaustive]
    Twice {
        /// The cell.
        cell: Cell,
    },
    /// A clue is more than 8.
    #[error("cell {cell} cannot show {clue}: clues are 0 to 8")]
    #[non_exhaustive]
    Clue {
        /// The cell.
        cell: Cell,
        /// Its clue.
        clue: u8,
    },
}
