//! Tasks for language models.

use asobi_request::Front;
use asobi_tasks::{Dataset, Pick, Task};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, intern};
use serde_json::Value;

use crate::batch::check_memory;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};
use crate::request::{Interpreter, raised};

/// About what the larger puzzles hold.
const BYTES_EACH: u128 = 4096;
/// So many are found between two looks for Ctrl-C.
const STRETCH: usize = 16;

#[pyfunction]
pub(crate) fn task_names() -> Vec<&'static str> {
    Task::ALL.iter().map(|task| task.name()).collect()
}

#[pyfunction]
pub(crate) fn task_score(reply: &Bound<'_, PyString>, metadata: &str) -> PyResult<f64> {
    let (py, reply) = (reply.py(), reply.to_string_lossy());
    let metadata = serde_json::from_str(metadata).or_refuse()?;
    py.detach(|| asobi_tasks::score(&reply, &metadata)).map_err(raised)
}

#[pyfunction]
pub(crate) fn task_picture(metadata: &str) -> PyResult<String> {
    asobi_tasks::picture(&serde_json::from_str(metadata).or_refuse()?).map_err(raised)
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Tasks {
    picks: Vec<Pick>,
    /// Metadata with the fields that all entries share, and the keys of the others. To make these
    /// for each entry would take as long as making a maze.
    form: Py<PyDict>,
    keys: Vec<Py<PyString>>,
}

#[pymethods]
impl Tasks {
    #[new]
    fn new(name: &str, options: &Options<'_>) -> PyResult<Self> {
        let (py, task) = (options.py(), name.parse::<Task>().map_err(raised)?);
        let (count, dataset, options) = Flags::read(options, |flags| {
            let count =
                flags.whole("count", usize::MAX)?.ok_or_else(|| refused("count must be given"))?;
            let dataset =
                flags.number("seed")?.into_iter().fold(Dataset::new(task), Dataset::with_seed);
            let dataset = flags.set("difficulty", dataset, Dataset::with_difficulty)?;
            Ok((
                count,
                flags.set("split", dataset, Dataset::with_split)?,
                flags.options(task.table())?,
            ))
        })?;
        check_memory(count as u128 * BYTES_EACH)?;
        let mut picks = dataset.picks(&options, &Interpreter(Front::Python, py)).map_err(raised)?;
        let mut found = Vec::new();
        while found.len() < count {
            let mut stretch = picks.by_ref().take(STRETCH.min(count - found.len()));
            py.detach(|| stretch.try_for_each(|pick| pick.map(|it| found.push(it))))
                .map_err(raised)?;
            py.check_signals()?;
        }
        let (form, mut keys) = (PyDict::new(py), Vec::new());
        dataset.facts().iter().try_for_each(|(key, fact)| form.set_item(key, object(py, fact)?))?;
        for (key, _) in found.first().map(Pick::facts).unwrap_or_default() {
            let key = PyString::intern(py, key);
            form.set_item(&key, py.None())?;
            keys.push(key.unbind());
        }
        Ok(Self { picks: found, form: form.unbind(), keys })
    }

    fn entry<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        let pick = self.picks.get(index).ok_or_else(|| refused("there is no such entry"))?;
        let (answer, steps) = pick.solution().map_err(raised)?;
        let (plain, metadata) = (PyDict::new(py), self.form.bind(py).copy()?);
        for (key, (_, fact)) in self.keys.iter().zip(pick.facts()) {
            metadata.set_item(key, object(py, &fact)?)?;
        }
        plain.set_item(intern!(py, "question"), pick.question())?;
        plain.set_item(intern!(py, "answer"), answer)?;
        plain.set_item(intern!(py, "steps"), steps)?;
        plain.set_item(intern!(py, "metadata"), metadata)?;
        Ok(plain)
    }
}

fn object<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => py.None().into_bound_py_any(py),
        Value::Bool(is_true) => is_true.into_bound_py_any(py),
        Value::Number(number) if number.is_i64() => number.as_i64().into_bound_py_any(py),
        Value::Number(number) => number.as_f64().into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            let items = items.iter().map(|item| object(py, item)).collect::<PyResult<Vec<_>>>()?;
            Ok(PyList::new(py, items)?.into_any())
        }
        Value::Object(fields) => {
            let plain = PyDict::new(py);
            fields.iter().try_for_each(|(key, field)| plain.set_item(key, object(py, field)?))?;
            Ok(plain.into_any())
        }
    }
}
