//! What a player sees, and what the solver makes of it.

use asobi_draw::mines::HintText;
use asobi_formats::mines::{Contents, Legend, Reader};
use jirai_core::{Game, Grid, Limits, ReplayOptions};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::cells::{position_of, shape};
use super::settings::{budget, limits};
use crate::array::{Array, written};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};

/// The options that say how a file is read.
pub(super) struct Reading {
    grid: Option<Grid>,
    legend: Legend,
    pub(super) limits: Limits,
}

impl Reading {
    pub(super) fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        let legend = flags.parsed("legend")?.unwrap_or_default();
        Ok(Self { grid: flags.parsed("grid")?, legend, limits: limits(flags)? })
    }

    pub(super) fn read(&self, file: &[u8], name: &str) -> PyResult<Contents> {
        let reader = Reader::new().with_limits(self.limits).with_name(name);
        let reader = self.grid.into_iter().fold(reader, Reader::with_grid);
        let mut entries = reader.read_all(file, &self.legend).or_refuse()?;
        match (entries.len(), entries.next()) {
            (1, Some(entry)) => Ok(entry.or_refuse()?.contents),
            (count, _) => Err(refused(format_args!("this holds {count} fields: give one"))),
        }
    }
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
        let (total, reading) =
            Flags::read(options, |it| Ok((it.number("mines")?, Reading::take(it)?)))?;
        let position = match source.cast::<PyBytes>() {
            Ok(file) => match reading.read(file.as_bytes(), "")? {
                Contents::Position(position) => position,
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
        if let Some((given, own)) = total.zip(position.total()).filter(|(given, own)| given != own)
        {
            return Err(refused(format_args!("the file's mine total is {own}, not {given}")));
        }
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
