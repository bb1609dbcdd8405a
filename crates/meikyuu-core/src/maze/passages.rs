use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, Edge, Grid};

/// Which neighbouring cells of a grid are joined.
///
/// [`Grid::carve`] gives a perfect maze. [`set_joined`](Self::set_joined) changes it, for example
/// to add loops.
#[derive(Clone)]
pub struct Passages {
    grid: Grid,
    /// For each cell, the set of its sides that are passages.
    open: Vec<u8>,
}

impl Passages {
    pub(crate) fn from_sides(grid: Grid, open: Vec<u8>) -> Self {
        Self { grid, open }
    }

    pub(crate) fn open_sides(&self) -> &[u8] {
        &self.open
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that a passage joins to this one, in the order of its sides.
    pub fn joined(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.grid.across_each(cell, &self.open)
    }

    /// Whether a passage joins two cells.
    pub fn are_joined(&self, one: Cell, other: Cell) -> bool {
        self.joined(one).any(|cell| cell == other)
    }

    /// Opens or closes the wall between two cells. It gives `false`, and changes nothing, if they
    /// are not neighbours.
    pub fn set_joined(&mut self, one: Cell, other: Cell, joined: bool) -> bool {
        let found = self.grid.sides(one).position(|cell| cell == Some(other));
        let Some(side) = found else { return false };
        for (cell, side) in [(one.index(), side), self.grid.wiring().across(one.index(), side)] {
            self.open[cell] = self.open[cell] & !(1 << side) | u8::from(joined) << side;
        }
        true
    }

    /// Every passage once, its lower cell first, in ascending order.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> + Clone {
        self.grid.cells().flat_map(move |cell| {
            let next_above = move |&last: &Cell| self.joined(cell).filter(|&far| far > last).min();
            core::iter::successors(next_above(&cell), next_above).map(move |far| (cell, far))
        })
    }

    /// Every wall that stands, once, those to the outside included.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + Clone {
        self.closed_sides().filter_map(|(cell, side)| self.grid.edge(cell, side))
    }

    /// Each wall as a side of the lower of its cells.
    pub(crate) fn closed_sides(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.grid.cells().zip(&self.open).flat_map(move |(cell, &open)| {
            self.grid.sides(cell).enumerate().filter_map(move |(side, far)| {
                (open >> side & 1 == 0 && far.is_none_or(|far| far > cell)).then_some((cell, side))
            })
        })
    }

    /// For each cell, the fewest steps to it from `from`, or `None` if there is no path.
    pub fn distances(&self, from: Cell) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.open.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if let Some(distance @ None) = distances.get_mut(cell.index()) {
                *distance = Some(steps);
                queue.extend(self.joined(cell).map(|far| (far, steps + 1)));
            }
        }
        distances
    }

    /// Whether there is exactly one path between any two cells.
    pub fn is_perfect(&self) -> bool {
        let ends: usize = self.open.iter().map(|open| open.count_ones() as usize).sum();
        ends == 2 * (self.open.len() - 1) && self.distances(Cell(0)).iter().all(Option::is_some)
    }
}

impl fmt::Debug for Passages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Passages").field("grid", &self.grid).finish_non_exhaustive()
    }
}
