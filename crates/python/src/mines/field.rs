//! Dealt fields, one or many.

use asobi_formats::mines::write_mbf;
use asobi_request::mines::{AutoplayRequest, FieldRequest};
use jirai_core::{Deal, Game};
use pyo3::prelude::*;

use super::cells::{mines_array, shape, write_mines};
use super::game::MinesGame;
use crate::array::Array;
use crate::batch::Batch;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json};
use crate::request::raised;

#[pyfunction]
pub(crate) fn mines_fields<'py>(options: &Options<'py>) -> PyResult<Array<'py, bool>> {
    let (batch, mut request): (_, FieldRequest) =
        Flags::read(options, |it| Ok((Batch::take_with_split(it)?, it.request()?)))?;
    let (shape, picks) = (shape(request.game().settings().board()), request.picks());
    let deal = move |pick| request.deal(pick).map_err(raised);
    batch.run_puzzles(options.py(), &shape, picks, deal, |deal, out| {
        write_mines(deal.layout(), out);
        Ok(())
    })
}

/// For each field, whether the best guess wins it, and its number of guesses.
#[pyfunction]
pub(crate) fn mines_autoplay<'py>(options: &Options<'py>) -> PyResult<Array<'py, i32>> {
    let (batch, mut request): (_, AutoplayRequest) =
        Flags::read(options, |it| Ok((Batch::take(it)?, it.request()?)))?;
    let picks = request.fields().picks();
    batch.run(options.py(), &[2], picks, move |pick, out: &mut [i32]| {
        let (_, played) = request.play(pick).map_err(raised)?;
        out.copy_from_slice(&[played.won().into(), played.guesses().len() as i32]);
        Ok(())
    })
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Field(Deal);

#[pymethods]
impl Field {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let mut request: FieldRequest = Flags::read(options, Flags::request)?;
        options.py().detach(|| request.first_deal()).map(Self).map_err(raised)
    }

    fn mines<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, bool>> {
        mines_array(py, self.0.layout())
    }

    fn seed(&self) -> u32 {
        self.0.settings().seed()
    }

    fn first(&self) -> u32 {
        self.0.first().number()
    }

    fn measure(&self, py: Python<'_>) -> PyResult<String> {
        let (deal, layout) = (&self.0, self.0.layout());
        let grading = py.detach(|| layout.grading(deal.first())).ok();
        json(&serde_json::json!({
            "dealer": deal.dealer(),
            "attempt": deal.attempt(),
            "grade": grading.map(|it| it.grade).or(deal.options().grade()),
            "cruxes": grading.map(|it| it.cruxes),
            "bbbv": layout.bbbv(),
        }))
    }

    fn game(&self) -> PyResult<MinesGame> {
        let mut game = Game::new(self.0.settings().clone());
        game.attach(&self.0).or_refuse()?;
        Ok(game.into())
    }

    fn mbf(&self) -> PyResult<Vec<u8>> {
        write_mbf(self.0.layout()).or_refuse()
    }
}
