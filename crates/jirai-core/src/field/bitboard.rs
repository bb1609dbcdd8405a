//! A small square field as one bit a cell, so that a step or a rule acts on all cells at once.

use core::ops::{BitAnd, BitOr, BitXor, Sub};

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
