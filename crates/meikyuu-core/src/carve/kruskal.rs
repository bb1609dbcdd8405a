use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::Plot;
use crate::grid::links::{Link, Links};

#[inline(never)]
pub(super) fn carve<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    let mut edges = list_edges(&plot);
    stream.shuffle(&mut edges);
    let mut sets = Sets::new(plot.inner.len());
    for edge in edges {
        let (cell, side) = (edge.cell(), edge.side());
        let (far, back) = plot.links.across(cell, side);
        let merged = u8::from(sets.merge(cell, far));
        plot.open[cell] |= merged << side;
        plot.open[far] |= merged << back;
    }
}

fn list_edges<L: Links>(plot: &Plot<'_, L>) -> Vec<Link> {
    let ends: usize = plot.inner.iter().map(|inner| inner.count_ones() as usize).sum();
    let mut edges = vec![Link::default(); ends / 2 + 1];
    let mut count = 0;
    for (cell, inner) in plot.inner.iter().enumerate() {
        for side in 0..plot.links.sides() {
            edges[count] = Link::new(cell, side);
            count += usize::from(inner >> side & u8::from(plot.links.across(cell, side).0 > cell));
        }
    }
    edges.truncate(count);
    edges
}

/// Disjoint sets of cells.
struct Sets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Sets {
    fn new(cells: usize) -> Self {
        Self { parents: (0..cells as u32).collect(), ranks: vec![0; cells] }
    }

    #[inline]
    fn root(&mut self, cell: usize) -> usize {
        let parents = &mut self.parents[..];
        // Trees are shallow and a root is its own parent, so a few blind hops spare the branch.
        let parent = parents[cell] as usize;
        let mut root = parents[parents[parent] as usize] as usize;
        while parents[root] as usize != root {
            root = parents[root] as usize;
        }
        parents[cell] = root as u32;
        parents[parent] = root as u32;
        root
    }

    /// Merges the sets of two cells, and tells whether they were apart.
    #[inline]
    fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        let (rank, other_rank) = (self.ranks[one], self.ranks[other]);
        let (lower, higher) =
            core::hint::select_unpredictable(rank < other_rank, (one, other), (other, one));
        self.parents[lower] = higher as u32;
        self.ranks[higher] = rank.max(other_rank) + u8::from((rank == other_rank) & (one != other));
        one != other
    }
}
