//! A game of arrows, in which a cell stands for the arrow on it.

use std::num::NonZeroU32;

use asobi_draw::mazes::{ArrowSvg, ArrowText};
use meikyuu_core::{ArrowChange, ArrowId, ArrowMove, Cell};
use pyo3::prelude::*;

use super::arrows::{Arrows, shape, write_planes};
use super::classes::game_methods;
use crate::array::{Array, written};
use crate::flags::{Flags, Options, cell_number};
use crate::refusal::{OrRefuse, refused};

pub(crate) fn hearts(flags: &mut Flags<'_>) -> PyResult<NonZeroU32> {
    let hearts = flags
        .number("hearts")?
        .map_or(Some(meikyuu_core::ArrowGame::DEFAULT_HEARTS), NonZeroU32::new);
    hearts.ok_or_else(|| refused("hearts must be 1 or more"))
}

pub(super) fn arrow_at(
    game: &meikyuu_core::ArrowGame,
    cell: &Bound<'_, PyAny>,
) -> PyResult<ArrowId> {
    let number = cell_number(cell, game.puzzle().height(), game.puzzle().width())?;
    let arrow = game.arrow_on(Cell::new(number)).map(|arrow| arrow.id());
    arrow.ok_or_else(|| refused(format_args!("no arrow is on cell {cell}")))
}

#[pyclass(module = "asobi._asobi")]
pub(crate) struct ArrowGame(pub(crate) meikyuu_core::ArrowGame);

game_methods!(ArrowSvg, ArrowText, impl ArrowGame {
    #[new]
    fn new(puzzle: &Arrows, options: &Options<'_>) -> PyResult<Self> {
        let hearts = Flags::read(options, hearts)?;
        Ok(Self(meikyuu_core::ArrowGame::with_hearts(puzzle.0.clone(), hearts)))
    }

    fn puzzle(&self) -> Arrows {
        Arrows(self.0.puzzle().clone())
    }

    /// Whether the arrow left.
    fn tap(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<bool> {
        let arrow = arrow_at(&self.0, cell)?;
        Ok(matches!(self.0.play(ArrowMove::Tap(arrow)).or_refuse()?, ArrowChange::Removed(_)))
    }

    fn unlock(&mut self) -> PyResult<()> {
        self.0.play(ArrowMove::Unlock).map(drop).or_refuse()
    }

    fn undo(&mut self) -> PyResult<()> {
        self.0.play(ArrowMove::Undo).map(drop).or_refuse()
    }

    fn restart(&mut self) -> PyResult<()> {
        self.0.play(ArrowMove::Restart).map(drop).or_refuse()
    }

    fn hint(&self) -> Option<u32> {
        Some(self.0.puzzle().arrow(self.0.hint()?)?.head().number())
    }

    fn hearts(&self) -> u32 {
        self.0.hearts()
    }

    fn arrows_left(&self) -> u32 {
        self.0.arrows_left()
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        written(py, &shape(self.0.puzzle()), |out| write_planes(&self.0, out))
    }
});
