//! The rectangle that arrows lie on: rows, columns and steps between its cells.

use super::Direction;

/// Marks a cell that holds no arrow, or a link that leads off the board.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rectangle {
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Rectangle {
    pub(super) fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(super) fn col_row(self, cell: u32) -> (u32, u32) {
        (cell % self.width, cell / self.width)
    }

    /// What to add to a cell, wrapping, to step in `direction`.
    pub(super) fn stride(self, direction: Direction) -> u32 {
        match direction {
            Direction::Up => self.width.wrapping_neg(),
            Direction::Right => 1,
            Direction::Down => self.width,
            Direction::Left => u32::MAX,
        }
    }

    /// How many cells lie between a place and the edge.
    pub(super) const fn room(self, col: u32, row: u32, direction: Direction) -> u32 {
        match direction {
            Direction::Up => row,
            Direction::Right => self.width - 1 - col,
            Direction::Down => self.height - 1 - row,
            Direction::Left => col,
        }
    }

    /// The cells after `cell` in `direction`, up to the edge.
    pub(super) fn ray(
        self,
        cell: u32,
        direction: Direction,
    ) -> impl ExactSizeIterator<Item = u32> + Clone {
        let (col, row) = self.col_row(cell);
        let length = self.room(col, row, direction);
        let stride = self.stride(direction);
        (1..length + 1).map(move |steps| cell.wrapping_add(stride.wrapping_mul(steps)))
    }

    /// Every row or column that runs in `direction`, each from the edge that it runs to, backward.
    pub(super) fn lanes_against(
        self,
        direction: Direction,
    ) -> impl Iterator<Item = impl Iterator<Item = u32> + Clone> {
        let Self { width, height } = self;
        let (lanes, first, gap) = match direction {
            Direction::Up => (width, 0, 1),
            Direction::Right => (height, width - 1, width),
            Direction::Down => (width, (height - 1) * width, 1),
            Direction::Left => (height, 0, width),
        };
        (0..lanes).map(move |lane| {
            let edge = first + lane * gap;
            core::iter::once(edge).chain(self.ray(edge, direction.opposite()))
        })
    }
}
