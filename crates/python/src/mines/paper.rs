//! Mines for pencil and paper.

use asobi_draw::mines::{MinesText, PaperSvg};
use jirai_core::{PaperOptions, Settings};
use pyo3::prelude::*;

use super::cells::{MINE, mines_array, position_array, shape, write_position};
use super::settings;
use crate::array::Array;
use crate::batch::{Batch, upward};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json};

fn order(flags: &mut Flags<'_>) -> PyResult<(Settings, PaperOptions)> {
    let options = flags.set("grade", PaperOptions::new(), PaperOptions::with_grade)?;
    let options = options.with_total(!flags.switch("no_total")?);
    let usual_mines = |board: &_, _| Some(jirai_core::Paper::fitting_mines(board));
    Ok((settings::field(flags, Settings::builder(), usual_mines)?, options))
}

/// Each puzzle's clues, with its mines among them.
#[pyfunction]
pub(crate) fn mines_papers<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    let (batch, (settings, wanted)) =
        Flags::read(options, |it| Ok((Batch::take(it)?, order(it)?)))?;
    batch.run(options.py(), &shape(settings.board()), upward(settings.seed()), |seed, out| {
        let paper = jirai_core::Paper::new(&settings.clone().with_seed(seed), wanted);
        let paper = paper.or_refuse_seed(seed)?;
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
        let (settings, wanted) = Flags::read(options, order)?;
        options.py().detach(|| jirai_core::Paper::new(&settings, wanted)).or_refuse().map(Self)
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
