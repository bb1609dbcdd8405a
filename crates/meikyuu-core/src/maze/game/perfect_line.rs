use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use crate::maze::built::Tree;
use crate::{Cell, Maze, MazeHint};

/// Tells in constant time which way one cell of a perfect maze lies from another.
struct Ancestry {
    parents: Vec<Cell>,
    depths: Vec<u32>,
    /// Each cell's place in a depth-first order, in which those behind it follow directly.
    places: Vec<u32>,
    /// For each cell, how many lie behind it as seen from the start.
    behind: Vec<u32>,
}

/// The line in a perfect maze. It is the one path from the start to its end, so the end is all that
/// the rules need to know of it.
#[derive(Clone)]
pub(super) struct PerfectLine {
    ancestry: Arc<Ancestry>,
    pub(super) end: Option<Cell>,
}

impl PerfectLine {
    pub(super) fn new(maze: &Maze) -> Self {
        let tree = Tree::new(maze.passages(), maze.start());
        let [mut places, mut behind, mut depths] = [(); 3].map(|()| vec![0; tree.len()]);
        let descent = || tree.descent().map(|(rank, parent)| (tree.cell(rank), tree.cell(parent)));
        for (cell, parent) in descent().rev() {
            let (cell, parent) = (cell.index(), parent.index());
            // For now, the place counts from the parent's.
            places[cell] = behind[parent] + 1;
            behind[parent] += behind[cell] + 1;
        }
        let mut parents = vec![maze.start(); tree.len()];
        for (cell, parent) in descent() {
            parents[cell.index()] = parent;
            places[cell.index()] += places[parent.index()];
            depths[cell.index()] = depths[parent.index()] + 1;
        }
        let ancestry = Ancestry { parents, depths, places, behind };
        Self { ancestry: Arc::new(ancestry), end: None }
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.end.is_some_and(|end| self.leads_to(cell, end))
    }

    /// The way from `end`, which is left out, to another cell.
    pub(super) fn route(&self, maze: &Maze, end: Cell, target: Cell) -> impl Iterator<Item = Cell> {
        let step = move |&cell: &Cell| {
            let parent = self.parent(cell);
            let mut children = maze.passages().joined(cell).filter(|&far| far != parent);
            let child = || children.find(|&child| self.leads_to(child, target)).unwrap_or(parent);
            (cell != target).then(child)
        };
        iter::successors(step(&end), step)
    }

    /// Brings `drawn` up to date, and tells how much of it was kept.
    pub(super) fn redraw(&self, drawn: &mut Vec<Cell>) -> usize {
        let kept = self.end.map_or(0, |end| self.shared(drawn, end));
        let length = self.end.map_or(0, |end| self.depth(end) + 1);
        drawn.truncate(kept);
        drawn.extend(self.ascent(self.end).take(length - kept));
        drawn[kept..].reverse();
        kept
    }

    /// Toward the next key of a shortest walk, or else the goal. That key leaves the path to the goal
    /// soonest; of equals, it is the first by the order of sides, as in [`Maze::walk`].
    pub(super) fn hint(
        &self,
        maze: &Maze,
        drawn: &[Cell],
        keys: impl Iterator<Item = Cell>,
        most: usize,
    ) -> MazeHint {
        let steps = |path: &[Cell], key| {
            (path.len() + self.depth(key) + 1 - 2 * self.shared(path, key)).cast_signed()
        };
        let turn = |&key: &Cell| {
            (
                steps(drawn, key) - steps(maze.solution(), key),
                Reverse(self.ancestry.places[key.index()]),
            )
        };
        let target = keys.min_by_key(turn).unwrap_or(maze.goal());
        let kept = self.shared(drawn, target);
        let (fork, length) = (drawn[kept - 1], self.depth(target) + 1 - kept);
        let cells = if length > most {
            self.route(maze, fork, target).take(most).collect()
        } else {
            // The whole way is found faster from its far end.
            let mut cells = Vec::from_iter(self.ascent(Some(target)).take(length));
            cells.reverse();
            cells
        };
        MazeHint { back: (drawn.len() - kept) as u32, cells }
    }

    /// The next cell toward the start; for the start, itself.
    pub(super) fn parent(&self, cell: Cell) -> Cell {
        self.ancestry.parents[cell.index()]
    }

    /// From a cell to the start, where it stays.
    fn ascent(&self, from: Option<Cell>) -> impl Iterator<Item = Cell> {
        iter::successors(from, |&cell| Some(self.parent(cell)))
    }

    fn depth(&self, cell: Cell) -> usize {
        self.ancestry.depths[cell.index()] as usize
    }

    /// Whether the path from the start to `end` includes `cell`.
    fn leads_to(&self, cell: Cell, end: Cell) -> bool {
        let Ancestry { places, behind, .. } = &*self.ancestry;
        places[end.index()].wrapping_sub(places[cell.index()]) <= behind[cell.index()]
    }

    /// How many cells of `drawn` are on the path from the start to `cell`.
    fn shared(&self, drawn: &[Cell], cell: Cell) -> usize {
        drawn.partition_point(|&on_line| self.leads_to(on_line, cell))
    }
}
