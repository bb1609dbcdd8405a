//! A game of mines.

use asobi_draw::mines::{MinesSvg, MinesText, ReviewText, Scene};
use asobi_formats::mines::write_save_within;
use asobi_request::mines::GameRequest;
use jirai_core::{Cell, Change, Game, Limits, Move};
use pyo3::prelude::*;

use super::cells::{cell_on, mines_array, position_array};
use super::position::{Position, Reading, game_of};
use super::settings::budget;
use crate::array::Array;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};

#[pyclass(module = "asobi._asobi")]
pub(crate) struct MinesGame(pub(super) Game);

impl MinesGame {
    fn play(&mut self, kind: fn(Cell) -> Move, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
        let next = kind(cell_on(self.0.view().board(), cell)?);
        let change = match self.0.layout() {
            Some(_) => self.0.play(next),
            // Dealing can take a while.
            None => cell.py().detach(|| self.0.play(next)),
        };
        change.or_refuse().map(changed)
    }
}

fn svg<'a>(flags: &mut Flags<'_>, scene: impl Into<Scene<'a>>) -> PyResult<MinesSvg<'a>> {
    let svg = flags.set("material", MinesSvg::new(scene), MinesSvg::with_material)?;
    let svg = flags.set("pieces", svg, MinesSvg::with_pieces)?;
    flags.set("lang", svg, MinesSvg::with_language)
}

fn changed(change: Change) -> Vec<u32> {
    change.cells().iter().map(|cell| cell.number()).collect()
}

#[pymethods]
impl MinesGame {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let request: GameRequest = Flags::read(options, Flags::request)?;
        Ok(Self(request.game(request.settings().seed())))
    }

    #[staticmethod]
    fn read(file: &[u8], name: &str, options: &Options<'_>) -> PyResult<Self> {
        let reading = Flags::read(options, Reading::take)?;
        options.py().detach(|| game_of(reading.read(file, name)?, reading.limits)).map(Self)
    }

    fn write(&self) -> PyResult<String> {
        write_save_within(&self.0.record(), Limits::LARGE).or_refuse()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// A new game with the same settings and another seed.
    fn reseeded(&self, seed: u32) -> PyResult<Self> {
        let settings = self.0.settings().ok_or_else(|| refused("this game has no seed"))?;
        Ok(Self(
            Game::new(settings.clone().with_seed(seed)).with_deal_options(self.0.deal_options()),
        ))
    }

    fn reveal(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
        self.play(Move::Reveal, cell)
    }

    fn mark(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
        self.play(Move::Mark, cell)
    }

    fn chord(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
        self.play(Move::Chord, cell)
    }

    fn undo(&mut self) -> PyResult<Vec<u32>> {
        self.0.undo().or_refuse().map(changed)
    }

    fn status(&self) -> &'static str {
        self.0.status().name()
    }

    fn seed(&self) -> Option<u32> {
        self.0.settings().map(|settings| settings.seed())
    }

    fn helped(&self) -> bool {
        self.0.view().helped()
    }

    fn mines_left(&self) -> i32 {
        self.0.view().mines_left()
    }

    fn safe_left(&self) -> u32 {
        self.0.view().safe_left()
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        position_array(py, self.0.view().position())
    }

    fn mines<'py>(&self, py: Python<'py>) -> PyResult<Option<Array<'py, bool>>> {
        self.0.layout().map(|layout| mines_array(py, layout)).transpose()
    }

    /// The position for the solver. The game then counts as helped.
    fn consult(&mut self) -> Position {
        self.0.note_help();
        Position::of_game(&self.0)
    }

    /// The review's JSON, and the same in words.
    fn review(&self, options: &Options<'_>) -> PyResult<(String, String)> {
        let (budget, language) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("lang")?.unwrap_or_default())))?;
        let review = options.py().detach(|| self.0.review_within(budget)).or_refuse()?;
        Ok((json(&review)?, ReviewText::new(&self.0, &review).with_language(language).to_string()))
    }

    fn svg(&self, options: &Options<'_>) -> PyResult<String> {
        let picture =
            Flags::read(options, |flags| match (flags.switch("answer")?, self.0.layout()) {
                (false, _) => svg(flags, self.0.view()),
                (true, Some(layout)) => svg(flags, layout),
                (true, None) => Err(refused("there is no answer until the first reveal deals it")),
            });
        Ok(picture?.to_string())
    }

    fn text(&self) -> String {
        MinesText::new(self.0.view()).to_string()
    }
}
