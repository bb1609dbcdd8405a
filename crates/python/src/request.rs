//! A call's keywords as the options of a request, and what Python supplies to one.

use std::time::{SystemTime, UNIX_EPOCH};

use asobi_formats::charter;
use asobi_request::{
    Decoded, File, Front, Host, Key, Kind, Options, Problem, Request, RequestError, Source, Table,
    Value,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::refusal::{mistyped, refused};

/// Reads every keyword. `None` counts as not given.
pub(crate) fn read<R: Request>(keywords: &Bound<'_, PyDict>, front: Front) -> PyResult<R> {
    R::read(&options(R::TABLE, keywords)?, &Interpreter(front, keywords.py())).map_err(raised)
}

pub(crate) fn options(table: &Table, keywords: &Bound<'_, PyDict>) -> PyResult<Options> {
    let mut options = Options::new();
    for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
        let name = name.str()?;
        let name = name.to_str()?;
        options.push(name, value_of(table.key(name).map_err(raised)?, name, &value)?);
    }
    Ok(options)
}

/// The exception of a request's error.
pub(crate) fn raised(error: RequestError) -> PyErr {
    let own = error.reason().and_then(|cause| cause.downcast_ref::<PyErr>());
    match (own, error.problem()) {
        (Some(own), _) => Python::attach(|py| own.clone_ref(py)),
        (_, Problem::UnknownKey) => PyTypeError::new_err(error.line(Front::Python)),
        _ => refused(error.line(Front::Python)),
    }
}

/// Checks the type alone, since the request checks the value.
fn value_of(key: &Key, name: &str, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let wrong = |wanted| mistyped(name, wanted, value);
    let text = || value.is_instance_of::<PyString>().then(|| value.extract().ok()).flatten();
    let pair = || {
        let [first, second] = value.extract::<[Bound<'_, PyAny>; 2]>().ok()?;
        Some(Value::List(vec![digits(&first)?, digits(&second)?]))
    };
    let number_or_text = || digits(value).or_else(text).map(Value::Text);
    match key.kind {
        Kind::Switch => {
            value.extract::<bool>().map(Value::from).map_err(|_| wrong("True or False"))
        }
        Kind::Number => digits(value).map(Value::Text).ok_or_else(|| wrong("an int")),
        Kind::Span => number_or_text()
            .or_else(pair)
            .ok_or_else(|| wrong("an int, or a pair such as (30, 40)")),
        Kind::Cell => {
            number_or_text().or_else(pair).ok_or_else(|| wrong("an int, or (row, column)"))
        }
        Kind::Date => Ok(value.str()?.to_str()?.into()),
        Kind::Size | Kind::Name(_) | Kind::Text(_) => {
            number_or_text().ok_or_else(|| wrong("a str"))
        }
        Kind::Words => text().map(Value::Text).ok_or_else(|| wrong("a str")),
        Kind::List(_) => {
            let all = text().map(|one| vec![one]).or_else(|| value.extract().ok());
            all.map(Value::List).ok_or_else(|| wrong("a str"))
        }
        Kind::File | Kind::Picture => {
            let bytes = value.extract::<&[u8]>().map_err(|_| wrong("a path or bytes"))?;
            Ok(File::new(name, bytes).into())
        }
    }
}

/// Those of an int, or of what stands for one, as numpy's do.
fn digits(value: &Bound<'_, PyAny>) -> Option<String> {
    let is_int = !value.is_instance_of::<PyBool>();
    let int = is_int.then(|| value.call_method0("__index__").ok()).flatten()?;
    Some(int.str().ok()?.to_string())
}

pub(crate) struct Interpreter<'py>(pub(crate) Front, pub(crate) Python<'py>);

impl Host for Interpreter<'_> {
    fn front(&self) -> Front {
        self.0
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), RequestError> {
        getrandom::fill(bytes).map_err(RequestError::refused)
    }

    fn now(&self) -> Option<u64> {
        SystemTime::now().duration_since(UNIX_EPOCH).ok().map(|elapsed| elapsed.as_secs())
    }

    fn decode(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
        asobi_print::decode(source, font)
    }

    fn pool(&self, file: &File) -> Result<charter_core::Pool, RequestError> {
        charter::read_pool(&*file.bytes, None).map_err(RequestError::caused_by)
    }

    fn recipes(&self, file: &asobi_request::mazes::OwnFile) -> Result<Vec<String>, RequestError> {
        asobi_print::own_recipes(file, self)
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        warn(self.1, message).map_err(RequestError::caused_by)
    }
}

pub(crate) fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message, py.None(), 2)).map(drop)
}
