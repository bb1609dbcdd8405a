//! A picture or words as a board.

use jirai_core::{Board, Grid, Limits};
use meikyuu_core::{Mask, Stencil, Tiling};

use crate::failure::{Failure, Outcome};
use crate::mask::MaskFlags;

/// Enough to recognise a picture, with about as many cells inside as an expert field has.
const USUAL_PLACES: u32 = 900;

/// The board that the flags name, if they name one, with its pieces bridged.
pub(super) fn cut(
    flags: &MaskFlags,
    grid: Grid,
    columns: Option<u32>,
    limits: Limits,
) -> Outcome<Option<Board>> {
    if flags.given() && grid == Grid::Wrap {
        return Err(Failure::usage("a mask has no opposite edges to join, so it cannot wrap")
            .with_advice("choose another --grid"));
    }
    let (tiling, side) = match grid {
        // Slanting columns take half a cell more for each row.
        Grid::Hex => (Tiling::Hex, limits.side() * 3 / 4),
        _ => (Tiling::Square, limits.side()),
    };
    let stencil = Stencil::new(tiling).with_room(USUAL_PLACES, side);
    let stencil =
        stencil.with_limits(meikyuu_core::Limits::DEFAULT.with_maze_cells(Limits::LARGE.cells()));
    let mask = flags.cut(columns.into_iter().fold(stencil, Stencil::with_columns))?;
    mask.map(|mask| board_of(&mask, grid)).transpose()
}

/// A hex mask shifts every other row, and a hex board every row, so each is moved back to the left.
fn board_of(mask: &Mask, grid: Grid) -> Outcome<Board> {
    let slant = |row: u32| if grid == Grid::Hex { i64::from(row / 2) } else { 0 };
    let (mut left, mut right) = (0, i64::from(mask.width()) - 1);
    if grid == Grid::Hex {
        let cols = (0..mask.height()).flat_map(|row| {
            let columns = (0..mask.width()).filter(move |&column| mask.contains(column, row));
            columns.map(move |column| i64::from(column) - slant(row))
        });
        (left, right) = (cols.clone().min().unwrap_or(left), cols.max().unwrap_or(right));
    }
    let width = (right - left + 1) as u32;
    Ok(Board::from_fn(width, mask.height(), grid, |cell| {
        let (row, col) = (cell.number() / width, cell.number() % width);
        u32::try_from(i64::from(col) + left + slant(row)).is_ok_and(|at| mask.contains(at, row))
    })?)
}
