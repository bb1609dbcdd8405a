//! A small square field as one bit a cell, so that a step or a rule acts on all cells at once.

use core::num::NonZeroU32;
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use wide::u32x4;

use super::{Board, Cell, Grid, bits};

pub(crate) const ROWS: usize = 16;
pub(crate) const COLS: usize = u32::BITS as usize;

/// A set of cells. Row `r` is lane `r / 4` of vector `r % 4`, so that the row above or below is
/// nearly always the same lane of another vector.
#[derive(Clone, Copy)]
pub(crate) struct Rows([u32x4; 4]);

impl Rows {
    pub(crate) const NONE: Self = Self([u32x4::ZERO; 4]);

    #[inline]
    pub(crate) fn row(&self, row: usize) -> u32 {
        self.0[row % 4].as_array()[row / 4 % 4]
    }

    #[inline]
    pub(crate) fn add(&mut self, row: usize, cols: u32) {
        self.0[row % 4].as_mut_array()[row / 4 % 4] |= cols;
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d).simd_eq(u32x4::ZERO).all()
    }

    #[inline]
    pub(crate) fn len(&self) -> u32 {
        (0..ROWS).map(|row| self.row(row).count_ones()).sum()
    }

    /// A bit for each row that has a cell.
    #[inline]
    fn rows_in_use(&self) -> u32 {
        let row_bits = u32x4::from_array([1, 1 << 4, 1 << 8, 1 << 12]);
        let Self([a, b, c, d]) = self.map(|cols| row_bits & !cols.simd_eq(u32x4::ZERO));
        (a | b << 1_u32 | c << 2_u32 | d << 3_u32).reduce_add()
    }

    /// A set of the first of these cells, if there are any.
    #[inline]
    pub(crate) fn first(&self) -> Option<Self> {
        let row = NonZeroU32::new(self.rows_in_use())?.trailing_zeros() as usize;
        let (col, mut first) = (self.row(row) & self.row(row).wrapping_neg(), Self::NONE);
        let lane = u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(row as u32 / 4));
        first.0[row % 4] = lane & u32x4::splat(col);
        Some(first)
    }

    /// Calls `visit` with the row and column of each cell.
    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        for row in bits(self.rows_in_use()) {
            bits(self.row(row)).for_each(|col| visit(row, col));
        }
    }

    #[inline]
    fn map(self, change: impl Fn(u32x4) -> u32x4) -> Self {
        self.zip(self, |cols, _| change(cols))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u32x4, u32x4) -> u32x4) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }

    #[inline]
    fn down(self) -> Self {
        let [a, b, c, d] = self.0;
        let [third, seventh, eleventh, _] = d.to_array();
        Self([u32x4::from_array([0, third, seventh, eleventh]), a, b, c])
    }

    #[inline]
    fn up(self) -> Self {
        let [a, b, c, d] = self.0;
        let [_, fourth, eighth, twelfth] = a.to_array();
        Self([b, c, d, u32x4::from_array([fourth, eighth, twelfth, 0])])
    }

    /// Every cell moved by up to two columns and rows. What leaves the field is lost.
    #[inline]
    pub(crate) fn moved(self, (right, below): (i32, i32)) -> Self {
        let moved = match below {
            ..-1 => self.up().up(),
            -1 => self.up(),
            0 => self,
            1 => self.down(),
            2.. => self.down().down(),
        };
        moved.map(|cols| cols << right.max(0) >> (-right).max(0))
    }

    /// These cells and their neighbours, on the board or not.
    #[inline]
    pub(crate) fn grown(self) -> Self {
        let wide = self.map(|cols| cols << 1 | cols | cols >> 1);
        wide.up() | wide | wide.down()
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $join:expr;)*) => {$(
        impl $name for Rows {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $join)
            }
        }
    )*};
}

operators! {
    BitAnd bitand |ours, theirs| ours & theirs;
    BitOr bitor |ours, theirs| ours | theirs;
    BitXor bitxor |ours, theirs| ours ^ theirs;
    Sub sub |ours, theirs| ours & !theirs;
}

/// Where a board's cells lie in [`Rows`]. A tall board lies on its side.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    width: u32,
    /// 2¹⁶ / width, rounded up: exact as a divider for cell numbers this small.
    reciprocal: u32,
    on_its_side: bool,
    pub(crate) playable: Rows,
}

impl Frame {
    /// `None` unless the board is of plain squares and fits, as all presets do.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let (width, height) = (board.width(), board.height());
        let on_its_side = height as usize > ROWS;
        let (cols, rows) = if on_its_side { (height, width) } else { (width, height) };
        let fits = cols as usize <= COLS && rows as usize <= ROWS;
        if board.grid() != Grid::Square || !fits {
            return None;
        }
        let reciprocal = u32::div_ceil(1 << 16, width);
        let mut frame = Self { width, reciprocal, on_its_side, playable: Rows::NONE };
        if board.is_rectangle() {
            (0..rows as usize).for_each(|row| frame.playable.add(row, u32::MAX >> (32 - cols)));
        } else {
            frame.playable = frame.rows(board.cells().map(Cell::number));
        }
        Some(frame)
    }

    #[inline]
    pub(crate) fn rows(&self, cells: impl IntoIterator<Item = u32>) -> Rows {
        let mut rows = Rows::NONE;
        cells.into_iter().for_each(|cell| {
            let row = (cell * self.reciprocal) >> 16;
            let col = cell - row * self.width;
            let (row, col) = if self.on_its_side { (col, row) } else { (row, col) };
            rows.add(row as usize, 1 << col);
        });
        rows
    }
}
