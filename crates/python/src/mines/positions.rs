//! Many positions: sampled from games, and solved together.

use asobi_request::mines::GameRequest;
use asobi_tasks::Moment;
use jirai_core::{Grid, Limits, Position};
use numpy::PyReadonlyArray3;
use numpy::ndarray::ArrayView2;
use pyo3::prelude::*;

use super::cells::{position_of, shape, write_odds, write_position};
use super::settings::{budget, limits};
use crate::array::Array;
use crate::batch::{Batch, share};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, json, refused};
use crate::request::raised;

#[pyfunction]
pub(crate) fn mines_positions<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    let (batch, is_stuck, request): (_, _, GameRequest) = Flags::read(options, |it| {
        Ok((Batch::take_with_split(it)?, it.switch("stuck")?, it.request()?))
    })?;
    let (first, mut dealer) = (request.settings().seed(), request.dealer());
    let (request, seeds) = (&request, (0..=u32::MAX).map(move |step| first.wrapping_add(step)));
    let sample = move |seed| {
        Ok(Moment::sample(request, &mut dealer, seed, is_stuck).map_err(raised)?.position)
    };
    batch.run_puzzles(
        options.py(),
        &shape(request.settings().board()),
        seeds,
        sample,
        |position, out| {
            write_position(&position, out);
            Ok(())
        },
    )
}

/// How each of an array's positions is read.
#[derive(Clone, Copy)]
struct Reading {
    total: Option<u32>,
    grid: Grid,
    limits: Limits,
}

impl Reading {
    fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        let (total, grid) = (flags.number("mines")?, flags.parsed("grid")?.unwrap_or_default());
        Ok(Self { total, grid, limits: limits(flags)? })
    }

    /// An error names the position.
    fn solve<T>(
        self,
        (number, codes): (usize, ArrayView2<'_, i8>),
        solve: impl FnOnce(Position) -> PyResult<T>,
    ) -> PyResult<T> {
        let position = position_of(codes, self.grid, self.limits);
        let solved =
            position.and_then(|it| solve(self.total.into_iter().fold(it, Position::with_total)));
        solved.map_err(|error| {
            Python::attach(|py| refused(format_args!("position {number}: {}", error.value(py))))
        })
    }
}

#[pyfunction]
pub(crate) fn mines_odds<'py>(
    positions: PyReadonlyArray3<'py, i8>,
    options: &Options<'py>,
) -> PyResult<Array<'py, f64>> {
    let (batch, reading, budget) =
        Flags::read(options, |it| Ok((Batch::take(it)?, Reading::take(it)?, budget(it)?)))?;
    let positions = positions.as_array();
    batch.run(
        options.py(),
        &positions.shape()[1..],
        positions.outer_iter().enumerate(),
        |job, out| {
            reading
                .solve(job, |it| it.odds_within(budget).or_refuse())
                .map(|odds| write_odds(&odds, out))
        },
    )
}

#[pyfunction]
pub(crate) fn mines_best(
    positions: PyReadonlyArray3<'_, i8>,
    options: &Options<'_>,
) -> PyResult<String> {
    let (batch, reading, budget, effort) = Flags::read(options, |it| {
        Ok((
            Batch::take(it)?,
            Reading::take(it)?,
            budget(it)?,
            it.parsed("effort")?.unwrap_or_default(),
        ))
    })?;
    let (positions, mut found) = (positions.as_array(), vec![None; batch.count]);
    let jobs = found.chunks_mut(1).zip(positions.outer_iter().enumerate());
    options.py().detach(|| {
        share(jobs, batch.threads, |job, out| {
            reading
                .solve(job, |it| it.best_within(effort, budget).or_refuse())
                .map(|best| out[0] = best)
        })
    })?;
    json(&found)
}
