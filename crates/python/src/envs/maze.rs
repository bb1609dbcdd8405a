//! An action goes up, right, down or left, by one cell.

use meikyuu_core::{Cell, MazeGame, MazeMove, MazeRecipe, MazeStatus, Place, Tile};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Frame, Rules, Seen};
use crate::flags::Flags;
use crate::mazes::{self, Series, end, tiles_of};
use crate::refusal::OrRefuse;

const WALKER: i8 = 6;
const SIDES: usize = 4;

#[derive(Clone)]
pub(super) struct Mazes(Series<MazeRecipe>);

/// For each side of the walker's cell, the cell that a passage leads to.
fn exits(game: &MazeGame) -> impl Iterator<Item = Option<Cell>> {
    let (maze, here) = (game.maze(), end(game));
    maze.grid().sides(here).map(move |next| next.filter(|&it| maze.passages().are_joined(here, it)))
}

fn place(game: &MazeGame, cell: Cell, columns: usize) -> usize {
    let Place { row, column } = game.maze().tile_of(cell).unwrap_or_default();
    row as usize * columns + column as usize
}

impl Rules for Mazes {
    type Game = MazeGame;

    const OUTSIDE: i8 = Tile::Outside as i8;

    fn read(flags: &mut Flags<'_>) -> PyResult<Self> {
        Series::take(flags).map(Self)
    }

    fn start(&self, seed: u32) -> PyResult<MazeGame> {
        self.0.puzzle(seed).map(MazeGame::new)
    }

    fn frame(game: &MazeGame) -> PyResult<Frame> {
        let tiles = tiles_of(game.maze())?;
        Ok(Frame { planes: 1, rows: tiles.height(), columns: tiles.width(), actions: SIDES })
    }

    fn padded(rows: usize, columns: usize) -> Frame {
        Frame { planes: 1, rows: 2 * rows + 1, columns: 2 * columns + 1, actions: SIDES }
    }

    fn observe(game: &MazeGame, out: &mut [i8]) {
        let Some(tiles) = game.maze().tiles() else { return };
        out.iter_mut().zip(tiles.rows().flatten()).for_each(|(out, &tile)| *out = tile as i8);
        for &key in game.collected() {
            out[place(game, key, tiles.width())] = Tile::Floor as i8;
        }
        out[place(game, end(game), tiles.width())] = WALKER;
    }

    fn allow(game: &MazeGame, _: &Seen, mask: &mut [i8]) {
        mask.iter_mut().zip(exits(game)).for_each(|(mask, exit)| *mask = exit.is_some().into());
    }

    fn play(&mut self, game: &mut MazeGame, action: usize, seen: &mut Seen) -> PyResult<f64> {
        let Some(next) = exits(game).nth(action).flatten() else { return Ok(0.0) };
        let (left, columns) = (end(game), seen.frame.columns);
        let press = (!game.is_drawing()).then_some(MazeMove::Press(left));
        for next in press.into_iter().chain([MazeMove::Drag(next), MazeMove::Lift]) {
            game.play(next).or_refuse()?;
        }
        let tile = match game.maze() {
            maze if left == maze.start() => Tile::Start,
            maze if left == maze.goal() => Tile::Goal,
            _ => Tile::Floor,
        };
        seen.set(0, place(game, left, columns), tile as i8);
        seen.set(0, place(game, end(game), columns), WALKER);
        Ok(Self::is_over(game).into())
    }

    fn is_over(game: &MazeGame) -> bool {
        game.status() == MazeStatus::Solved
    }

    fn cells_to_visit(game: &MazeGame) -> usize {
        let tiles = Self::frame(game).map_or(0, |frame| (frame.rows / 2) * (frame.columns / 2));
        tiles.max(game.maze().grid().cell_count() as usize) * (game.maze().keys().len() + 1)
    }

    fn best(game: &MazeGame, _: Frame) -> PyResult<Option<usize>> {
        let next = match (game.line(), game.hint_up_to(1)) {
            ([], _) => game.maze().walk().get(1).copied(),
            ([.., before, _], Some(hint)) if hint.back > 0 => Some(*before),
            (_, hint) => hint.and_then(|hint| hint.cells.first().copied()),
        };
        Ok(exits(game).position(|exit| exit.is_some() && exit == next))
    }

    fn wrap(game: MazeGame, py: Python<'_>) -> PyResult<Py<PyAny>> {
        mazes::MazeGame(game).into_py_any(py)
    }

    fn with<T>(
        object: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut MazeGame) -> PyResult<T>,
    ) -> PyResult<T> {
        work(&mut object.cast::<mazes::MazeGame>()?.try_borrow_mut()?.0)
    }
}
