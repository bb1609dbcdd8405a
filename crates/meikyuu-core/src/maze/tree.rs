use alloc::vec;
use alloc::vec::Vec;

use crate::maze::grid::links::{Link, Links, MOST_SIDES, Wiring};
use crate::{Cell, Passages};

/// A perfect maze, hung from one of its cells.
pub(crate) struct Tree {
    /// Every cell, nearest to the root first.
    order: Vec<Link>,
    /// For each cell, the next one toward the root; the root has itself.
    pub(crate) parents: Vec<Cell>,
    /// For each cell, the steps to the root.
    pub(crate) depths: Vec<u32>,
}

impl Tree {
    pub(crate) fn new(passages: &Passages, root: Cell) -> Self {
        match passages.grid().wiring() {
            Wiring::Squares(links) => Self::hang(links, passages.open_sides(), root),
            Wiring::Table(links) => Self::hang(links, passages.open_sides(), root),
        }
    }

    fn hang(links: impl Links, open: &[u8], root: Cell) -> Self {
        let cells = open.len();
        let mut order = vec![Link::default(); cells + MOST_SIDES];
        let (mut parents, mut depths) = (vec![root; cells], vec![0; cells]);
        order[0] = Link::new(root.index(), MOST_SIDES);
        let mut end = 1;
        for next in 0..cells {
            let (cell, entered_by) = (order[next].cell(), order[next].side());
            if next > 0 {
                let (parent, _) = links.across(cell, entered_by);
                parents[cell] = Cell::at(parent);
                depths[cell] = depths[parent] + 1;
            }
            end += links.list(cell, open[cell] & !(1 << entered_by), &mut order[end..]);
        }
        order.truncate(cells);
        Self { order, parents, depths }
    }

    /// Every cell but the root with its parent, as indexes. Parents come before their children.
    pub(crate) fn descent(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.order[1..].iter().map(|link| (link.cell(), self.parents[link.cell()].index()))
    }

    /// The cells from `cell` up to the root, both included.
    pub(crate) fn ascent(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let parent =
            |&cell: &Cell| Some(self.parents[cell.index()]).filter(|&parent| parent != cell);
        core::iter::successors(Some(cell), parent)
    }
}
