//! A game of mines.

use asobi_draw::mines::{FiguresText, MinesSvg, MinesText, ReviewText, Scene};
use asobi_formats::mines::{Contents, write_save_within};
use asobi_request::mines::GameRequest;
use jirai_core::{Cell, Change, Clicks, Game, Limits, Move};
use pyo3::prelude::*;

use super::cells::{cell_on, mines_array, position_array};
use super::position::{Position, Reading, Told, game_of, told};
use super::settings::budget;
use crate::array::Array;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};

/// A game, with the clicks of its replay for as long as it is that game.
#[pyclass(module = "asobi._asobi")]
pub(crate) struct MinesGame(pub(crate) Game, Option<Clicks>);

impl From<Game> for MinesGame {
    fn from(game: Game) -> Self {
        Self(game, None)
    }
}

impl MinesGame {
    fn play(&mut self, kind: fn(Cell) -> Move, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
        let next = kind(cell_on(self.0.view().board(), cell)?);
        let change = match self.0.layout() {
            Some(_) => self.0.play(next),
            // Dealing can take a while.
            None => cell.py().detach(|| self.0.play(next)),
        };
        Ok(self.changed(change.or_refuse()?))
    }

    fn changed(&mut self, change: Change) -> Vec<u32> {
        self.1 = None;
        change.cells().iter().map(|cell| cell.number()).collect()
    }
}

fn svg<'a>(flags: &mut Flags<'_>, scene: impl Into<Scene<'a>>) -> PyResult<MinesSvg<'a>> {
    let svg = flags.set("material", MinesSvg::new(scene), MinesSvg::with_material)?;
    let svg = flags.set("pieces", svg, MinesSvg::with_pieces)?;
    flags.set("lang", svg, MinesSvg::with_language)
}

#[pymethods]
impl MinesGame {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let request: GameRequest = Flags::read(options, Flags::request)?;
        Ok(Self::from(request.game(request.settings().seed())))
    }

    #[staticmethod]
    fn read(file: &[u8], name: &str, options: &Options<'_>) -> PyResult<Self> {
        let reading = Flags::read(options, Reading::take)?;
        options.py().detach(|| {
            let contents = reading.read(file, name)?;
            let clicks = match &contents {
                Contents::Replay { clicks, .. } => Some(clicks.clone()),
                _ => None,
            };
            Ok(Self(game_of(contents, reading.limits)?, clicks))
        })
    }

    fn write(&self) -> PyResult<String> {
        write_save_within(&self.0.record(), Limits::LARGE).or_refuse()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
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
        let change = self.0.undo().or_refuse()?;
        Ok(self.changed(change))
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

    fn figures(&self) -> PyResult<String> {
        json(&self.0.figures(self.1.as_ref()))
    }

    /// The review's JSON, its verdict and its figures in words, and the proof of a mistake.
    fn review(&self, options: &Options<'_>) -> PyResult<(Told, Option<Told>)> {
        let (budget, language) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("lang")?.unwrap_or_default())))?;
        let review = options.py().detach(|| self.0.review_within(budget)).or_refuse()?;
        let review =
            self.1.iter().fold(review, |review, clicks| review.with_clicks(&self.0, clicks));
        let words = ReviewText::new(&self.0, &review).with_language(language).to_string();
        let figures = review.figures().map(|figures| {
            FiguresText::new(self.0.view().board(), figures).with_language(language).to_string()
        });
        let proof = review.proof().zip(self.0.before_loss()).map(|(hint, before)| {
            told(before.view().into(), before.view().position(), hint, language)
        });
        Ok(((json(&review)?, words, figures.unwrap_or_default()), proof.transpose()?))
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
