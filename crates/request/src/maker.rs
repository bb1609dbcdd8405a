use crate::{Host, Options, Printable, Result, Series, Table};

/// A kind of puzzle that can be printed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Maker {
    /// What a plan calls it.
    pub name: &'static str,
    /// Its keys.
    pub table: &'static Table,
    series: fn(&Options, Option<u64>, &dyn Host) -> Result<Series>,
}

impl Maker {
    /// Each that this build has.
    pub const ALL: &'static [Self] = &[
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::MazeRequest>("maze"),
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::ArrowRequest>("arrows"),
        #[cfg(feature = "mazes")]
        Self::of::<crate::mazes::MixedRequest>("mixed"),
        #[cfg(feature = "mines")]
        Self::of::<crate::mines::PaperRequest>("mines"),
        #[cfg(feature = "cable")]
        Self::of::<crate::cable::LevelRequest>("cable"),
    ];

    const fn of<R: Printable>(name: &'static str) -> Self {
        Self { name, table: R::TABLE, series: R::series }
    }

    /// The one of that name, in the singular or the plural and in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let stem = name.trim().trim_end_matches(['s', 'S']);
        let is_named = |it: &&Self| it.name.trim_end_matches('s').eq_ignore_ascii_case(stem);
        Self::ALL.iter().find(is_named).copied()
    }

    /// As [`Printable::series`].
    ///
    /// # Errors
    /// As [`Request::read`](crate::Request::read).
    pub fn series(&self, options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series> {
        (self.series)(options, count, host)
    }
}
