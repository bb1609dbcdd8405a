use core::fmt;
use core::str::FromStr;

use crate::{Kind, RecipeError, parse};

/// How hard a puzzle is, from 1 to 100. It grows with the logarithm of the effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Rating(u8);

impl Rating {
    /// The easiest: 1.
    pub const MIN: Self = Self(1);
    /// The hardest: 100.
    pub const MAX: Self = Self(100);

    /// The rating `value`, if that is from 1 to 100.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=100) { Some(Self(value)) } else { None }
    }

    /// The rating of a puzzle of this kind that takes `effort`.
    pub fn of(kind: Kind, effort: u64) -> Self {
        let (least, most) = match kind {
            Kind::Maze => (9.0, 5400.0),
            Kind::Arrows => (8.0, 800.0),
            Kind::Mixed => (30.0, 1000.0),
        };
        let rating = 1.0 + 99.0 * libm::log(effort as f64 / least) / libm::log(most / least);
        Self((libm::round(rating) as u8).clamp(1, 100))
    }

    /// The number, from 1 to 100.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Rating {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let rating = parse::digits(text).and_then(|number| Self::new(number.try_into().ok()?));
        rating.ok_or_else(|| RecipeError::NotARating { found: parse::excerpt(text) })
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rating {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| serde::de::Error::custom("a rating is from 1 to 100"))
    }
}

/// The ratings from one to another, both included. Its text is `40-60`, or `50` for one rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingRange {
    least: Rating,
    most: Rating,
}

impl RatingRange {
    /// Every rating.
    pub const FULL: Self = Self { least: Rating::MIN, most: Rating::MAX };

    /// The ratings between these two, whichever is the lower.
    pub fn new(one: Rating, other: Rating) -> Self {
        Self { least: one.min(other), most: one.max(other) }
    }

    /// The lowest rating of the range.
    pub const fn least(self) -> Rating {
        self.least
    }

    /// The highest rating of the range.
    pub const fn most(self) -> Rating {
        self.most
    }

    /// Whether `rating` is in the range.
    pub fn contains(self, rating: Rating) -> bool {
        (self.least..=self.most).contains(&rating)
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { least, most } = self;
        if least == most { write!(f, "{least}") } else { write!(f, "{least}-{most}") }
    }
}

impl FromStr for RatingRange {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (least.parse(), most.parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            _ => Err(RecipeError::NotARating { found: parse::excerpt(text) }),
        }
    }
}
