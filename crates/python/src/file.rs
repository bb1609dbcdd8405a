//! Writing a file as the program does.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use asobi_formats::WholeFile;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

#[pyfunction]
pub(crate) fn write_whole(py: Python<'_>, path: PathBuf, data: &[u8]) -> PyResult<()> {
    py.detach(|| WholeFile::save(&path, data)).map_err(|error| {
        let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
        match cause.zip(cause.and_then(io::Error::raw_os_error)) {
            Some((cause, errno)) => {
                PyOSError::new_err((errno, cause.to_string(), path.into_os_string()))
            }
            None => error.into(),
        }
    })
}
