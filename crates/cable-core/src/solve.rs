use crate::board::Board;
use crate::relay::Relay;
use crate::routing::{Routing, Turn};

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

/// Whether a board has no routing, one, or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Routings {
    /// No turning of the tiles solves it.
    None,
    /// This is the only one.
    One(Routing),
    /// Here are two; there may be more.
    Several(Routing, Routing),
}

impl Routings {
    /// 0, 1, or 2 for several.
    pub const fn count(&self) -> u32 {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Several(..) => 2,
        }
    }

    /// The routing that [`Board::routing`] gives and that hints follow.
    pub const fn first(&self) -> Option<&Routing> {
        match self {
            Self::None => None,
            Self::One(first) | Self::Several(first, _) => Some(first),
        }
    }
}

impl Board {
    /// A routing, if there is any. Which one depends on the pieces and endpoints, never on the
    /// rotations or the budget, and may change between releases.
    ///
    /// # Errors
    /// If the default budget runs out first.
    pub fn routing(&self) -> Result<Option<Routing>, SolveError> {
        self.routing_within(Budget::DEFAULT)
    }

    /// [`routing`](Self::routing) with another budget.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn routing_within(&self, budget: Budget) -> Result<Option<Routing>, SolveError> {
        Relay::new(self, budget).another(None)
    }

    /// Tells no routing, one and several apart.
    ///
    /// # Errors
    /// If the default budget runs out first.
    pub fn routings(&self) -> Result<Routings, SolveError> {
        self.routings_within(Budget::DEFAULT)
    }

    /// [`routings`](Self::routings) with another budget.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn routings_within(&self, budget: Budget) -> Result<Routings, SolveError> {
        let mut relay = Relay::new(self, budget);
        let Some(first) = relay.another(None)? else { return Ok(Routings::None) };
        Ok(match relay.another(Some(&first))? {
            None => Routings::One(first),
            Some(second) => Routings::Several(first, second),
        })
    }

    /// The next tile to turn and how far, or `None` if the board is solved. Following hints alone
    /// solves it.
    ///
    /// # Errors
    /// If the board cannot be solved, or the default budget runs out.
    pub fn hint(&self) -> Result<Option<Turn>, HintError> {
        self.hint_within(Budget::DEFAULT)
    }

    /// [`hint`](Self::hint) with another budget.
    ///
    /// # Errors
    /// If the board cannot be solved, or the budget runs out.
    pub fn hint_within(&self, budget: Budget) -> Result<Option<Turn>, HintError> {
        if self.is_solved() {
            return Ok(None);
        }
        let routing = self.routing_within(budget)?.ok_or(HintError::NoRouting)?;
        Ok(routing.turns().first().copied())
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

/// Why there is no hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The board cannot be solved.
    #[error("no turning of these tiles connects both cables: change a piece or an endpoint")]
    NoRouting,
    /// The search gave up.
    #[error(transparent)]
    Solve(#[from] SolveError),
}
