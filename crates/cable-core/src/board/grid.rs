use alloc::vec;
use alloc::vec::Vec;

use super::cell::{Cell, End, Endpoint};
use super::origin::Origin;
use super::piece::{Cable, Piece, Tile};
use super::rotation::Rotation;
use super::side::Side;

/// A grid of tiles, with an entry and an exit for each cable.
///
/// With the `serde` feature it reads and writes the keys of a level file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    cols: u32,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) endpoints: [[Endpoint; 2]; 2],
    origin: Option<Origin>,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = 256;

    /// A board of red straights at 0°. Red runs from below the first column to above it, and blue
    /// likewise at the last column.
    ///
    /// # Errors
    /// [`BoardError::Size`] unless both sides are 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn empty(rows: u32, cols: u32) -> Result<Self, BoardError> {
        if ![rows, cols].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(BoardError::Size { rows, cols });
        }
        Ok(Self::blank(rows, cols))
    }

    /// A board of these rows of tiles, with the endpoints of an [`empty`](Self::empty) one.
    ///
    /// # Errors
    /// If there are no tiles or too many, or the rows differ in length.
    pub fn from_rows(rows: &[impl AsRef<[Tile]>]) -> Result<Self, BoardError> {
        let count = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        let cols = rows.first().map_or(0, |row| count(row.as_ref().len()));
        let mut board = Self::empty(count(rows.len()), cols)?;
        board.tiles.clear();
        for (row, tiles) in (1..).zip(rows) {
            let found = count(tiles.as_ref().len());
            if found != cols {
                return Err(BoardError::Ragged { row, found, expected: cols });
            }
            board.tiles.extend_from_slice(tiles.as_ref());
        }
        Ok(board)
    }

    /// A first lesson of 3×2: a column of straights for each cable, some of them turned.
    pub fn demo() -> Self {
        use Rotation::{Quarter, Zero};
        let mut board = Self::blank(3, 2);
        let pieces = [Piece::RedStraight, Piece::BlueStraight].into_iter().cycle();
        let rotations = [Quarter, Zero, Zero, Quarter, Quarter, Zero];
        board.tiles = pieces.zip(rotations).map(|(piece, by)| Tile::new(piece, by)).collect();
        board
    }

    pub(crate) fn blank(rows: u32, cols: u32) -> Self {
        let tiles = vec![Tile::new(Piece::RedStraight, Rotation::Zero); (rows * cols) as usize];
        let up_column = |col| {
            [(rows, Side::Bottom), (1, Side::Top)]
                .map(|(row, side)| Endpoint::new(Cell::new(row, col), side))
        };
        Self { rows, cols, tiles, endpoints: [up_column(1), up_column(cols)], origin: None }
    }

    /// The number of rows.
    pub const fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(&self) -> u32 {
        self.cols
    }

    /// Every cell with its tile, in reading order.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Cell, Tile)> + Clone {
        self.tiles.iter().enumerate().map(|(index, &tile)| (self.cell(index), tile))
    }

    /// The tile at the cell, or `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// The cell across that side, or `None` if either cell is off the board.
    pub fn adjacent(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.beside(self.index(cell)?, side).map(|index| self.cell(index))
    }

    /// Where the cable enters or leaves.
    pub const fn endpoint(&self, cable: Cable, end: End) -> Endpoint {
        self.endpoints[cable as usize][end as usize]
    }

    /// How the board was generated, as long as no piece or endpoint has changed since.
    pub const fn origin(&self) -> Option<Origin> {
        self.origin
    }

    /// The board with the origin that a file claims for it. The claim is not checked.
    #[must_use]
    pub fn with_origin(self, origin: Option<Origin>) -> Self {
        Self { origin, ..self }
    }

    /// Turns a tile clockwise.
    ///
    /// # Errors
    /// [`BoardError::OffBoard`].
    pub fn turn(&mut self, cell: Cell, by: Rotation) -> Result<(), BoardError> {
        let index = self.checked_index(cell)?;
        self.tiles[index] = self.tiles[index].turned(by);
        Ok(())
    }

    /// Replaces a tile. Another piece ends the board's [`origin`](Self::origin).
    ///
    /// # Errors
    /// [`BoardError::OffBoard`].
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), BoardError> {
        let index = self.checked_index(cell)?;
        if self.tiles[index].piece() != tile.piece() {
            self.origin = None;
        }
        self.tiles[index] = tile;
        Ok(())
    }

    /// Moves an endpoint. Another place ends the board's [`origin`](Self::origin).
    ///
    /// # Errors
    /// [`BoardError::OffBoard`].
    pub fn set_endpoint(&mut self, cable: Cable, end: End, to: Endpoint) -> Result<(), BoardError> {
        self.checked_index(to.cell())?;
        if self.endpoint(cable, end) != to {
            self.origin = None;
        }
        self.endpoints[cable as usize][end as usize] = to;
        Ok(())
    }

    fn checked_index(&self, cell: Cell) -> Result<usize, BoardError> {
        self.index(cell).ok_or(BoardError::OffBoard { cell, rows: self.rows, cols: self.cols })
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (1..=self.rows).contains(&cell.row()) && (1..=self.cols).contains(&cell.col());
        inside.then(|| self.index_inside(cell))
    }

    pub(crate) fn index_inside(&self, cell: Cell) -> usize {
        ((cell.row() - 1) * self.cols + cell.col() - 1) as usize
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index as u32 / self.cols + 1, index as u32 % self.cols + 1)
    }

    /// An endpoint, as the index of its cell and its side.
    pub(crate) fn port(&self, cable: Cable, end: End) -> (usize, Side) {
        let endpoint = self.endpoint(cable, end);
        (self.index_inside(endpoint.cell()), endpoint.side())
    }

    pub(crate) fn beside(&self, index: usize, side: Side) -> Option<usize> {
        let cols = self.cols as usize;
        match side {
            Side::Top => index.checked_sub(cols),
            Side::Bottom => Some(index + cols).filter(|&below| below < self.tiles.len()),
            Side::Left => (!(index as u32).is_multiple_of(self.cols)).then(|| index - 1),
            Side::Right => (!(index as u32 + 1).is_multiple_of(self.cols)).then(|| index + 1),
        }
    }
}

/// Why a [`Board`] cannot be made or changed so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or too long.
    #[error("a board cannot be {rows}×{cols}: rows and columns are 1 to {}", Board::MAX_SIDE)]
    #[non_exhaustive]
    Size {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
    /// The rows differ in length.
    #[error("row {row} has a length of {found}, but row 1 has {expected}: make all rows as long")]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs.
        row: u32,
        /// Its length.
        found: u32,
        /// The length of the first row.
        expected: u32,
    },
    /// The board has no such cell.
    #[error("{cell} is off the board: rows are 1 to {rows} and columns 1 to {cols}")]
    #[non_exhaustive]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
        /// The board's rows.
        rows: u32,
        /// The board's columns.
        cols: u32,
    },
}
