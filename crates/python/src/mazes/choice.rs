//! The keywords that say which mazes or arrows, read as a request.

use std::sync::Mutex;
use std::thread;

use asobi_request::RequestError;
use asobi_request::mazes::{Filter, Found, LevelsRequest, Requested, Selection};
use asobi_tasks::Content;
use meikyuu_core::{ArrowRecipe, Kind, Limits, MazeRecipe, MixedRecipe};
use numpy::Element;
use pyo3::prelude::*;
use serde::Serialize;

use crate::array::Array;
use crate::batch::Batch;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json};
use crate::request::{raised, warn};

pub(super) fn limits(flags: &mut Flags<'_>) -> PyResult<Limits> {
    Ok(if flags.switch("large")? { Limits::LARGE } else { Limits::DEFAULT })
}

#[pyfunction]
pub(crate) fn levels(kind: &str, options: &Options<'_>) -> PyResult<String> {
    fn listed<R: Requested + Serialize>(options: &Options<'_>) -> PyResult<String> {
        json(&Flags::read(options, Flags::request::<LevelsRequest<R>>)?.levels())
    }
    match kind.parse().or_refuse()? {
        Kind::Maze => listed::<MazeRecipe>(options),
        Kind::Arrows => listed::<ArrowRecipe>(options),
        Kind::Mixed => listed::<MixedRecipe>(options),
    }
}

pub(super) fn one<R: Requested>(options: &Options<'_>) -> PyResult<R::Puzzle> {
    let request: Selection<R> = Flags::read(options, Flags::request)?;
    let mut warnings = Vec::new();
    let puzzle = options.py().detach(|| request.only()?.build(&mut warnings)).map_err(raised)?;
    warnings.iter().try_for_each(|warning| warn(options.py(), warning))?;
    Ok(puzzle)
}

/// The puzzle of each episode of an environment.
#[derive(Clone)]
pub(crate) enum Series<R: Requested> {
    Seeded(Selection<R>),
    /// That of a recipe, a level or a file.
    Fixed(R::Puzzle),
}

impl<R: Requested<Puzzle: Clone>> Series<R> {
    pub(crate) fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        let request: Selection<R> = flags.request()?;
        if !request.is_named() {
            return Ok(Self::Seeded(request));
        }
        request.only().and_then(|it| it.build(&mut Vec::new())).map(Self::Fixed).map_err(raised)
    }

    pub(crate) fn puzzle(&self, seed: u32) -> PyResult<R::Puzzle> {
        match self {
            Self::Seeded(request) => {
                request.at_seed(seed).and_then(|it| it.build(&mut Vec::new())).map_err(raised)
            }
            Self::Fixed(puzzle) => Ok(puzzle.clone()),
        }
    }
}

/// An array of puzzles, each of the first one's `shape`.
pub(super) fn many<'py, R: Requested<Puzzle: Content>, T: Element, const N: usize>(
    options: &Options<'py>,
    shape: fn(&R::Puzzle) -> PyResult<[usize; N]>,
    write: fn(R::Puzzle, &mut [T]) -> PyResult<()>,
) -> PyResult<Array<'py, T>> {
    let (batch, request): (_, Selection<R>) =
        Flags::read(options, |it| Ok((Batch::take_with_split(it)?, it.request()?)))?;
    let count = if batch.split.is_some() { u32::MAX.into() } else { batch.count as u64 };
    let (py, recipes) = (options.py(), request.batch(Some(count)).map_err(raised)?);
    let shape = shape(&py.detach(|| request.only()?.build(&mut Vec::new())).map_err(raised)?)?;
    let told = Mutex::new(Vec::new());
    let build = |found: Result<Found<R>, RequestError>| {
        let mut warnings = Vec::new();
        let puzzle = found.and_then(|found| found.build(&mut warnings)).map_err(raised)?;
        if !warnings.is_empty()
            && let Ok(mut told) = told.lock()
        {
            told.extend(warnings);
        }
        Ok(puzzle)
    };
    let recipes = recipes.with_filter(on_threads(batch.threads));
    let array = batch.run_puzzles(py, &shape, recipes, build, write)?;
    told.into_inner().iter().flatten().try_for_each(|warning| warn(py, warning))?;
    Ok(array)
}

fn on_threads<R: Requested>(threads: usize) -> Filter<R> {
    Box::new(move |recipes, test| {
        let kept = |share: &[R]| Vec::from_iter(share.iter().filter(|it| test(it)).cloned());
        thread::scope(|scope| {
            let shares = recipes.chunks(recipes.len().div_ceil(threads).max(1));
            let start =
                |share| (share, thread::Builder::new().spawn_scoped(scope, move || kept(share)));
            let started = Vec::from_iter(shares.map(start));
            // A thread that the system refuses only makes the work slower.
            let ended = started.into_iter().map(|(share, it)| {
                it.ok().and_then(|it| it.join().ok()).unwrap_or_else(|| kept(share))
            });
            ended.flatten().collect()
        })
    })
}
