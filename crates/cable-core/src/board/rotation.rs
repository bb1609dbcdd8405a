use alloc::string::{String, ToString};
use core::fmt;
use core::ops::{Add, Neg};
use core::str::FromStr;

use crate::name::quotable;

/// A clockwise turn by a multiple of 90°. It is written as its degrees: 0, 90, 180 or 270.
///
/// Reading allows any whole multiple of 90, spaces around it and a `°` after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rotation {
    /// 0°.
    #[default]
    Zero,
    /// 90°.
    Quarter,
    /// 180°.
    Half,
    /// 270°, or a quarter turn anticlockwise.
    ThreeQuarters,
}

impl Rotation {
    /// Every rotation, from the least.
    pub const ALL: &'static [Self] = &[Self::Zero, Self::Quarter, Self::Half, Self::ThreeQuarters];

    /// The rotation of so many degrees; -90 and 630 are both 270.
    ///
    /// # Errors
    /// If `degrees` is not a multiple of 90.
    pub fn from_degrees(degrees: i64) -> Result<Self, RotationError> {
        if degrees % 90 != 0 {
            return Err(RotationError::NotQuarterTurns { found: degrees.to_string() });
        }
        Ok(Self::from_quarters((degrees / 90).rem_euclid(4) as u8))
    }

    /// 0, 90, 180 or 270.
    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The number of clockwise quarter turns, 0 to 3.
    pub const fn quarters(self) -> u8 {
        self as u8
    }

    pub(crate) const fn from_quarters(quarters: u8) -> Self {
        Self::ALL[quarters as usize % 4]
    }
}

impl Add for Rotation {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_quarters(self.quarters() + other.quarters())
    }
}

/// The turn that takes this one back.
impl Neg for Rotation {
    type Output = Self;

    fn neg(self) -> Self {
        Self::from_quarters(4 - self.quarters())
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.degrees().fmt(f)
    }
}

impl FromStr for Rotation {
    type Err = RotationError;

    fn from_str(text: &str) -> Result<Self, RotationError> {
        let text = text.trim();
        match text.strip_suffix('°').unwrap_or(text).parse() {
            Ok(degrees) => Self::from_degrees(degrees),
            Err(_) => Err(RotationError::NotQuarterTurns { found: quotable(text) }),
        }
    }
}

/// Why there is no such [`Rotation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RotationError {
    /// It is not a whole multiple of 90.
    #[error("{found:?} is no rotation: use a multiple of 90, such as 0, 90, 180 or 270")]
    #[non_exhaustive]
    NotQuarterTurns {
        /// The start of what was given.
        found: String,
    },
}
