//! An engine's error as a `ValueError`, and an argument of the wrong type as a `TypeError`.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

pub(crate) fn refused(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub(crate) fn mistyped(name: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {wanted}, not {found}")),
        Err(error) => error,
    }
}

pub(crate) trait OrRefuse<T> {
    fn or_refuse(self) -> PyResult<T>;

    /// Names the seed, for one puzzle among many.
    fn or_refuse_seed(self, seed: u32) -> PyResult<T>;
}

impl<T, E: Display> OrRefuse<T> for Result<T, E> {
    fn or_refuse(self) -> PyResult<T> {
        self.map_err(refused)
    }

    fn or_refuse_seed(self, seed: u32) -> PyResult<T> {
        self.map_err(|error| refused(format_args!("seed {seed}: {error}")))
    }
}

pub(crate) fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).or_refuse()
}
