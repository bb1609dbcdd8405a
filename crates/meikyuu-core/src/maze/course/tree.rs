use alloc::vec;
use alloc::vec::Vec;

use crate::maze::grid::links::{Link, Links, MOST_SIDES, Wiring};
use crate::{Cell, Passages};

/// The shortest ways from one cell to all others: for a perfect maze, the maze hung from that cell.
pub(crate) struct Tree {
    /// Every cell, nearest to the root first.
    order: Vec<Link>,
    /// For each cell, the next one toward the root; the root has itself.
    pub(crate) parents: Vec<Cell>,
    /// For each cell, the steps to the root.
    pub(crate) depths: Vec<u32>,
}

impl Tree {
    /// The depth of a cell that no passages lead to.
    pub(super) const UNREACHED: u32 = u32::MAX;

    pub(crate) fn new(passages: &Passages, root: Cell) -> Self {
        let open = passages.open_sides();
        match (passages.wiring(), passages.is_known_perfect()) {
            (Wiring::Squares(links), true) => Self::hang(links, open, root),
            (Wiring::Table(links), true) => Self::hang(links, open, root),
            (Wiring::Squares(links), false) => Self::search(links, open, root),
            (Wiring::Table(links), false) => Self::search(links, open, root),
        }
    }

    /// Breadth first. A cell is queued by each passage to it, and counts when it first comes up.
    fn search(links: impl Links, open: &[u8], root: Cell) -> Self {
        let cells = open.len();
        let ends: usize = open.iter().map(|open| open.count_ones() as usize).sum();
        let mut order = vec![Link::default(); ends + 1 + MOST_SIDES];
        let (mut parents, mut depths) = (vec![root; cells], vec![Self::UNREACHED; cells]);
        (order[0], depths[root.index()]) = (Link::new(root.index(), MOST_SIDES), 0);
        let mut end = 1 + links.list(root.index(), open[root.index()], &mut order[1..]);
        let (mut next, mut kept) = (1, 1);
        while next < end {
            let link = order[next];
            next += 1;
            let (cell, entered_by) = (link.cell(), link.side());
            if depths[cell] == Self::UNREACHED {
                let (parent, _) = links.across(cell, entered_by);
                (parents[cell], depths[cell]) = (Cell::at(parent), depths[parent] + 1);
                order[kept] = link;
                kept += 1;
                end += links.list(cell, open[cell] & !(1 << entered_by), &mut order[end..]);
            }
        }
        order.truncate(kept);
        Self { order, parents, depths }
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

    /// Each passage of the tree, as a side of the cell that is farther from the root.
    pub(crate) fn links(&self) -> &[Link] {
        &self.order[1..]
    }

    /// Every cell but the root with its parent, as indexes. Parents come before their children.
    pub(crate) fn descent(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.links().iter().map(|link| (link.cell(), self.parents[link.cell()].index()))
    }

    /// The cells from `cell` up to the root, both included.
    pub(crate) fn ascent(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let parent =
            |&cell: &Cell| Some(self.parents[cell.index()]).filter(|&parent| parent != cell);
        core::iter::successors(Some(cell), parent)
    }
}
