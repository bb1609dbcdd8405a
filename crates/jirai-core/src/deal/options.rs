use super::error::ALLOWED_ATTEMPTS;
use crate::{DealError, Grade};

pub(super) const DEFAULT_ATTEMPTS: u32 = 128;

/// How a [`Dealer`](crate::Dealer) goes about it.
///
/// The default tries 128 classic candidates, then repairs, and takes any grade but a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct DealOptions {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize_attempts"))]
    attempts: u32,
    enumeration: bool,
    repair: bool,
    grade: Option<Grade>,
}

impl DealOptions {
    /// The defaults.
    pub const fn new() -> Self {
        Self { attempts: DEFAULT_ATTEMPTS, enumeration: true, repair: true, grade: None }
    }

    /// Sets how many candidates the classic dealer tries: 1 to 10,000.
    #[must_use]
    pub const fn with_attempts(self, attempts: u32) -> Self {
        Self { attempts, ..self }
    }

    /// Sets whether the classic check enumerates small groups. Dealing to a grade ignores it.
    #[must_use]
    pub const fn with_enumeration(self, enumeration: bool) -> Self {
        Self { enumeration, ..self }
    }

    /// Sets whether the repair dealer takes over from the classic one.
    #[must_use]
    pub const fn with_repair(self, repair: bool) -> Self {
        Self { repair, ..self }
    }

    /// Asks for a field of exactly this grade. [`Grade::Guess`] needs settings that allow guessing.
    #[must_use]
    pub const fn with_grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// How many candidates the classic dealer tries.
    pub const fn attempts(self) -> u32 {
        self.attempts
    }

    /// Whether the classic check enumerates small groups.
    pub const fn enumeration(self) -> bool {
        self.enumeration
    }

    /// Whether the repair dealer takes over.
    pub const fn repair(self) -> bool {
        self.repair
    }

    /// The grade asked for.
    pub const fn grade(self) -> Option<Grade> {
        self.grade
    }
}

impl Default for DealOptions {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn check_attempts(attempts: u32) -> Result<u32, DealError> {
    ALLOWED_ATTEMPTS.contains(&attempts).then_some(attempts).ok_or(DealError::Attempts { attempts })
}

#[cfg(feature = "serde")]
fn deserialize_attempts<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    check_attempts(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
