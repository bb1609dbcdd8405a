use alloc::vec;
use alloc::vec::Vec;

use super::tree::Tree;
use crate::Cell;

/// A shortest way from the start to the goal, with the shortest ways to all other cells.
pub(crate) struct Way {
    pub(crate) tree: Tree,
    pub(super) cells: Vec<Cell>,
    /// For each cell of the grid, whether it is on the way.
    pub(crate) marks: Vec<bool>,
}

impl Way {
    pub(crate) fn new(tree: Tree, goal: Cell) -> Self {
        let mut cells: Vec<Cell> = tree.ascent(goal).collect();
        cells.reverse();
        Self { marks: marks(tree.depths.len(), cells.iter().copied()), cells, tree }
    }

    /// The passages off the way that lead to keys, each as (nearer to the start, farther).
    pub(super) fn detours(&self, keys: &[Cell]) -> Vec<(Cell, Cell)> {
        if keys.is_empty() {
            return Vec::new();
        }
        let mut trodden = self.marks.clone();
        let mut detours = Vec::new();
        for &key in keys {
            let first = detours.len();
            let untrodden = |cell: &Cell| !core::mem::replace(&mut trodden[cell.index()], true);
            let cells = self.tree.ascent(key).take_while(untrodden);
            detours.extend(cells.map(|cell| (self.tree.parents[cell.index()], cell)));
            detours[first..].reverse();
        }
        detours
    }
}

/// For each of `count` cells, whether it is among `cells`.
pub(super) fn marks(count: usize, cells: impl Iterator<Item = Cell>) -> Vec<bool> {
    let mut marks = vec![false; count];
    cells.for_each(|cell| marks[cell.index()] = true);
    marks
}
