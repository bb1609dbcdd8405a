use alloc::{borrow::Cow, vec::Vec};

use crate::{Clause, PoolError, clause::check_clause_ids, limits, wreck};

/// The clauses that charters are drawn from. Their order is part of what a seed gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pool {
    clauses: Cow<'static, [Clause]>,
}

impl Pool {
    /// The fewest clauses in a pool.
    pub const MIN_CLAUSES: usize = limits::MIN_CLAUSES;
    /// The most clauses in a pool.
    pub const MAX_CLAUSES: usize = limits::MAX_CLAUSES;

    /// The twelve clauses of the wreck, which [`deal`](crate::deal) draws from. Also the `Default`.
    pub const fn built_in() -> &'static Self {
        static POOL: Pool = Pool { clauses: Cow::Borrowed(&wreck::CLAUSES) };
        &POOL
    }

    /// A pool of your own.
    ///
    /// # Errors
    ///
    /// If there are fewer than 10 clauses or more than 1,000, or two have the same id.
    pub fn new(clauses: impl Into<Vec<Clause>>) -> Result<Self, PoolError> {
        let clauses = clauses.into();
        if !(Self::MIN_CLAUSES..=Self::MAX_CLAUSES).contains(&clauses.len()) {
            return Err(PoolError::ClauseCount { count: clauses.len() });
        }
        check_clause_ids(&clauses)?;
        Ok(Self { clauses: clauses.into() })
    }

    /// Its clauses.
    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }
}

impl Default for Pool {
    fn default() -> Self {
        Self::built_in().clone()
    }
}
