use alloc::vec;
use alloc::vec::Vec;

use super::{Board, BoardError, Cell};

const HIGHEST_CLUE: u8 = 8;

/// What a player knows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Covered and not marked: `#`.
    Covered,
    /// Covered, with a flag: `F`. A solver does not believe it.
    Flag,
    /// Covered, with a question mark: `?`.
    Question,
    /// Open, with its clue: `0` to `8`.
    Open(u8),
    /// Known to be a mine, as the one that exploded is: `X`.
    Mine,
}

impl Tile {
    /// Whether the cell is covered, with or without a mark.
    #[inline]
    pub const fn is_covered(self) -> bool {
        matches!(self, Self::Covered | Self::Flag | Self::Question)
    }
}

/// What a player sees, and all that a solver is given: a [`Tile`] for each playable cell and,
/// if it is known, the mine total.
///
/// Its text form, read by [`parse`](Self::parse) or `FromStr` and written by `Display`, is a line
/// for each row, with the characters listed under [`Tile`] and `-` outside the shape. The text
/// holds no total. The clues need not agree with each other: the solver reports it if they do not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// By cell number. Cells outside the shape stay `Covered`.
    tiles: Vec<Tile>,
    total: Option<u32>,
}

impl Position {
    /// Every cell covered, and no total.
    pub fn new(board: Board) -> Self {
        Self { tiles: vec![Tile::Covered; board.cell_count() as usize], board, total: None }
    }

    /// Sets the number of mines on the whole board, known ones included.
    #[must_use]
    pub fn with_total(self, total: u32) -> Self {
        Self { total: Some(total), ..self }
    }

    /// Changes one cell.
    ///
    /// # Errors
    /// [`BoardError::Outside`] if the cell is not playable; [`BoardError::Clue`] for a clue over 8.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), BoardError> {
        match tile {
            _ if !self.board.contains(cell) => return Err(BoardError::Outside { cell }),
            Tile::Open(clue) if clue > HIGHEST_CLUE => return Err(BoardError::Clue { cell, clue }),
            _ => self.put(cell, tile),
        }
        Ok(())
    }

    /// [`set`](Self::set) for a cell and a tile that are known to be right.
    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.index()] = tile;
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of mines on the whole board, if it is known.
    #[inline]
    pub const fn total(&self) -> Option<u32> {
        self.total
    }

    /// The tile on a playable cell.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.contains(cell).then(|| self.tiles[cell.index()])
    }

    /// By cell number, with `Covered` outside the shape.
    #[inline]
    pub(crate) fn all_tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Every playable cell with its tile, ascending.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone {
        self.board.cells().map(|cell| (cell, self.tiles[cell.index()]))
    }
}
