use super::alternating::AlternatingSearches;
use super::budget::{Budget, SolveError};
use super::routing::{Routing, Turn};
use crate::board::Board;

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
        AlternatingSearches::new(self, budget).another(None)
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
        let mut searches = AlternatingSearches::new(self, budget);
        let Some(first) = searches.another(None)? else { return Ok(Routings::None) };
        Ok(match searches.another(Some(&first))? {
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
