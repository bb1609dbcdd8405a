use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::Plot;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links};

/// Edges are taken this many at a time. Looking their sets up is then a run of loads that do not
/// wait for each other, which counts once the sets no longer fit in the cache.
const BATCH: usize = 128;

#[inline(never)]
pub(super) fn carve<L: Links>(mut plot: Plot<'_, L>, stream: &mut Mulberry32) {
    let mut edges = list_edges(&plot);
    shuffle(stream, &mut edges);
    let mut sets = Sets::new(plot.inner.len());
    let mut ends = [[0; 2]; BATCH];
    for batch in edges.chunks_mut(BATCH) {
        let ends = &mut ends[..batch.len()];
        for (ends, edge) in ends.iter_mut().zip(&*batch) {
            *ends = [edge.cell() as u32, plot.links.across(edge.cell(), edge.side()).0 as u32];
        }
        sets.climb(ends.as_flattened_mut());
        let mut apart = 0;
        for index in 0..batch.len() {
            let [one, other] = ends[index];
            (ends[apart], batch[apart]) = (ends[index], batch[index]);
            apart += usize::from(one != other);
        }
        for (&[one, other], edge) in ends[..apart].iter().zip(&*batch) {
            if sets.merge(one as usize, other as usize) {
                plot.join(edge.cell(), edge.side());
            }
        }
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

    /// Replaces each cell with an ancestor that is nearly always its root. A root is its own
    /// parent, so the hops need no test.
    fn climb(&mut self, cells: &mut [u32]) {
        let parents = &mut self.parents[..];
        cells.iter_mut().for_each(|cell| *cell = parents[*cell as usize]);
        for cell in cells {
            let ancestor = (0..3).fold(*cell, |cell, _| parents[cell as usize]);
            parents[*cell as usize] = ancestor;
            *cell = ancestor;
        }
    }

    #[inline(always)]
    fn root(&mut self, mut cell: usize) -> usize {
        while self.parents[cell] as usize != cell {
            self.parents[cell] = self.parents[self.parents[cell] as usize];
            cell = self.parents[cell] as usize;
        }
        cell
    }

    /// Merges the sets of two cells, and tells whether they were apart.
    #[inline(always)]
    fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (rank, other_rank) = (self.ranks[one], self.ranks[other]);
        let higher = core::hint::select_unpredictable(rank < other_rank, other, one);
        (self.parents[one], self.parents[other]) = (higher as u32, higher as u32);
        let rank = rank.max(other_rank) + u8::from(rank == other_rank);
        (self.ranks[one], self.ranks[other]) = (rank, rank);
        true
    }
}
