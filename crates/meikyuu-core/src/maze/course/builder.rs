use alloc::vec;
use alloc::vec::Vec;

use super::finished::{Course, Door, Ends, Layout};
use super::tree::Tree;
use super::way::Way;
use crate::{Cell, Passages};

/// Why a [`CourseBuilder`] makes no course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CourseError {
    /// The start, the goal or a key is not in the grid.
    #[error("the grid has no cell {cell}: its cells are 0 to {last}")]
    #[non_exhaustive]
    NoSuchCell {
        /// The cell that was given.
        cell: Cell,
        /// The last cell of the grid.
        last: Cell,
    },
    /// Two of the start, the goal and the keys share a cell.
    #[error(
        "cell {cell} is taken twice: the start, the goal and each key need a cell of their own"
    )]
    #[non_exhaustive]
    TakenTwice {
        /// The cell.
        cell: Cell,
    },
    /// A door on a side that the cell does not have, or that leads to another cell.
    #[error("side {} of cell {} does not lead outside, so it cannot be a door", door.side, door.cell)]
    #[non_exhaustive]
    NotADoor {
        /// The door that was asked for.
        door: Door,
    },
    /// No passages lead to a cell.
    #[error("cell {cell} cannot be reached from the start: join it, or leave it out of the grid")]
    #[non_exhaustive]
    Unreached {
        /// The first such cell.
        cell: Cell,
    },
}

/// A course of your own passages, from [`Course::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct CourseBuilder(Layout);

impl Course {
    /// Begins a course of any passages, loops allowed.
    ///
    /// ```
    /// use meikyuu_core::{Algorithm, Cell, Course, Grid, Mulberry32, Shape, Size};
    ///
    /// let grid = Grid::new(Shape::Square, Size::Rectangle { width: 8, height: 8 })?;
    /// let mut passages = grid.carve(Algorithm::Wilson, &mut Mulberry32::new(1))?;
    /// for column in 0..7 {
    ///     passages.set_joined(Cell::new(column), Cell::new(column + 1), true);
    /// }
    /// let course = Course::builder(passages, Cell::new(0), Cell::new(7)).with_exit(1).build()?;
    /// assert_eq!(course.solution().len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn builder(passages: Passages, start: Cell, goal: Cell) -> CourseBuilder {
        let ends = Ends { start, goal, entrance: None, exit: None };
        CourseBuilder(Layout { origin: None, passages, ends, keys: Vec::new(), rooms: Vec::new() })
    }
}

impl CourseBuilder {
    /// Opens a door on this side of the start.
    pub const fn with_entrance(mut self, side: usize) -> Self {
        self.0.ends.entrance = Some(Door { cell: self.0.ends.start, side });
        self
    }

    /// Opens a door on this side of the goal.
    pub const fn with_exit(mut self, side: usize) -> Self {
        self.0.ends.exit = Some(Door { cell: self.0.ends.goal, side });
        self
    }

    /// Sets the cells that hold keys.
    pub fn with_keys(mut self, keys: impl IntoIterator<Item = Cell>) -> Self {
        self.0.keys = keys.into_iter().collect();
        self
    }

    /// Checks the course, solves it and measures it.
    ///
    /// # Errors
    /// When a cell is not in the grid, is taken twice or cannot be reached, or a door does not lead
    /// outside.
    pub fn build(self) -> Result<Course, CourseError> {
        let mut layout = self.0;
        let (grid, ends) = (layout.passages.grid(), layout.ends);
        let mut taken = vec![false; grid.cell_count() as usize];
        for &cell in [ends.start, ends.goal].iter().chain(&layout.keys) {
            let last = Cell(grid.cell_count() - 1);
            let slot = taken.get_mut(cell.index()).ok_or(CourseError::NoSuchCell { cell, last })?;
            if core::mem::replace(slot, true) {
                return Err(CourseError::TakenTwice { cell });
            }
        }
        let mut doors = [ends.entrance, ends.exit].into_iter().flatten();
        if let Some(door) = doors.find(|door| grid.sides(door.cell).nth(door.side) != Some(None)) {
            return Err(CourseError::NotADoor { door });
        }
        let tree = Tree::new(&layout.passages, ends.start);
        if let Some(cell) = tree.unreached() {
            return Err(CourseError::Unreached { cell });
        }
        layout.passages.note_connected();
        Ok(Course::assemble(layout, Way::new(tree, ends.goal)))
    }
}
