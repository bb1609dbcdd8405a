use crate::board::Board;
use crate::routing::{Routing, Turn};
use crate::search::Search;

/// How much work a search may do. The unit may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// Far more than any generated level needs, and spent in under a second.
    pub const DEFAULT: Self = Self(20_000_000);

    /// A budget of so many steps.
    pub const fn new(steps: u64) -> Self {
        Self(steps)
    }

    /// The number of steps.
    pub const fn steps(self) -> u64 {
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
    /// rotations, and may change between releases.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn routing(&self, budget: Budget) -> Result<Option<Routing>, SolveError> {
        Search::new(self, budget).next_routing()
    }

    /// Tells no routing, one and several apart.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn routings(&self, budget: Budget) -> Result<Routings, SolveError> {
        let mut search = Search::new(self, budget);
        let Some(first) = search.next_routing()? else { return Ok(Routings::None) };
        Ok(match search.next_routing()? {
            None => Routings::One(first),
            Some(second) => Routings::Several(first, second),
        })
    }

    /// The next tile to turn, and how far. Following hints alone solves the board.
    ///
    /// # Errors
    /// If the board is solved or cannot be, or the budget runs out.
    pub fn hint(&self, budget: Budget) -> Result<Turn, HintError> {
        if self.is_solved() {
            return Err(HintError::Solved);
        }
        let routing = self.routing(budget)?.ok_or(HintError::NoRouting)?;
        routing.turns().first().copied().ok_or(HintError::Solved)
    }
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// There were too many ways to try.
    #[error(
        "the search ran out of its budget of {} steps: this board has too many ways to try",
        budget.steps()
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
    /// Nothing is left to turn.
    #[error("the board is solved already")]
    Solved,
    /// The board cannot be solved.
    #[error("no turning of these tiles connects both cables: change a piece or an endpoint")]
    NoRouting,
    /// The search gave up.
    #[error(transparent)]
    Solve(#[from] SolveError),
}
