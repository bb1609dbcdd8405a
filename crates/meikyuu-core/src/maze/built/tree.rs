use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::maze::grid::links::{Link, Links, MOST_SIDES, Wiring};
use crate::{Cell, Passages};

/// The shortest ways from one cell to all others: for a perfect maze, the maze hung from that cell.
///
/// A cell's *rank* is its place in an order that has the nearest to the root first. A pass over the
/// tree goes by rank, and so reads its lists from end to end, however large the maze.
pub(crate) struct Tree {
    /// By rank: the cell, with its side that leads toward the root.
    order: Vec<Link>,
    /// By rank: that of the next cell toward the root. The root has its own.
    parents: Vec<u32>,
    /// By cell.
    ranks: Vec<u32>,
    /// For each depth, the first rank that is deeper.
    level_ends: Vec<u32>,
}

const UNREACHED: u32 = u32::MAX;

impl Tree {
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
        let (mut parents, mut ranks) = (vec![0; cells], vec![UNREACHED; cells]);
        (order[0], ranks[root.index()]) = (Link::new(root.index(), MOST_SIDES), 0);
        let mut end = 1 + links.list(root.index(), open[root.index()], &mut order[1..]);
        let (mut level_ends, mut depth, mut level_start) = (vec![0; cells], 0, 0);
        level_ends[0] = 1;
        let (mut next, mut kept) = (1, 1);
        while next < end {
            let link = order[next];
            next += 1;
            let (cell, entered_by) = (link.cell(), link.side());
            if ranks[cell] == UNREACHED {
                let parent = ranks[links.across(cell, entered_by).0];
                (order[kept], parents[kept], ranks[cell]) = (link, parent, kept as u32);
                let is_deeper = parent >= level_start;
                level_start = select_unpredictable(is_deeper, kept as u32, level_start);
                (depth, kept) = (depth + usize::from(is_deeper), kept + 1);
                level_ends[depth] = kept as u32;
                end += links.list(cell, open[cell] & !(1 << entered_by), &mut order[end..]);
            }
        }
        order.truncate(kept);
        level_ends.truncate(depth + 1);
        Self { order, parents, ranks, level_ends }
    }

    fn hang(links: impl Links, open: &[u8], root: Cell) -> Self {
        let cells = open.len();
        let mut order = vec![Link::default(); cells + MOST_SIDES];
        let (mut parents, mut ranks) = (vec![0; cells + MOST_SIDES], vec![0; cells]);
        order[0] = Link::new(root.index(), MOST_SIDES);
        let (mut level_ends, mut depth, mut level_end, mut end) = (vec![0; cells], 0, 1, 1);
        for rank in 0..cells {
            let is_deeper = rank == level_end;
            level_end = select_unpredictable(is_deeper, end, level_end);
            depth += usize::from(is_deeper);
            level_ends[depth] = level_end as u32;
            let (cell, entered_by) = (order[rank].cell(), order[rank].side());
            ranks[cell] = rank as u32;
            parents[end..end + MOST_SIDES].fill(rank as u32);
            let room = &mut order[end..end + MOST_SIDES];
            end += links.list(cell, open[cell] & !(1 << entered_by), room);
        }
        order.truncate(cells);
        level_ends.truncate(depth + 1);
        Self { order, parents, ranks, level_ends }
    }

    /// The first cell that no passages lead to. The rest of the tree is of use only without one.
    pub(crate) fn unreached(&self) -> Option<Cell> {
        self.ranks.iter().position(|&rank| rank == UNREACHED).map(Cell::at)
    }

    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    pub(crate) fn rank(&self, cell: Cell) -> usize {
        self.ranks[cell.index()] as usize
    }

    pub(crate) fn cell(&self, rank: usize) -> Cell {
        Cell::at(self.order[rank].cell())
    }

    pub(crate) fn parent(&self, rank: usize) -> usize {
        self.parents[rank] as usize
    }

    /// The steps to the root from the farthest of these cells.
    pub(crate) fn greatest_depth(&self, cells: impl Iterator<Item = Cell>) -> usize {
        let rank = cells.map(|cell| self.ranks[cell.index()]).max().unwrap_or(0);
        self.level_ends.partition_point(|&end| end <= rank)
    }

    /// Tells whether a cell is at least so many steps from the root.
    pub(crate) fn depth_test(&self, least: usize) -> impl Fn(Cell) -> bool + Copy {
        let first = least.checked_sub(1).map_or(0, |depth| self.level_ends[depth]);
        move |cell| self.ranks[cell.index()] >= first
    }

    /// Each passage of the tree, as a side of the cell that is farther from the root.
    pub(crate) fn links(&self) -> &[Link] {
        &self.order[1..]
    }

    /// Every rank but the root's, ascending, with its parent's.
    pub(crate) fn descent(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        (1..self.len()).zip(self.parents[1..self.len()].iter().map(|&parent| parent as usize))
    }

    /// Zeros for a pass up or down the [`descent`](Self::descent).
    pub(super) fn window(&self) -> Window {
        let starts = [0, 0].iter().chain(&self.level_ends);
        let widest = self.level_ends.iter().zip(starts).map(|(end, start)| end - start).max();
        let length = widest.unwrap_or(1).next_power_of_two() as usize;
        Window(vec![0; length])
    }

    /// The ranks from that of `cell` up to the root's, both included.
    pub(crate) fn ascent(&self, cell: Cell) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(self.rank(cell)), |&rank| (rank > 0).then(|| self.parent(rank)))
    }
}

/// A number for each rank of any two levels that follow each other. Ranks further apart may share
/// one, which keeps it small enough for the cache.
pub(super) struct Window(Vec<u32>);

impl Window {
    #[inline]
    pub(super) fn at(&mut self, rank: usize) -> &mut u32 {
        let last = self.0.len() - 1;
        &mut self.0[rank & last]
    }
}
