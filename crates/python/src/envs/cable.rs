//! An action turns a cell clockwise.

use asobi_formats::cable::Level;
use asobi_request::cable::LevelRequest;
use cable_core::{Cable, Cell, Game, Move, Settings, Side, Status};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Frame, Rules, Seen};
use crate::cable::{CableGame, PLANES, REACH, code, write_planes};
use crate::flags::Flags;
use crate::refusal::OrRefuse;

#[derive(Clone)]
pub(super) struct Cables(Settings);

const fn place(cell: Cell, frame: Frame) -> usize {
    (cell.row() as usize - 1) * frame.columns + cell.col() as usize - 1
}

impl Rules for Cables {
    type Game = Game;

    fn read(flags: &mut Flags<'_>) -> PyResult<Self> {
        Ok(Self(flags.request::<LevelRequest>()?.settings()))
    }

    fn start(&self, seed: u32) -> PyResult<Game> {
        Ok(Game::new(self.0.with_seed(seed).generate()))
    }

    fn frame(game: &Game) -> PyResult<Frame> {
        Ok(Self::padded(game.board().rows() as usize, game.board().cols() as usize))
    }

    fn padded(rows: usize, columns: usize) -> Frame {
        Frame::of_cells(PLANES, rows, columns)
    }

    fn observe(game: &Game, out: &mut [i8]) {
        write_planes(game.board(), out);
    }

    fn allow(game: &Game, seen: &Seen, mask: &mut [i8]) {
        let rows = mask.chunks_mut(seen.frame.columns).take(game.board().rows() as usize);
        rows.for_each(|row| row[..game.board().cols() as usize].fill(1));
    }

    fn play(&mut self, game: &mut Game, action: usize, seen: &mut Seen) -> PyResult<f64> {
        let frame = seen.frame;
        let cell =
            Cell::new((action / frame.columns) as u32 + 1, (action % frame.columns) as u32 + 1);
        let (change, tile) = (game.play(Move::tap(cell)).or_refuse()?, game.board().tile(cell));
        for (plane, &side) in Side::ALL.iter().enumerate() {
            seen.set(plane, action, tile.and_then(|tile| tile.cable_at(side)).map_or(0, code));
        }
        for (plane, &cable) in (REACH..).zip(Cable::ALL) {
            change.darkened(cable).iter().for_each(|&cell| seen.set(plane, place(cell, frame), 0));
            change.lit(cable).iter().for_each(|&cell| seen.set(plane, place(cell, frame), 1));
        }
        Ok(Self::is_over(game).into())
    }

    fn is_over(game: &Game) -> bool {
        game.status() == Status::Solved
    }

    fn cells_to_visit(game: &Game) -> usize {
        game.board().tiles().len()
    }

    fn best(game: &Game, frame: Frame) -> PyResult<Option<usize>> {
        Ok(game.hint().or_refuse()?.map(|turn| place(turn.cell(), frame)))
    }

    fn wrap(game: Game, py: Python<'_>) -> PyResult<Py<PyAny>> {
        CableGame { level: Level::new(game.record().level), game }.into_py_any(py)
    }

    fn with<T>(
        object: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut Game) -> PyResult<T>,
    ) -> PyResult<T> {
        work(&mut object.cast::<CableGame>()?.try_borrow_mut()?.game)
    }
}
