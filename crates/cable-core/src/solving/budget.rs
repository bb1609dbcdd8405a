/// How much work a search or a replay may do. The unit may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// Far more than any generated level needs, and spent in under a second.
    pub const DEFAULT: Self = Self(20_000_000);

    /// A budget of so many units.
    pub const fn new(units: u64) -> Self {
        Self(units)
    }

    /// The number of units.
    pub const fn units(self) -> u64 {
        self.0
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// There were too many ways to try.
    #[error(
        "the search ran out of its budget of {}: this board has too many ways to try",
        budget.units()
    )]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget that was spent.
        budget: Budget,
    },
}
