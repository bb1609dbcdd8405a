//! A small square field as one bit a cell, so that a step or a rule acts on all cells at once.

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::{Board, Cell, Grid, Rows};

/// A set of cells, of a board of up to so many rows and columns.
pub(crate) trait Bitboard:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Sub<Output = Self>
{
    const ROWS: usize;
    const COLS: usize;
    const NONE: Self;

    fn row(&self, row: usize) -> u32;

    fn add(&mut self, row: usize, cols: u32);

    fn is_empty(&self) -> bool;

    fn len(&self) -> u32;

    /// A set of the first of these cells, if there are any.
    fn first(&self) -> Option<Self>;

    /// Calls `visit` with the row and column of each cell.
    fn for_each(&self, visit: impl FnMut(usize, usize));

    /// Every cell moved by up to two columns and rows, on the board or not.
    fn moved(self, step: (i32, i32)) -> Self;

    /// These cells and their neighbours, on the board or not.
    #[inline]
    fn grown(self) -> Self {
        let wide = self.moved((1, 0)) | self | self.moved((-1, 0));
        wide.moved((0, -1)) | wide | wide.moved((0, 1))
    }
}

macro_rules! operators {
    ($set:ident) => {
        operators! {
            $set:
            BitAnd bitand |ours, theirs| ours & theirs;
            BitOr bitor |ours, theirs| ours | theirs;
            BitXor bitxor |ours, theirs| ours ^ theirs;
            Sub sub |ours, theirs| ours & !theirs;
        }
    };
    ($set:ident: $($name:ident $method:ident $join:expr;)*) => {$(
        impl core::ops::$name for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $join)
            }
        }
    )*};
}
pub(super) use operators;

/// Where a board's cells lie in a [`Bitboard`]. A tall board lies on its side.
#[derive(Clone, Copy)]
pub(crate) struct Frame<Set = Rows> {
    width: u32,
    /// 2¹⁶ / width, rounded up: exact as a divider for cell numbers this small.
    reciprocal: u32,
    on_its_side: bool,
    pub(crate) playable: Set,
}

impl<Set: Bitboard> Frame<Set> {
    /// `None` unless the board is of plain squares and fits.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let (width, height) = (board.width(), board.height());
        let on_its_side = height as usize > Set::ROWS;
        let (cols, rows) = if on_its_side { (height, width) } else { (width, height) };
        let fits = cols as usize <= Set::COLS && rows as usize <= Set::ROWS;
        if board.grid() != Grid::Square || !fits {
            return None;
        }
        let reciprocal = u32::div_ceil(1 << 16, width);
        let mut frame = Self { width, reciprocal, on_its_side, playable: Set::NONE };
        if board.is_rectangle() {
            (0..rows as usize).for_each(|row| frame.playable.add(row, u32::MAX >> (32 - cols)));
        } else {
            frame.playable = frame.rows(board.cells().map(Cell::number));
        }
        Some(frame)
    }

    #[inline]
    pub(crate) fn rows(&self, cells: impl IntoIterator<Item = u32>) -> Set {
        let mut rows = Set::NONE;
        cells.into_iter().for_each(|cell| {
            let row = (cell * self.reciprocal) >> 16;
            let col = cell - row * self.width;
            let (row, col) = if self.on_its_side { (col, row) } else { (row, col) };
            rows.add(row as usize, 1 << col);
        });
        rows
    }
}
