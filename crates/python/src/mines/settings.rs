//! The options that say how much to take, and how long to search.

use jirai_core::{Budget, Limits};
use pyo3::prelude::*;

use crate::flags::Flags;

const MOST_BUDGETS: usize = 64;

pub(super) fn limits(flags: &mut Flags<'_>) -> PyResult<Limits> {
    Ok(if flags.switch("large")? { Limits::LARGE } else { Limits::DEFAULT })
}

pub(super) fn budget(flags: &mut Flags<'_>) -> PyResult<Budget> {
    let times = flags.whole("budget", MOST_BUDGETS)?.unwrap_or(1);
    Ok(Budget::new(Budget::DEFAULT.units() * times as u64))
}
