//! Tables of Charter, and what one seat may see.

use asobi_draw::charter::{DealText, ViewText};
use asobi_formats::{Syntax, charter};
use asobi_request::charter::DealRequest;
use charter_core::{Accord, Charter, Deal, Pool, Seat, SeatView};
use pyo3::prelude::*;

use crate::flags::{Flags, Options, number};
use crate::refusal::{OrRefuse, json};
use crate::request::raised;

/// Each clause's id, with that of its setting.
type Choices = Vec<(String, String)>;

fn accord(charter: &Charter, choices: &Choices) -> PyResult<Accord> {
    Accord::new(charter, choices.iter().map(|(clause, setting)| (clause, setting))).or_refuse()
}

#[pyfunction]
pub(crate) fn charter_pool() -> PyResult<String> {
    json(Pool::built_in())
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct CharterDeal(Deal);

#[pymethods]
impl CharterDeal {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        Flags::read(options, Flags::request::<DealRequest>)?.deal(0).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn read(file: &[u8], name: &str) -> PyResult<Self> {
        charter::read_deal(file, Syntax::from_path(name)).or_refuse().map(Self)
    }

    fn write(&self, syntax: &str) -> PyResult<String> {
        charter::write_deal(&self.0, syntax.parse().or_refuse()?).or_refuse()
    }

    fn text(&self, language: &str) -> PyResult<String> {
        Ok(DealText::new(&self.0).with_language(language.parse().or_refuse()?).to_string())
    }

    fn view(&self, seat: &Bound<'_, PyAny>) -> PyResult<CharterView> {
        let seat = Seat::new(number("a seat", seat)? as usize).or_refuse()?;
        self.0.view(seat).or_refuse().map(CharterView)
    }

    fn score(&self, choices: Choices) -> PyResult<String> {
        let (deal, accord) = (&self.0, &accord(self.0.charter(), &choices)?);
        json(&(deal.scores(accord), deal.winners(accord), deal.aims_met(accord)))
    }

    fn analyse(&self) -> PyResult<String> {
        json(&self.0.analyse())
    }
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct CharterView(SeatView);

#[pymethods]
impl CharterView {
    #[staticmethod]
    fn read(file: &[u8], name: &str) -> PyResult<Self> {
        charter::read_view(file, Syntax::from_path(name)).or_refuse().map(Self)
    }

    fn write(&self, syntax: &str) -> PyResult<String> {
        charter::write_view(&self.0, syntax.parse().or_refuse()?).or_refuse()
    }

    fn text(&self, language: &str) -> PyResult<String> {
        Ok(ViewText::new(&self.0).with_language(language.parse().or_refuse()?).to_string())
    }

    fn score(&self, choices: Choices) -> PyResult<i32> {
        Ok(charter_core::score(self.0.charge(), &accord(self.0.charter(), &choices)?))
    }
}
