use alloc::vec::Vec;

use super::forward::forward;
use super::{Arrow, ArrowCourse, ArrowId, ArrowMeasure, ArrowRecipe};
use crate::{Bounds, BuildError, Cell, Edge, Limits, Point};

/// The [`ArrowCourse`] of an [`ArrowRecipe`]. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrowPuzzle {
    recipe: ArrowRecipe,
    course: ArrowCourse,
}

impl ArrowPuzzle {
    /// Builds the recipe's puzzle, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    ///
    /// Those of [`ArrowCourse::new`].
    pub fn new(recipe: &ArrowRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn new_within(recipe: &ArrowRecipe, limits: Limits) -> Result<Self, BuildError> {
        Ok(Self { recipe: *recipe, course: ArrowCourse::new_within(&(*recipe).into(), limits)? })
    }

    /// The recipe that it was built from.
    pub const fn recipe(&self) -> ArrowRecipe {
        self.recipe
    }

    /// The arrows on their board.
    pub const fn course(&self) -> &ArrowCourse {
        &self.course
    }

    forward! { course: ArrowCourse;
        fn width() -> u32;
        fn height() -> u32;
        fn picture() -> impl Iterator<Item = Cell> + Clone + '_;
        fn is_in_picture(cell: Cell) -> bool;
        fn arrows() -> impl DoubleEndedIterator<Item = Arrow<'_>> + ExactSizeIterator + Clone;
        fn arrow(id: ArrowId) -> Option<Arrow<'_>>;
        fn arrow_on(cell: Cell) -> Option<Arrow<'_>>;
        fn rounds() -> Vec<Vec<ArrowId>>;
        fn solution() -> Vec<ArrowId>;
        fn measure() -> ArrowMeasure;
        fn bounds() -> Bounds;
        fn middle(cell: Cell) -> Option<Point>;
        fn outline(cell: Cell) -> impl Iterator<Item = Edge> + use<>;
        fn cell_at(point: Point) -> Option<Cell>;
    }
}
