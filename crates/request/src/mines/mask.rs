//! A mask as a board of mines.

use jirai_core::{Board, BoardError, Grid, Limits};
use meikyuu_core::{Mask, Place, Stencil, Tiling};

use super::keys::limits;
use crate::{Given, Outline, RequestError, Result};

/// Enough to recognise a picture, with about as many cells inside as an expert field has.
const USUAL_PLACES: u32 = 900;

pub(super) fn cut(
    given: &Given<'_>,
    outline: &Outline<'_>,
    grid: Grid,
    columns: Option<u32>,
) -> Result<Board> {
    let stencil = columns.into_iter().fold(stencil(grid, limits(given)), Stencil::with_columns);
    board(&given.cut(outline, stencil)?, grid).map_err(RequestError::caused_by)
}

/// It bridges pieces, and keeps within the limits unless it is given columns.
fn stencil(grid: Grid, limits: Limits) -> Stencil {
    let (tiling, side) = match grid {
        // Slanting columns take half a cell more for each row.
        Grid::Hex => (Tiling::Hex, limits.side() * 3 / 4),
        _ => (Tiling::Square, limits.side()),
    };
    let stencil = Stencil::new(tiling).with_usual_size(USUAL_PLACES, side);
    stencil.with_limits(meikyuu_core::Limits::DEFAULT.with_maze_cells(Limits::LARGE.cells()))
}

fn board(mask: &Mask, grid: Grid) -> Result<Board, BoardError> {
    // A hex mask shifts every other row, and a hex board every row, so each is moved back to the left.
    let slant = |row: u32| if grid == Grid::Hex { i64::from(row / 2) } else { 0 };
    let (mut left, mut right) = (0, i64::from(mask.width()) - 1);
    if grid == Grid::Hex {
        let cols = (0..mask.height()).flat_map(|row| {
            let columns =
                (0..mask.width()).filter(move |&column| mask.contains(Place { row, column }));
            columns.map(move |column| i64::from(column) - slant(row))
        });
        (left, right) = (cols.clone().min().unwrap_or(left), cols.max().unwrap_or(right));
    }
    let width = (right - left + 1) as u32;
    Board::from_fn(width, mask.height(), grid, |cell| {
        let (row, col) = (cell.number() / width, cell.number() % width);
        u32::try_from(i64::from(col) + left + slant(row))
            .is_ok_and(|column| mask.contains(Place { row, column }))
    })
}
