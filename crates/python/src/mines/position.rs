//! What a player sees, and what the solver makes of it.

use asobi_draw::Language;
use asobi_draw::mines::{HintText, MinesText, Scene, SolutionText};
use asobi_formats::mines::{Contents, Legend, Reader};
use jirai_core::{Game, Grid, Hint, Limits, ReplayOptions};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::cells::{position_of, shape, write_odds};
use super::settings::{budget, limits};
use crate::array::{Array, written};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};

/// The options that say how a file is read.
pub(super) struct Reading {
    reader: Reader,
    grid: Option<Grid>,
    legend: Legend,
    pub(super) limits: Limits,
}

impl Reading {
    pub(super) fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        let legend = flags.parsed("legend")?.unwrap_or_default();
        let (grid, limits) = (flags.parsed("grid")?, limits(flags)?);
        let reader =
            Option::into_iter(grid).fold(Reader::new().with_limits(limits), Reader::with_grid);
        Ok(Self { reader, grid, legend, limits })
    }

    pub(super) fn read(&self, file: &[u8], name: &str) -> PyResult<Contents> {
        Ok(self.reader.with_name(name).read_one(file, &self.legend).or_refuse()?.contents)
    }
}

/// The game of a save, a replay or a layout.
pub(super) fn game_of(contents: Contents, limits: Limits) -> PyResult<Game> {
    match contents {
        Contents::Save(record) | Contents::Replay { record, .. } => {
            Game::replay_with(&record, &ReplayOptions::new().with_limits(limits)).or_refuse()
        }
        Contents::Layout { layout, first: None, .. } => Ok(Game::from_layout(layout)),
        Contents::Layout { layout, first: Some(first), .. } => {
            Game::from_layout(layout).after(jirai_core::Move::Reveal(first)).or_refuse()
        }
        _ => Err(refused("this is a position, which cannot be played: its mines are not known")),
    }
}

/// A hint's JSON, its words and its picture.
pub(super) type Told = (String, String, String);

pub(super) fn told(
    scene: Scene<'_>,
    position: &jirai_core::Position,
    hint: &Hint,
    language: Language,
) -> PyResult<Told> {
    let words = HintText::new(position, Some(hint)).with_language(language);
    Ok((json(hint)?, words.to_string(), MinesText::new(scene).with_hint(hint).to_string()))
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Position(jirai_core::Position);

impl Position {
    /// In a lost game, the exploded mine would count as evidence.
    pub(super) fn of_game(game: &Game) -> Self {
        Self(game.before_loss().as_ref().unwrap_or(game).view().position().clone())
    }
}

#[pymethods]
impl Position {
    /// From a file's bytes, or an array of tiles.
    #[new]
    fn new(source: &Bound<'_, PyAny>, is_pencil: bool, options: &Options<'_>) -> PyResult<Self> {
        let (total, mut reading) =
            Flags::read(options, |it| Ok((it.number("mines")?, Reading::take(it)?)))?;
        reading.reader = total.into_iter().fold(reading.reader, Reader::with_total);
        if is_pencil {
            reading.reader = reading.reader.for_pencil();
        }
        let position = match source.cast::<PyBytes>() {
            Ok(file) => match reading.read(file.as_bytes(), "")? {
                Contents::Position(position) => position,
                _ if is_pencil => {
                    return Err(refused("this is an answer or a game, not a pencil puzzle"));
                }
                Contents::Layout { first: None, .. } => {
                    return Err(refused("this is a layout with nothing open, not a position"));
                }
                other => Self::of_game(&game_of(other, reading.limits)?).0,
            },
            Err(_) if !reading.legend.is_empty() => {
                return Err(refused("a legend names the signs of text, and an array has none"));
            }
            Err(_) => {
                let codes = source.extract::<PyReadonlyArray2<'_, i8>>()?;
                position_of(codes.as_array(), reading.grid.unwrap_or_default(), reading.limits)?
            }
        };
        Ok(Self(total.into_iter().fold(position, jirai_core::Position::with_total)))
    }

    fn odds<'py>(&self, options: &Options<'py>) -> PyResult<Array<'py, f64>> {
        let budget = Flags::read(options, budget)?;
        let odds = options.py().detach(|| self.0.odds_within(budget)).or_refuse()?;
        written(options.py(), &shape(self.0.board()), |out| write_odds(&odds, out))
    }

    fn hint(&self, options: &Options<'_>) -> PyResult<Option<Told>> {
        let (budget, language) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("lang")?.unwrap_or_default())))?;
        let hint = options.py().detach(|| self.0.hint_within(budget)).or_refuse()?;
        hint.map(|hint| told((&self.0).into(), &self.0, &hint, language)).transpose()
    }

    /// The solution's JSON, words and picture, the board's height and width, and any steps.
    fn solve(&self, options: &Options<'_>) -> PyResult<(Told, [usize; 2], Vec<Told>)> {
        let (budget, language, in_steps) = Flags::read(options, |it| {
            Ok((budget(it)?, it.parsed("lang")?.unwrap_or_default(), it.switch("steps")?))
        })?;
        let (py, puzzle) = (options.py(), &self.0);
        let solution = py.detach(|| puzzle.solve_within(budget)).or_refuse()?;
        let steps = match in_steps && solution.count() > 0 {
            true => py.detach(|| puzzle.solution_steps_within(budget)).or_refuse()?,
            false => Vec::new(),
        };
        let steps =
            steps.iter().map(|step| told(step.into(), step.position(), step.hint(), language));
        let words = SolutionText::new(puzzle, &solution).with_language(language).to_string();
        let picture = MinesText::new(Scene::of_solution(puzzle, &solution)).to_string();
        Ok((
            (json(&solution)?, words, picture),
            shape(puzzle.board()),
            steps.collect::<PyResult<_>>()?,
        ))
    }

    fn best(&self, options: &Options<'_>) -> PyResult<String> {
        let (budget, effort) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("effort")?.unwrap_or_default())))?;
        json(&options.py().detach(|| self.0.best_within(effort, budget)).or_refuse()?)
    }
}
