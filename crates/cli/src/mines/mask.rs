//! A picture or words as a board.

use asobi_print::{mines_board, mines_stencil};
use jirai_core::{Board, Grid, Limits};
use meikyuu_core::Stencil;

use crate::failure::{Failure, Outcome};
use crate::mask::MaskFlags;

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
    let stencil = mines_stencil(grid, limits);
    let mask = flags.cut(columns.into_iter().fold(stencil, Stencil::with_columns))?;
    Ok(mask.map(|mask| mines_board(&mask, grid)).transpose()?)
}
