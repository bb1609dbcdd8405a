use alloc::vec;
use alloc::vec::Vec;

use super::tree::Tree;
use crate::Cell;

/// A shortest way from the start to the goal, with the shortest ways to all other cells.
pub(crate) struct Way {
    pub(crate) tree: Tree,
    pub(super) cells: Vec<Cell>,
    /// By rank in the tree: whether a cell is on the way.
    marks: Vec<bool>,
    pub(super) branches: Branches,
}

/// The passages that leave the way. A branch is as deep as the longest path down it has cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Branches {
    pub(super) count: u32,
    pub(super) longest: u32,
    pub(super) summed: u32,
}

impl Branches {
    fn new(tree: &Tree, on_way: &[bool]) -> Self {
        let (mut branches, mut cells_below) = (Self::default(), tree.window());
        for (rank, parent) in tree.descent().rev() {
            let depth = core::mem::take(cells_below.at(rank)) + 1;
            *cells_below.at(parent) = depth.max(*cells_below.at(parent));
            let is_branch = u32::from(on_way[parent] & !on_way[rank]);
            branches.count += is_branch;
            branches.longest = branches.longest.max(is_branch * depth);
            branches.summed += is_branch * depth;
        }
        branches
    }
}

impl Way {
    pub(crate) fn new(tree: Tree, goal: Cell) -> Self {
        let mut cells = Vec::with_capacity(tree.greatest_depth([goal].into_iter()) + 1);
        let mut marks = vec![false; tree.len()];
        for rank in tree.ascent(goal) {
            cells.push(tree.cell(rank));
            marks[rank] = true;
        }
        cells.reverse();
        Self { branches: Branches::new(&tree, &marks), tree, cells, marks }
    }

    /// The most steps from the way to any cell.
    pub(crate) const fn greatest_distance(&self) -> u32 {
        self.branches.longest
    }

    /// The cells that are at least so many steps from the way, in no fixed order.
    pub(crate) fn cells_beyond(&self, least: u32) -> impl Iterator<Item = Cell> {
        let mut distances = self.tree.window();
        self.tree.descent().filter_map(move |(rank, parent)| {
            let distance = if self.marks[rank] { 0 } else { *distances.at(parent) + 1 };
            *distances.at(rank) = distance;
            (distance >= least).then(|| self.tree.cell(rank))
        })
    }

    /// The passages off the way that lead to keys, each as (nearer to the start, farther).
    pub(super) fn detours(&self, keys: &[Cell]) -> Vec<(Cell, Cell)> {
        if keys.is_empty() {
            return Vec::new();
        }
        let (tree, mut trodden) = (&self.tree, self.marks.clone());
        let mut detours = Vec::new();
        for &key in keys {
            let first = detours.len();
            let untrodden = |&rank: &usize| !core::mem::replace(&mut trodden[rank], true);
            let ranks = tree.ascent(key).take_while(untrodden);
            detours.extend(ranks.map(|rank| (tree.cell(tree.parent(rank)), tree.cell(rank))));
            detours[first..].reverse();
        }
        detours
    }
}
