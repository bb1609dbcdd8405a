use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::plot::Plot;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links};
use crate::plane::Sets;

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
