//! What a player sees, and what the solver makes of it.

use asobi_draw::mines::HintText;
use asobi_formats::mines::{Contents, Reader};
use jirai_core::{Game, Grid, Limits, ReplayOptions};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::cells::{position_of, shape};
use super::settings::{budget, limits};
use crate::array::{Array, written};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};

pub(super) fn read(
    file: &[u8],
    name: &str,
    grid: Option<Grid>,
    limits: Limits,
) -> PyResult<Contents> {
    let reader = Reader::new().with_limits(limits).with_name(name);
    grid.into_iter().fold(reader, Reader::with_grid).read(file).or_refuse()
}

/// The game of a save or a layout.
pub(super) fn game_of(contents: Contents, limits: Limits) -> PyResult<Game> {
    match contents {
        Contents::Save(record) => {
            Game::replay_with(&record, &ReplayOptions::new().with_limits(limits)).or_refuse()
        }
        Contents::Layout { layout, first: None, .. } => Ok(Game::from_layout(layout)),
        Contents::Layout { layout, first: Some(first), .. } => {
            Game::from_layout(layout).after(jirai_core::Move::Reveal(first)).or_refuse()
        }
        _ => Err(refused("this is a position, which cannot be played: its mines are not known")),
    }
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
    fn new(source: &Bound<'_, PyAny>, options: &Options<'_>) -> PyResult<Self> {
        let (total, grid, limits) = Flags::read(options, |flags| {
            Ok((flags.number("mines")?, flags.parsed("grid")?, limits(flags)?))
        })?;
        let position = match source.cast::<PyBytes>() {
            Ok(file) => match read(file.as_bytes(), "", grid, limits)? {
                Contents::Position(position) => position,
                other => Self::of_game(&game_of(other, limits)?).0,
            },
            Err(_) => {
                let codes = source.extract::<PyReadonlyArray2<'_, i8>>()?;
                position_of(codes.as_array(), grid.unwrap_or_default(), limits)?
            }
        };
        Ok(Self(total.into_iter().fold(position, jirai_core::Position::with_total)))
    }

    fn odds<'py>(&self, options: &Options<'py>) -> PyResult<Array<'py, f64>> {
        let budget = Flags::read(options, budget)?;
        let odds = options.py().detach(|| self.0.odds_within(budget)).or_refuse()?;
        written(options.py(), &shape(self.0.board()), |out| {
            out.fill(f64::NAN);
            odds.chances().for_each(|(cell, chance)| out[cell.index()] = chance);
        })
    }

    /// The hint's JSON, and its proof in words.
    fn hint(&self, options: &Options<'_>) -> PyResult<(String, String)> {
        let (budget, language) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("lang")?.unwrap_or_default())))?;
        let hint = options.py().detach(|| self.0.hint_within(budget)).or_refuse()?;
        let words = HintText::new(&self.0, hint.as_ref()).with_language(language);
        Ok((json(&hint)?, words.to_string()))
    }

    fn best(&self, options: &Options<'_>) -> PyResult<String> {
        let (budget, effort) =
            Flags::read(options, |it| Ok((budget(it)?, it.parsed("effort")?.unwrap_or_default())))?;
        json(&options.py().detach(|| self.0.best_within(effort, budget)).or_refuse()?)
    }
}
