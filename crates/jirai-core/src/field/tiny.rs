//! A beginner's field fits in one number, which a 64-bit processor moves faster than [`Rows`].
//!
//! [`Rows`]: super::Rows

use super::bitboard::{Bitboard, operators};

/// Two spare columns keep a moved cell out of the next row.
const STRIDE: usize = Tiny::COLS + 2;

#[derive(Clone, Copy)]
pub(crate) struct Tiny(u128);

impl Tiny {
    #[inline]
    fn zip(self, other: Self, join: impl Fn(u128, u128) -> u128) -> Self {
        Self(join(self.0, other.0))
    }
}

operators!(Tiny);

impl Bitboard for Tiny {
    const ROWS: usize = 11;
    const COLS: usize = 9;
    const NONE: Self = Self(0);

    #[inline]
    fn row(&self, row: usize) -> u32 {
        (self.0 >> (row * STRIDE)) as u32 % (1 << STRIDE)
    }

    #[inline]
    fn add(&mut self, row: usize, cols: u32) {
        self.0 |= u128::from(cols) << (row * STRIDE);
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn len(&self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    fn first(&self) -> Option<Self> {
        (self.0 != 0).then(|| Self(self.0 & self.0.wrapping_neg()))
    }

    #[inline]
    fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        let mut left = self.0;
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            visit(place / STRIDE, place % STRIDE);
            left &= left - 1;
        }
    }

    #[inline]
    fn moved(self, (right, below): (i32, i32)) -> Self {
        let by = below * STRIDE as i32 + right;
        Self(self.0 << by.max(0) >> (-by).max(0))
    }
}
