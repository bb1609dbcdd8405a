//! Mazes, one or many.

use asobi_draw::mazes::{MazeSvg, MazeText};
use asobi_formats::mazes::{geometry_json, maze_json, maze_measure_json};
use asobi_request::Front;
use asobi_request::mazes::SolveRequest;
use meikyuu_core::{Cell, MazeRecipe, Place, Point, Tiles};
use pyo3::prelude::*;

use super::choice::many;
use super::classes::puzzle_methods;
use crate::array::{Array, filled, written};
use crate::flags::{Options, number};
use crate::refusal::{json, refused};
use crate::request::{Interpreter, raised, read};

pub(crate) fn tiles_of(maze: &meikyuu_core::Maze) -> PyResult<Tiles> {
    maze.tiles().ok_or_else(|| refused("only a maze of square cells without weave has tiles"))
}

fn write_tiles(maze: &meikyuu_core::Maze, out: &mut [u8]) -> PyResult<()> {
    let tiles = tiles_of(maze)?;
    for (out, row) in out.chunks_mut(tiles.width()).zip(tiles.rows()) {
        out.iter_mut().zip(row).for_each(|(out, &tile)| *out = tile as u8);
    }
    Ok(())
}

/// The row and column of a cell's tile.
fn spot(maze: &meikyuu_core::Maze, cell: Cell) -> Option<(usize, usize)> {
    maze.tile_of(cell).map(|Place { row, column }| (row as usize, column as usize))
}

/// Marks the tiles of the way that fetches every key and ends at the goal.
fn write_solution(maze: &meikyuu_core::Maze, out: &mut [u8]) -> PyResult<()> {
    let (width, mut last) = (tiles_of(maze)?.width(), None);
    for (row, column) in maze.walk().into_iter().filter_map(|cell| spot(maze, cell)) {
        let here = row * width + column;
        (out[here], out[here.midpoint(last.unwrap_or(here))]) = (1, 1);
        // Cells that are tiles have none between them.
        last = Some(here).filter(|_| !maze.recipe().has_cells_as_tiles());
    }
    Ok(())
}

fn shape(maze: &meikyuu_core::Maze) -> PyResult<[usize; 2]> {
    tiles_of(maze).map(|tiles| [tiles.height(), tiles.width()])
}

#[pyfunction]
pub(crate) fn maze_tiles<'py>(options: &Options<'py>, solution: bool) -> PyResult<Array<'py, u8>> {
    match solution {
        true => many::<MazeRecipe, _, _>(options, shape, |maze, out| write_solution(&maze, out)),
        false => many::<MazeRecipe, _, _>(options, shape, |maze, out| write_tiles(&maze, out)),
    }
}

pub(super) fn numbers(cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|cell| cell.number()).collect()
}

pub(super) fn cell_of(maze: &meikyuu_core::Maze, cell: &Bound<'_, PyAny>) -> PyResult<Cell> {
    let (cell, cells) = (Cell::new(number("a cell", cell)?), maze.grid().cell_count());
    let missing = || refused(format_args!("there is no cell {cell}: use 0 to {}", cells - 1));
    maze.grid().contains(cell).then_some(cell).ok_or_else(missing)
}

type Way = Vec<(u32, u32)>;

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Maze(pub(super) meikyuu_core::Maze);

puzzle_methods!(MazeRecipe, MazeSvg, MazeText, maze_json, maze_measure_json, impl Maze {
    /// Each maze of a file, with its way if it is a map of tiles.
    #[staticmethod]
    fn read(options: &Options<'_>) -> PyResult<Vec<(Self, Option<Way>)>> {
        let request: SolveRequest<MazeRecipe> = read(options, Front::Python)?;
        let found =
            asobi_print::own_mazes(request.file(), &Interpreter(Front::Python, options.py()));
        let pairs = |way: Vec<Place>| way.iter().map(|tile| (tile.row, tile.column)).collect();
        Ok(found
            .map_err(raised)?
            .into_iter()
            .map(|it| (Self(it.maze), it.way.map(pairs)))
            .collect())
    }

    fn ends(&self) -> (u32, u32) {
        (self.0.start().number(), self.0.goal().number())
    }

    fn keys(&self) -> Vec<u32> {
        numbers(self.0.keys())
    }

    fn rooms(&self) -> Vec<Vec<u32>> {
        self.0.rooms().map(numbers).collect()
    }

    fn crossings(&self) -> Vec<(u32, u32, u32)> {
        let crossings = self.0.passages().crossings();
        crossings.map(|it| [it.ends[0], it.over, it.ends[1]].map(Cell::number).into()).collect()
    }

    fn solution(&self) -> Vec<u32> {
        numbers(self.0.solution())
    }

    fn walk(&self) -> Vec<u32> {
        numbers(&self.0.walk())
    }

    fn passages<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, u32>> {
        let pairs = self.0.passages().pairs();
        written(py, &[pairs.clone().count(), 2], |out| {
            for (out, (one, other)) in out.as_chunks_mut().0.iter_mut().zip(pairs) {
                *out = [one.number(), other.number()];
            }
        })
    }

    /// For each side of a cell, the cell that a passage leads to.
    fn exits(&self, cell: &Bound<'_, PyAny>) -> PyResult<Vec<Option<u32>>> {
        let cell = cell_of(&self.0, cell)?;
        let (grid, passages) = (self.0.grid(), self.0.passages());
        let exit = |(side, next): (usize, Option<Cell>)| {
            // A tunnel comes out one cell further on.
            let far = next
                .and_then(|next| grid.sides(next).nth(side)?)
                .filter(|_| next.is_some_and(|next| passages.is_crossing(next)));
            [next, far].into_iter().flatten().find(|&it| passages.are_joined(cell, it))
        };
        Ok(grid.sides(cell).enumerate().map(|side| exit(side).map(Cell::number)).collect())
    }

    fn tile_of(&self, cell: &Bound<'_, PyAny>) -> PyResult<(usize, usize)> {
        spot(&self.0, cell_of(&self.0, cell)?)
            .ok_or_else(|| refused("only a maze of square cells has tiles"))
    }

    fn geometry(&self) -> PyResult<String> {
        json(&geometry_json(&self.0))
    }

    fn cell_at(&self, x: f64, y: f64) -> Option<u32> {
        self.0.grid().cell_at(Point::new(x, y)).map(Cell::number)
    }

    fn tiles<'py>(&self, py: Python<'py>, solution: bool) -> PyResult<Array<'py, u8>> {
        filled(py, &shape(&self.0)?, |out| {
            if solution { write_solution(&self.0, out) } else { write_tiles(&self.0, out) }
        })
    }
});
