//! New numpy arrays.

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

pub(crate) type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// An array of zeros, after `fill` has written to it in reading order.
pub(crate) fn filled<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Array<'py, T>> {
    // Called through Python, a failed allocation is a MemoryError and not a panic.
    let zeros = py.import("numpy")?.call_method1("zeros", (shape.to_vec(), T::get_dtype(py)))?;
    let array = zeros.cast_into::<PyArrayDyn<T>>()?;
    fill(array.readwrite().as_slice_mut()?)?;
    Ok(array)
}

/// As [`filled`], where nothing can go wrong in writing.
pub(crate) fn written<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    write: impl FnOnce(&mut [T]),
) -> PyResult<Array<'py, T>> {
    filled(py, shape, |out| {
        write(out);
        Ok(())
    })
}
