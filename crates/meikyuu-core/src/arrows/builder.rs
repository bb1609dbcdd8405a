use alloc::vec::Vec;

use super::own::OwnArrow;
use super::rectangle::Rectangle;
use crate::{ArrowPuzzle, ArrowRecipe, BuildError, Cell, Direction, Limits};

/// A board of your own arrows, from [`ArrowPuzzle::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct ArrowBuilder {
    board: Rectangle,
    arrows: Vec<OwnArrow>,
}

impl ArrowPuzzle {
    /// Begins an empty board, whose cells are numbered `row × width + column`. Its recipe holds the
    /// arrows themselves.
    ///
    /// ```
    /// use meikyuu_core::{ArrowId, ArrowPuzzle, Cell, Direction};
    ///
    /// let puzzle = ArrowPuzzle::builder(3, 2)
    ///     .with_arrow([2, 5].map(Cell::new), Direction::Down, false)
    ///     .with_arrow([3, 0, 1].map(Cell::new), Direction::Right, true)
    ///     .build()?;
    /// assert_eq!(puzzle.solution(), [0, 1].map(ArrowId::new));
    /// assert_eq!(puzzle.recipe().to_string(), "own1:arrows:3x2:2dd3urrk");
    /// # Ok::<(), meikyuu_core::BuildError>(())
    /// ```
    pub const fn builder(width: u32, height: u32) -> ArrowBuilder {
        ArrowBuilder { board: Rectangle { width, height }, arrows: Vec::new() }
    }
}

impl ArrowBuilder {
    /// Adds an arrow, with its cells from tail to head. Its id is the number of arrows before it.
    pub fn with_arrow(
        mut self,
        cells: impl IntoIterator<Item = Cell>,
        direction: Direction,
        is_locked: bool,
    ) -> Self {
        self.arrows.push(OwnArrow { cells: cells.into_iter().collect(), direction, is_locked });
        self
    }

    /// Checks the board and solves it, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    /// When the board is too large, and [`BuildError::Arrows`] for any fault of its arrows.
    pub fn build(self) -> Result<ArrowPuzzle, BuildError> {
        self.build_within(Limits::DEFAULT)
    }

    /// [`build`](Self::build) within the caller's limits.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn build_within(self, limits: Limits) -> Result<ArrowPuzzle, BuildError> {
        ArrowPuzzle::new_within(&ArrowRecipe::holding(self.board, self.arrows), limits)
    }
}
