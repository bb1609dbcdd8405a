//! A call's keyword arguments, which are named as the command line's flags are.

use std::fmt::Display;
use std::str::FromStr;

use asobi_request::{Front, Request, Table};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::refusal::{OrRefuse, mistyped, refused};
use crate::request;

const MOST_THREADS: u32 = 256;

pub(crate) type Options<'py> = Bound<'py, PyDict>;

/// Each option is taken once, and any left at the end is unknown. `None` counts as not given.
pub(crate) struct Flags<'py> {
    left: Options<'py>,
    known: Vec<&'static str>,
    pub(crate) front: Front,
}

impl<'py> Flags<'py> {
    /// Gives the options to `take`, and refuses those that it leaves.
    pub(crate) fn read<T>(
        options: &Options<'py>,
        take: impl FnOnce(&mut Self) -> PyResult<T>,
    ) -> PyResult<T> {
        let mut flags = Self { left: options.copy()?, known: Vec::new(), front: Front::Python };
        let taken = take(&mut flags)?;
        let Some((name, _)) = flags.left.iter().find(|(_, value)| !value.is_none()) else {
            return Ok(taken);
        };
        flags.known.sort_unstable();
        let (name, known) = (name.repr()?, flags.known.join(", "));
        Err(PyTypeError::new_err(format!("unexpected keyword {name}; this call takes {known}")))
    }

    /// Takes all that is left, as a request.
    pub(crate) fn request<R: Request>(&mut self) -> PyResult<R> {
        let request = request::read(&self.left, self.front);
        self.left.clear();
        request
    }

    /// Takes all that is left, as options of a table's keys.
    pub(crate) fn options(&mut self, table: &Table) -> PyResult<asobi_request::Options> {
        request::options(table, &self.left).inspect(|_| self.left.clear())
    }

    pub(crate) fn py(&self) -> Python<'py> {
        self.left.py()
    }

    pub(crate) fn any(&mut self, name: &'static str) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.known.push(name);
        let value = self.left.call_method1("pop", (name, self.py().None()))?;
        Ok((!value.is_none()).then_some(value))
    }

    pub(crate) fn typed<T: FromPyObjectOwned<'py>>(
        &mut self,
        name: &'static str,
        wanted: &str,
    ) -> PyResult<Option<T>> {
        let extract = |it: Bound<'py, PyAny>| it.extract().map_err(|_| mistyped(name, wanted, &it));
        self.any(name)?.map(extract).transpose()
    }

    pub(crate) fn switch(&mut self, name: &'static str) -> PyResult<bool> {
        Ok(self.typed(name, "True or False")?.unwrap_or(false))
    }

    pub(crate) fn whole(&mut self, name: &'static str, most: usize) -> PyResult<Option<usize>> {
        self.any(name)?.map(|value| whole(name, &value, most)).transpose()
    }

    pub(crate) fn number(&mut self, name: &'static str) -> PyResult<Option<u32>> {
        self.any(name)?.map(|value| number(name, &value)).transpose()
    }

    /// A value that the engine reads from text. A number may stand for its digits.
    pub(crate) fn parsed<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
    ) -> PyResult<Option<T>> {
        let Some(value) = self.any(name)? else { return Ok(None) };
        if !value.is_instance_of::<PyString>() && !value.hasattr("__index__")? {
            return Err(mistyped(name, "a str", &value));
        }
        value.str()?.to_str()?.parse().or_refuse().map(Some)
    }

    /// `builder`, after `with` if the option is given.
    pub(crate) fn set<B, T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        builder: B,
        with: fn(B, T) -> B,
    ) -> PyResult<B> {
        Ok(self.parsed(name)?.into_iter().fold(builder, with))
    }

    pub(crate) fn threads(&mut self) -> PyResult<usize> {
        match self.number("threads")?.unwrap_or(1) {
            threads @ 1..=MOST_THREADS => Ok(threads as usize),
            other => {
                Err(refused(format_args!("threads must be from 1 to {MOST_THREADS}, not {other}")))
            }
        }
    }
}

pub(crate) fn number(name: &str, value: &Bound<'_, PyAny>) -> PyResult<u32> {
    whole(name, value, u32::MAX as usize).map(|number| number as u32)
}

fn whole(name: &str, value: &Bound<'_, PyAny>, most: usize) -> PyResult<usize> {
    let is_overflow = |error: &PyErr| error.is_instance_of::<PyOverflowError>(value.py());
    match value.extract::<i128>() {
        _ if value.is_instance_of::<PyBool>() => Err(mistyped(name, "an int", value)),
        Ok(number) if (0..=most as i128).contains(&number) => Ok(number as usize),
        Err(error) if !is_overflow(&error) => Err(mistyped(name, "an int", value)),
        _ => Err(refused(format_args!("{name} must be from 0 to {most}, not {value}"))),
    }
}

/// The number of a cell, given as that or as a row and a column, all from 0.
pub(crate) fn cell_number(cell: &Bound<'_, PyAny>, rows: u32, columns: u32) -> PyResult<u32> {
    let (row, column) = match cell.extract::<[Bound<'_, PyAny>; 2]>() {
        Ok([row, column]) => (number("a row", &row)?, number("a column", &column)?),
        Err(_) => number("a cell", cell).map(|number| (number / columns, number % columns))?,
    };
    if row >= rows || column >= columns {
        let board = format_args!("{rows} rows and {columns} columns, counted from 0");
        return Err(refused(format_args!("cell {cell} is not on a board of {board}")));
    }
    Ok(row * columns + column)
}
