//! Arrow puzzles, one or many.

use asobi_draw::mazes::{ArrowSvg, ArrowText};
use asobi_formats::mazes::arrows_json;
use meikyuu_core::{ArrowGame, ArrowPuzzle, ArrowRecipe};
use pyo3::prelude::*;

use super::choice::many;
use super::classes::puzzle_methods;
use crate::array::Array;
use crate::flags::Options;

pub(super) fn shape(puzzle: &ArrowPuzzle) -> [usize; 3] {
    [3, puzzle.height() as usize, puzzle.width() as usize]
}

/// Three planes: the way that each cell leads, from 1; the heads; and what is locked.
pub(crate) fn write_planes(game: &ArrowGame, out: &mut [i8]) {
    let (width, plane) = (i64::from(game.puzzle().width()), out.len() / 3);
    for arrow in game.arrows() {
        let is_locked = game.is_locked(arrow.id()).into();
        let mut way = arrow.direction().number() as i8 + 1;
        let mut behind = arrow.cells().rev().skip(1);
        for cell in arrow.cells().rev() {
            (out[cell.index()], out[2 * plane + cell.index()]) = (way, is_locked);
            let step = i64::from(cell.number()) - i64::from(behind.next().unwrap_or(cell).number());
            let is_upright = step.abs() == width;
            way = 1 + i8::from(!is_upright) + 2 * i8::from(is_upright == (step > 0));
        }
        out[plane + arrow.head().index()] = 1;
    }
}

#[pyfunction]
pub(crate) fn arrow_boards<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    many::<ArrowRecipe, _, _>(
        options,
        |puzzle| Ok(shape(puzzle)),
        |puzzle, out| {
            write_planes(&ArrowGame::new(puzzle), out);
            Ok(())
        },
    )
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Arrows(pub(super) ArrowPuzzle);

puzzle_methods!(ArrowRecipe, ArrowSvg, ArrowText, arrows_json, ArrowPuzzle::measure, impl Arrows {
    /// The heads, in an order of leaving.
    fn solution(&self) -> Vec<u32> {
        let arrows = self.0.solution().into_iter().filter_map(|id| self.0.arrow(id));
        arrows.map(|arrow| arrow.head().number()).collect()
    }
});
