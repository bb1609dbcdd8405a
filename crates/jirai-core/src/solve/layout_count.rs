use core::ops::{Add, AddAssign, Mul};

const KEPT_BITS: u32 = 63;

/// A number of layouts, of any size, kept to its leading 63 bits.
///
/// It is only ever added and multiplied, in integers, so it is zero exactly when there is no
/// layout. That makes it fit for proofs, and the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LayoutCount {
    /// All 63 bits are in use whenever `shift` is not 0.
    leading: u64,
    shift: u32,
}

impl LayoutCount {
    pub(super) const ZERO: Self = Self::new(0);
    pub(super) const ONE: Self = Self::new(1);

    pub(super) const fn new(count: u32) -> Self {
        Self { leading: count as u64, shift: 0 }
    }

    pub(super) const fn is_zero(self) -> bool {
        self.leading == 0
    }

    /// This number's share of itself and `other` together: 0 or 1 only if one of them is zero.
    pub(super) fn share(self, other: Self) -> f64 {
        if self.is_zero() || other.is_zero() {
            return f64::from(u8::from(other.is_zero()));
        }
        let all = self + other;
        let share = self.leading as f64 / all.leading as f64;
        let share = libm::scalbn(share, self.shift as i32 - all.shift as i32);
        share.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

impl Add for LayoutCount {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let shift = self.shift.max(other.shift);
        let aligned = |ways: Self| ways.leading >> (shift - ways.shift).min(KEPT_BITS);
        let sum = aligned(self) + aligned(other);
        let carry = (sum >> KEPT_BITS) as u32;
        Self { leading: sum >> carry, shift: shift + carry }
    }
}

impl AddAssign for LayoutCount {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for LayoutCount {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = u128::from(self.leading) * u128::from(other.leading);
        let dropped = u64::BITS - ((product >> KEPT_BITS) as u64).leading_zeros();
        let shift = if product == 0 { 0 } else { self.shift + other.shift + dropped };
        Self { leading: (product >> (dropped & 63)) as u64, shift }
    }
}

#[cfg(test)]
mod tests {
    use super::LayoutCount;

    fn power(base: u32, exponent: u32) -> LayoutCount {
        (0..exponent).fold(LayoutCount::ONE, |product, _| product * LayoutCount::new(base))
    }

    #[test]
    fn shares_stay_right_far_past_the_range_of_a_float() {
        let (small, large) = (power(3, 100_000), power(9, 50_001));
        assert!((small.share(large) - 0.1).abs() < 1e-12);
        assert!(((small + small + small).share(large) - 0.25).abs() < 1e-12);
    }

    #[test]
    fn only_zero_gives_a_share_of_0_or_1() {
        let huge = power(7, 5000);
        assert!(LayoutCount::ONE.share(huge) > 0.0 && huge.share(LayoutCount::ONE) < 1.0);
        assert_eq!(
            [(huge * LayoutCount::ZERO).share(huge), huge.share(LayoutCount::ZERO)],
            [0.0, 1.0]
        );
        assert_eq!(huge * LayoutCount::ZERO + LayoutCount::ONE, LayoutCount::ONE);
    }
}
