//! A line drawn through a maze.

use asobi_draw::mazes::{MazeSvg, MazeText};
use meikyuu_core::{Cell, MazeMove, MazeStatus};
use pyo3::prelude::*;

use super::classes::game_methods;
use super::maze::{Maze, cell_of, numbers};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

pub(crate) fn end(game: &meikyuu_core::MazeGame) -> Cell {
    game.line().last().copied().unwrap_or(game.maze().start())
}

/// The moves of a whole stroke of one step.
pub(super) fn step(
    game: &meikyuu_core::MazeGame,
    cell: &Bound<'_, PyAny>,
) -> PyResult<impl Iterator<Item = MazeMove> + use<>> {
    let (cell, end) = (cell_of(game.maze(), cell)?, end(game));
    if game.status() != MazeStatus::Solved && !game.maze().passages().are_joined(end, cell) {
        return Err(refused(format_args!("no passage joins cell {cell} to cell {end}")));
    }
    let press = (!game.is_drawing()).then_some(MazeMove::Press(end));
    Ok(press.into_iter().chain([MazeMove::Drag(cell), MazeMove::Lift]))
}

#[pyclass(module = "asobi._asobi")]
pub(crate) struct MazeGame(pub(crate) meikyuu_core::MazeGame);

impl MazeGame {
    fn play(&mut self, next: MazeMove) -> PyResult<()> {
        self.0.play(next).map(drop).or_refuse()
    }
}

game_methods!(MazeSvg, MazeText, impl MazeGame {
    #[new]
    fn new(maze: &Maze) -> Self {
        Self(meikyuu_core::MazeGame::new(maze.0.clone()))
    }

    fn maze(&self) -> Maze {
        Maze(self.0.maze().clone())
    }

    fn step(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<()> {
        step(&self.0, cell)?.try_for_each(|next| self.play(next))
    }

    fn tap(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<()> {
        self.play(MazeMove::Tap(cell_of(self.0.maze(), cell)?))
    }

    fn undo(&mut self) -> PyResult<()> {
        self.play(MazeMove::Undo)
    }

    fn restart(&mut self) -> PyResult<()> {
        self.play(MazeMove::Restart)
    }

    fn hint(&self) -> Option<(u32, Vec<u32>)> {
        self.0.hint().map(|hint| (hint.back, numbers(&hint.cells)))
    }

    fn cell(&self) -> u32 {
        end(&self.0).number()
    }

    fn line(&self) -> Vec<u32> {
        numbers(self.0.line())
    }

    fn collected(&self) -> Vec<u32> {
        numbers(self.0.collected())
    }
});
