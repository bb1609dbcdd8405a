//! Dealt fields, one or many.

use asobi_formats::mines::write_mbf;
use jirai_core::{Cell, Deal, Dealer, Effort, Filter, Game, Settings};
use pyo3::prelude::*;

use super::cells::{cell_on, mines_array, shape, write_mines};
use super::game::MinesGame;
use super::settings;
use crate::array::Array;
use crate::batch::{Batch, upward};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json};

/// Which fields are wanted, from the settings' seed upward.
struct Order {
    settings: Settings,
    dealer: Dealer,
    first: Cell,
    filter: Option<Filter>,
}

impl Order {
    fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        let (settings, options) = settings::dealt(flags)?;
        let first = flags.any("first")?.map(|cell| cell_on(settings.board(), &cell)).transpose()?;
        let is_filtered = flags.has_any(&["bbbv", "cruxes"]);
        let bbbv = flags.span("bbbv")?.map(|(least, most)| least..=most);
        let filter = bbbv.into_iter().fold(Filter::new(), Filter::with_bbbv);
        let filter = flags.set_number("cruxes", filter, Filter::with_cruxes)?;
        Ok(Self {
            dealer: Dealer::with_options(&settings, options).or_refuse()?,
            first: first.unwrap_or(settings.usual_first()),
            filter: is_filtered.then_some(filter),
            settings,
        })
    }

    fn deal(&mut self, seed: u32) -> PyResult<Deal> {
        match self.filter {
            Some(filter) => self.dealer.seek(seed, self.first, filter).or_refuse(),
            None => self.dealer.deal(seed, self.first).or_refuse_seed(seed),
        }
    }

    fn run<'py, T: numpy::Element>(
        mut self,
        py: Python<'py>,
        batch: &Batch,
        shape: &[usize],
        write: impl Fn(&Deal, &mut [T]) + Clone + Send,
    ) -> PyResult<Array<'py, T>> {
        let (mut seed, first) = (self.settings.seed(), self.first);
        if self.filter.is_none() {
            let mut dealer = self.dealer;
            return batch.run(py, shape, upward(seed), move |seed, out| {
                dealer.deal(seed, first).or_refuse_seed(seed).map(|deal| write(&deal, out))
            });
        }
        // Each search starts where the last one ended.
        let finds = std::iter::repeat_with(move || {
            self.deal(seed).inspect(|deal| seed = deal.settings().seed().wrapping_add(1))
        });
        batch.run(py, shape, finds, move |found, out| found.map(|deal| write(&deal, out)))
    }
}

fn effort(flags: &mut Flags<'_>) -> PyResult<Effort> {
    Ok(flags.parsed("effort")?.unwrap_or_default())
}

#[pyfunction]
pub(crate) fn mines_fields<'py>(options: &Options<'py>) -> PyResult<Array<'py, bool>> {
    let (batch, order) = Flags::read(options, |it| Ok((Batch::take(it)?, Order::take(it)?)))?;
    let shape = shape(order.settings.board());
    order.run(options.py(), &batch, &shape, |deal, out| write_mines(deal.layout(), out))
}

/// For each field, whether the best guess wins it, and its number of guesses.
#[pyfunction]
pub(crate) fn mines_autoplay<'py>(options: &Options<'py>) -> PyResult<Array<'py, i32>> {
    let (batch, order, effort) =
        Flags::read(options, |it| Ok((Batch::take(it)?, Order::take(it)?, effort(it)?)))?;
    order.run(options.py(), &batch, &[2], move |deal, out: &mut [i32]| {
        let played = deal.autoplay(effort);
        out.copy_from_slice(&[played.won().into(), played.guesses().len() as i32]);
    })
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Field(Deal);

#[pymethods]
impl Field {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let mut order = Flags::read(options, Order::take)?;
        options.py().detach(|| order.deal(order.settings.seed())).map(Self)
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
        Ok(MinesGame(game))
    }

    fn mbf(&self) -> PyResult<Vec<u8>> {
        write_mbf(self.0.layout()).or_refuse()
    }
}
