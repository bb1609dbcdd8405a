//! Mines for pencil and paper.

use asobi_draw::mines::{MinesText, PaperSvg};
use asobi_request::mines::PaperRequest;
use pyo3::prelude::*;

use super::cells::{MINE, mines_array, position_array, shape, write_position};
use crate::array::Array;
use crate::batch::Batch;
use crate::flags::{Flags, Options};
use crate::refusal::json;
use crate::request::raised;

/// Each puzzle's clues, with its mines among them.
#[pyfunction]
pub(crate) fn mines_papers<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    let (batch, request): (_, PaperRequest) =
        Flags::read(options, |it| Ok((Batch::take_with_split(it)?, it.request()?)))?;
    let (shape, make) =
        (shape(request.settings().board()), |seed| request.paper(seed).map_err(raised));
    batch.run_puzzles(options.py(), &shape, request.seeds(), make, |paper, out| {
        write_position(paper.position(), out);
        paper.layout().mines().for_each(|mine| out[mine.index()] = MINE);
        Ok(())
    })
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Paper(jirai_core::Paper);

#[pymethods]
impl Paper {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let request: PaperRequest = Flags::read(options, Flags::request)?;
        options.py().detach(|| request.paper(request.settings().seed())).map(Self).map_err(raised)
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        position_array(py, self.0.position())
    }

    fn mines<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, bool>> {
        mines_array(py, self.0.layout())
    }

    fn seed(&self) -> u32 {
        self.0.settings().seed()
    }

    fn write(&self) -> PyResult<String> {
        json(&self.0)
    }

    fn svg(&self, options: &Options<'_>) -> PyResult<String> {
        Flags::read(options, |flags| {
            let svg = PaperSvg::new(&self.0).with_answer(flags.switch("answer")?);
            Ok(flags.set("lang", svg, PaperSvg::with_language)?.to_string())
        })
    }

    fn text(&self) -> String {
        MinesText::new(self.0.position()).with_zeros(true).to_string()
    }
}
