use crate::{Given, Host, Options, Result, Table};

/// What is asked of a puzzle, checked. Read it once, and make any number of puzzles from it.
pub trait Request: Sized {
    /// Its keys.
    const TABLE: &'static Table;

    /// Reads options that [`TABLE`](Self::TABLE) has checked.
    ///
    /// # Errors
    /// If a value is wrong, two keys clash, or no puzzle can have those settings.
    fn of(given: &Given<'_>) -> Result<Self>;

    /// Reads options.
    ///
    /// # Errors
    /// As [`Table::check`] and [`of`](Self::of).
    fn read(options: &Options, host: &dyn Host) -> Result<Self> {
        Self::of(&Self::TABLE.check(options, host)?)
    }
}
