//! Books from plans.

use std::sync::Mutex;

use asobi_draw::pages::Words;
use asobi_formats::Syntax;
use asobi_print::{Fonts, MadeBook, Plan, Stage, Workshop};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::batch::share;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Book {
    book: MadeBook,
    #[pyo3(get)]
    drawn_seed: Option<u32>,
}

/// The keywords of `asobi.book.make` that replace a plan's keys.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Replaced {
    title: Option<String>,
    trim: Option<String>,
    pages: Option<usize>,
    seed: Option<u32>,
    language: Option<String>,
    font: Option<Vec<u8>>,
    large: bool,
}

/// Python's own `read` and `list`.
struct Folder {
    files: Py<PyAny>,
    threads: usize,
    /// What stopped the work from outside, as Ctrl-C does.
    interruption: Mutex<Option<PyErr>>,
}

#[pymethods]
impl Book {
    #[new]
    fn new(
        py: Python<'_>,
        plan: Option<&[u8]>,
        name: &str,
        replaced: Replaced,
        files: Py<PyAny>,
        options: &Options<'_>,
    ) -> PyResult<Self> {
        let threads = Flags::read(options, |flags| flags.threads())?;
        let Replaced { title, trim, pages, seed, language, font, large } = replaced;
        let language = language.map(|tag| tag.parse::<Words>()).transpose().or_refuse()?;
        let plan = match plan {
            Some(file) => Plan::read(file, Syntax::from_path(name)),
            None => Plan::example(&language.clone().unwrap_or_default()),
        };
        let mut plan = plan.or_refuse()?.with_large(large);
        plan = title.as_deref().into_iter().fold(plan, Plan::with_title);
        plan = trim
            .map(|it| it.parse())
            .transpose()
            .or_refuse()?
            .into_iter()
            .fold(plan, Plan::with_trim);
        plan = pages.into_iter().fold(plan, Plan::with_pages);
        plan = seed.into_iter().fold(plan, Plan::with_seed);
        plan = language.into_iter().fold(plan, Plan::with_language);
        plan = font.into_iter().fold(plan, |plan, file| plan.with_font("font", file));
        let drawn_seed = plan.needs_seed().then(getrandom::u32).transpose().or_refuse()?;
        plan = drawn_seed.into_iter().fold(plan, Plan::with_seed);
        let folder = Folder { files, threads, interruption: Mutex::new(None) };
        let book = py.detach(|| plan.make(&folder));
        let interruption = folder.interruption.into_inner().ok().flatten();
        interruption.map_or_else(|| Ok(Self { book: book.or_refuse()?, drawn_seed }), Err)
    }

    #[getter]
    fn pages(&self) -> usize {
        self.book.layout().pages()
    }

    #[getter]
    fn spine_inches(&self) -> f64 {
        self.book.layout().spine_inches()
    }

    fn warnings(&self) -> Vec<String> {
        self.book.warnings()
    }

    /// A line of JSON for each puzzle.
    fn manifest(&self) -> PyResult<Vec<String>> {
        self.book.manifest().map(|listing| serde_json::to_string(&listing).or_refuse()).collect()
    }

    fn pdf<'py>(&self, py: Python<'py>, cover: bool) -> PyResult<Bound<'py, PyBytes>> {
        let (layout, fonts) = (self.book.layout(), self.book.fonts());
        let file = py.detach(|| if cover { layout.cover_pdf(fonts) } else { layout.pdf(fonts) });
        Ok(PyBytes::new(py, &file.or_refuse()?))
    }

    /// A page, or else the cover.
    fn png<'py>(
        &self,
        py: Python<'py>,
        page: Option<usize>,
        width: u32,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let (layout, fonts) = (self.book.layout(), self.book.fonts());
        let file = py.detach(|| {
            page.map_or_else(
                || layout.cover_png(width, fonts),
                |page| layout.page_png(page, width, fonts),
            )
        });
        Ok(PyBytes::new(py, &file.or_refuse()?))
    }
}

#[pyfunction]
pub(crate) fn book_example(language: &str) -> PyResult<String> {
    Plan::example_text(&language.parse().or_refuse()?, None, None, None, None).or_refuse()
}

impl Workshop for Folder {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        Python::attach(|py| {
            let file = self.files.bind(py).call_method1("read", (path,));
            let bytes = file.and_then(|file| Ok(file.extract::<&[u8]>()?.to_vec()));
            bytes.map_err(|error| format!("cannot read {path}: {}", error.value(py)))
        })
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        Python::attach(|py| {
            self.files.bind(py).call_method1("names_in", (folder,)).ok()?.extract().ok()
        })
    }

    fn fonts(&self) -> Fonts {
        Fonts::new().with_installed()
    }

    fn run(&self, _: Stage, jobs: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
        let has_failed = Mutex::new(false);
        let ran = share(
            (0..jobs).map(|job| (&mut [(); 0][..], job)),
            self.threads.min(jobs),
            |job, _| {
                if work(job) {
                    return Ok(());
                }
                has_failed.lock().iter_mut().for_each(|it| **it = true);
                Err(refused("the plan tells why"))
            },
        );
        // A job's own error comes with its result.
        if let (Ok(false), Ok(mut interruption)) =
            (has_failed.into_inner(), self.interruption.lock())
        {
            *interruption = interruption.take().or(ran.err());
        }
    }
}
