//! Cells, positions and layouts as Python has them.

use jirai_core::{Board, Cell, Grid, Layout, Limits, Odds, Position, Tile};
use numpy::ndarray::ArrayView2;
use pyo3::prelude::*;

use crate::array::{Array, written};
use crate::flags::cell_number;
use crate::refusal::{OrRefuse, refused};

pub(crate) const COVERED: i8 = -1;
pub(crate) const OUTSIDE: i8 = -2;
const FLAG: i8 = -3;
const QUESTION: i8 = -4;
pub(super) const MINE: i8 = 9;

pub(super) fn shape(board: &Board) -> [usize; 2] {
    [board.height() as usize, board.width() as usize]
}

pub(super) fn cell_on(board: &Board, cell: &Bound<'_, PyAny>) -> PyResult<Cell> {
    cell_number(cell, board.height(), board.width()).map(Cell::new)
}

pub(crate) const fn code(tile: Option<Tile>) -> i8 {
    match tile {
        None => OUTSIDE,
        Some(Tile::Covered) => COVERED,
        Some(Tile::Flag) => FLAG,
        Some(Tile::Question) => QUESTION,
        Some(Tile::Mine) => MINE,
        Some(Tile::Open(clue)) => clue as i8,
    }
}

pub(crate) fn write_position(position: &Position, out: &mut [i8]) {
    for (number, out) in (0..).zip(out) {
        *out = code(position.tile(Cell::new(number)));
    }
}

pub(super) fn position_array<'py>(
    py: Python<'py>,
    position: &Position,
) -> PyResult<Array<'py, i8>> {
    written(py, &shape(position.board()), |out| write_position(position, out))
}

pub(super) fn write_odds(odds: &Odds, out: &mut [f64]) {
    out.fill(f64::NAN);
    odds.chances().for_each(|(cell, chance)| out[cell.index()] = chance);
}

pub(super) fn write_mines(layout: &Layout, out: &mut [bool]) {
    layout.mines().for_each(|mine| out[mine.index()] = true);
}

pub(super) fn mines_array<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Array<'py, bool>> {
    written(py, &shape(layout.board()), |out| write_mines(layout, out))
}

pub(super) fn position_of(
    codes: ArrayView2<'_, i8>,
    grid: Grid,
    limits: Limits,
) -> PyResult<Position> {
    let [width, height] =
        [codes.ncols(), codes.nrows()].map(|side| side.try_into().unwrap_or(u32::MAX));
    limits.check_size(width, height).or_refuse()?;
    let place = |cell: Cell| [cell.index() / codes.ncols(), cell.index() % codes.ncols()];
    let board =
        Board::from_fn(width, height, grid, |cell| codes[place(cell)] != OUTSIDE).or_refuse()?;
    let mut position = Position::new(board.clone());
    for cell in board.cells() {
        let tile = match codes[place(cell)] {
            COVERED => Tile::Covered,
            FLAG => Tile::Flag,
            QUESTION => Tile::Question,
            MINE => Tile::Mine,
            clue @ 0.. => Tile::Open(clue as u8),
            other => return Err(refused(format_args!("{other} at {:?} is no tile", place(cell)))),
        };
        position.set(cell, tile).or_refuse()?;
    }
    Ok(position)
}
