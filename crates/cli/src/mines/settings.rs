//! The flags that say how hard to search, and how much to take.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jirai_core::{Budget, Limits};

use crate::common::Common;

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct BudgetFlag {
    /// Let the search work N times as long, in up to N times the memory
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=64))]
    budget: u64,
}

impl BudgetFlag {
    pub(super) const fn budget(self) -> Budget {
        Budget::new(Budget::DEFAULT.units() * self.budget)
    }
}

pub(super) const fn limits(common: &Common) -> Limits {
    if common.large { Limits::LARGE } else { Limits::DEFAULT }
}

/// Reads a value by its name, so that help and completions list the names.
pub(super) fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}
