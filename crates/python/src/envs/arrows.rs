//! An action taps a cell. With locks or padding, one more unlocks.

use std::num::NonZeroU32;

use meikyuu_core::{ArrowChange, ArrowGame, ArrowMove, ArrowRecipe, ArrowStatus, Cell};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Frame, Rules, Seen};
use crate::flags::Flags;
use crate::mazes::{self, Series, hearts, write_planes};
use crate::refusal::OrRefuse;

const PLANES: usize = 3;
const LOCKS: usize = 2;

#[derive(Clone)]
pub(super) struct Arrows {
    hearts: NonZeroU32,
    series: Series<ArrowRecipe>,
}

impl Rules for Arrows {
    type Game = ArrowGame;

    fn read(flags: &mut Flags<'_>) -> PyResult<Self> {
        Ok(Self { hearts: hearts(flags)?, series: Series::take(flags)? })
    }

    fn start(&self, seed: u32) -> PyResult<ArrowGame> {
        Ok(ArrowGame::with_hearts(self.series.puzzle(seed)?, self.hearts))
    }

    fn frame(game: &ArrowGame) -> PyResult<Frame> {
        let puzzle = game.puzzle();
        let frame = Frame::of_cells(PLANES, puzzle.height() as usize, puzzle.width() as usize);
        let has_locks = puzzle.arrows().any(|arrow| arrow.is_locked());
        Ok(Frame { actions: frame.cells() + usize::from(has_locks), ..frame })
    }

    fn padded(rows: usize, columns: usize) -> Frame {
        Frame { planes: PLANES, rows, columns, actions: rows * columns + 1 }
    }

    fn observe(game: &ArrowGame, out: &mut [i8]) {
        write_planes(game, out);
    }

    fn allow(_: &ArrowGame, seen: &Seen, mask: &mut [i8]) {
        for (mask, (&way, &lock)) in
            mask.iter_mut().zip(seen.plane(0).iter().zip(seen.plane(LOCKS)))
        {
            *mask = (way > 0 && lock == 0).into();
        }
        if let Some(unlock) = mask.get_mut(seen.frame.cells()) {
            *unlock = seen.plane(LOCKS).contains(&1).into();
        }
    }

    fn play(&mut self, game: &mut ArrowGame, action: usize, seen: &mut Seen) -> PyResult<f64> {
        let (frame, width) = (seen.frame, game.puzzle().width());
        if action == frame.cells() {
            game.play(ArrowMove::Unlock).or_refuse()?;
            seen.values[LOCKS * frame.cells()..].fill(0);
            return Ok(0.0);
        }
        let tapped = game.arrow_on(Cell::new(frame.cell(action, width))).map(|arrow| arrow.id());
        let change = tapped.map(|id| game.play(ArrowMove::Tap(id))).transpose().or_refuse()?;
        let Some(ArrowChange::Removed(id)) = change else {
            return Ok(-1.0 / f64::from(game.full_hearts().get()));
        };
        for cell in game.puzzle().arrow(id).into_iter().flat_map(|arrow| arrow.cells()) {
            (0..LOCKS).for_each(|plane| seen.set(plane, frame.place(cell.number(), width), 0));
        }
        Ok(1.0 / game.puzzle().arrows().len() as f64)
    }

    fn is_over(game: &ArrowGame) -> bool {
        game.status() != ArrowStatus::Playing
    }

    fn cells_to_visit(game: &ArrowGame) -> usize {
        game.puzzle().height() as usize * game.puzzle().width() as usize
    }

    fn best(game: &ArrowGame, frame: Frame) -> PyResult<Option<usize>> {
        let free = game.hint().and_then(|id| game.puzzle().arrow(id));
        let tap = free.map(|arrow| frame.place(arrow.head().number(), game.puzzle().width()));
        Ok(tap.or(Some(frame.cells())))
    }

    fn wrap(game: ArrowGame, py: Python<'_>) -> PyResult<Py<PyAny>> {
        mazes::ArrowGame(game).into_py_any(py)
    }

    fn with<T>(
        object: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut ArrowGame) -> PyResult<T>,
    ) -> PyResult<T> {
        work(&mut object.cast::<mazes::ArrowGame>()?.try_borrow_mut()?.0)
    }
}
