use crate::Cell;

/// How much work one search may do, which bounds its memory too.
///
/// The unit is not part of the stable interface. At present it is a few nanoseconds, and holds at
/// most about four bytes. Count, total and overlap take time linear in the cells and cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// Far more than any position of a preset takes, and spent within about a second.
    pub const DEFAULT: Self = Self(1 << 27);

    /// A budget of this many units.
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

/// What is left of a budget.
pub(crate) struct Meter {
    left: u64,
    /// Whether some work was left undone for want of budget.
    pub(crate) ran_out: bool,
}

impl Meter {
    pub(crate) const fn new(budget: Budget) -> Self {
        Self { left: budget.0, ran_out: false }
    }

    /// Does some work, unless it takes more than `most` and there is budget for something else.
    pub(crate) fn attempt<T>(
        &mut self,
        most: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let reserve = self.left.saturating_sub(most);
        let mut share = Self::new(Budget(self.left - reserve));
        let done = work(&mut share);
        self.left = reserve + share.left;
        match done {
            Err(Stop::OutOfBudget) if reserve > 0 => Ok(None),
            done => done.map(Some),
        }
    }

    /// Pays for work before it is done.
    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Stop> {
        self.spend_each(units, 1)
    }

    #[inline]
    pub(crate) fn spend_each(&mut self, items: usize, units: usize) -> Result<(), Stop> {
        let cost = (items as u64).saturating_mul(units as u64);
        if cost > self.left {
            self.ran_out = true;
            return Err(Stop::OutOfBudget);
        }
        self.left -= cost;
        Ok(())
    }
}

/// Why a search ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OutOfBudget,
    /// The clues near this cell cannot all be true.
    Clash(Cell),
    /// The clues can be true, but not with the total.
    WrongTotal,
}
