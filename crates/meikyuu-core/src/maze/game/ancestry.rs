use alloc::vec;
use alloc::vec::Vec;

use crate::maze::tree::Tree;
use crate::{Cell, Maze};

/// Tells in constant time which way one cell of a maze lies from another.
pub(super) struct Ancestry {
    parents: Vec<Cell>,
    depths: Vec<u32>,
    /// Each cell's place in a depth-first order, in which those behind it follow directly.
    places: Vec<u32>,
    /// For each cell, how many lie behind it as seen from the start.
    behind: Vec<u32>,
    /// The keys, ascending.
    keys: Vec<Cell>,
}

impl Ancestry {
    pub(super) fn new(maze: &Maze) -> Self {
        let tree = Tree::new(maze.passages(), maze.start());
        let (mut places, mut behind) = (vec![0; tree.depths.len()], vec![0; tree.depths.len()]);
        for (cell, parent) in tree.descent().rev() {
            // For now, the place counts from the parent's.
            places[cell] = behind[parent] + 1;
            behind[parent] += behind[cell] + 1;
        }
        tree.descent().for_each(|(cell, parent)| places[cell] += places[parent]);
        let mut keys = maze.keys().to_vec();
        keys.sort_unstable();
        Self { parents: tree.parents, depths: tree.depths, places, behind, keys }
    }

    /// The next cell toward the start; for the start, itself.
    pub(super) fn parent(&self, cell: Cell) -> Cell {
        self.parents[cell.index()]
    }

    /// The steps from the start.
    pub(super) fn depth(&self, cell: Cell) -> usize {
        self.depths[cell.index()] as usize
    }

    /// Whether the path from the start to `end` includes `cell`.
    pub(super) fn leads_to(&self, cell: Cell, end: Cell) -> bool {
        self.places[end.index()].wrapping_sub(self.places[cell.index()])
            <= self.behind[cell.index()]
    }

    /// The next cell from `cell` toward another one.
    pub(super) fn toward(&self, maze: &Maze, cell: Cell, target: Cell) -> Cell {
        let parent = self.parent(cell);
        let mut children = maze.passages().joined(cell).filter(|&far| far != parent);
        children.find(|&child| self.leads_to(child, target)).unwrap_or(parent)
    }

    /// A number under the count of keys that is this key's alone, if the cell holds one.
    pub(super) fn key_slot(&self, cell: Cell) -> Option<usize> {
        self.keys.binary_search(&cell).ok()
    }
}
