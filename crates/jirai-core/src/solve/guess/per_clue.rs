use core::array;
use core::ops::{AddAssign, Mul};

/// A clue counts 0 to 8 mines.
pub(super) const CLUES: usize = 9;
pub(super) const CLUES_AT_ONCE: usize = 4;

/// A number for each of several clues that a cell may show, worked on side by side.
#[derive(Clone, Copy)]
pub(super) struct PerClue(pub(super) [f64; CLUES_AT_ONCE]);

impl PerClue {
    pub(super) const ZERO: Self = Self([0.0; CLUES_AT_ONCE]);

    /// This number's share of itself and `other` together: exactly 0 or 1 if one of them is zero.
    #[inline]
    pub(super) fn share(self, other: Self) -> Self {
        Self(array::from_fn(|slot| self.0[slot] / (self.0[slot] + other.0[slot])))
    }
}

impl AddAssign for PerClue {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|slot| self.0[slot] + other.0[slot]);
    }
}

impl Mul<f64> for PerClue {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|number| number * factor))
    }
}
