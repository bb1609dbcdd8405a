//! The field of any preset, in four vectors.

use core::num::NonZeroU32;

use wide::u32x4;

use super::bitboard::{Bitboard, operators};
use super::bits;

/// A set of cells. Row `r` is lane `r / 4` of vector `r % 4`, so that the row above or below is
/// nearly always the same lane of another vector.
#[derive(Clone, Copy)]
pub(crate) struct Rows([u32x4; 4]);

impl Rows {
    /// A bit for each row that has a cell.
    #[inline]
    fn rows_in_use(&self) -> u32 {
        let row_bits = u32x4::from_array([1, 1 << 4, 1 << 8, 1 << 12]);
        let Self([a, b, c, d]) = self.map(|cols| row_bits & !cols.simd_eq(u32x4::ZERO));
        (a | b << 1_u32 | c << 2_u32 | d << 3_u32).reduce_add()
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
}

operators!(Rows);

impl Bitboard for Rows {
    const ROWS: usize = 16;
    const COLS: usize = u32::BITS as usize;
    const NONE: Self = Self([u32x4::ZERO; 4]);

    #[inline]
    fn row(&self, row: usize) -> u32 {
        self.0[row % 4].as_array()[row / 4 % 4]
    }

    #[inline]
    fn add(&mut self, row: usize, cols: u32) {
        self.0[row % 4].as_mut_array()[row / 4 % 4] |= cols;
    }

    #[inline]
    fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d).simd_eq(u32x4::ZERO).all()
    }

    #[inline]
    fn len(&self) -> u32 {
        (0..Self::ROWS).map(|row| self.row(row).count_ones()).sum()
    }

    #[inline]
    fn first(&self) -> Option<Self> {
        let row = NonZeroU32::new(self.rows_in_use())?.trailing_zeros() as usize;
        let (col, mut first) = (self.row(row) & self.row(row).wrapping_neg(), Self::NONE);
        let lane = u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(row as u32 / 4));
        first.0[row % 4] = lane & u32x4::splat(col);
        Some(first)
    }

    #[inline]
    fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        for row in bits(self.rows_in_use()) {
            bits(self.row(row)).for_each(|col| visit(row, col));
        }
    }

    #[inline]
    fn moved(self, (right, below): (i32, i32)) -> Self {
        let moved = match below {
            ..-1 => self.up().up(),
            -1 => self.up(),
            0 => self,
            1 => self.down(),
            2.. => self.down().down(),
        };
        moved.map(|cols| cols << right.max(0) >> (-right).max(0))
    }
}
