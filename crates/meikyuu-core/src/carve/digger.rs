use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::Plot;
use crate::grid::links::Links;

/// Grows one tree, and keeps for each cell the set of its sides that lead to unreached cells.
pub(super) struct Digger<'a, L> {
    pub(super) plot: Plot<'a, L>,
    pub(super) fresh: Vec<u8>,
}

impl<'a, L: Links> Digger<'a, L> {
    /// Reaches a random first cell, and gives it too.
    #[inline]
    pub(super) fn begin(plot: Plot<'a, L>, stream: &mut Mulberry32) -> (Self, usize) {
        let first = stream.below(plot.inner.len() as u32) as usize;
        let mut digger = Self { fresh: plot.inner.to_vec(), plot };
        digger.reach(first);
        (digger, first)
    }

    #[inline]
    pub(super) fn reach(&mut self, cell: usize) {
        let links = self.plot.links;
        for side in 0..links.sides() {
            let (beside, back) = links.across(cell, side);
            if let Some(fresh) = self.fresh.get_mut(beside) {
                *fresh &= !(1 << back);
            }
        }
    }

    /// Joins a cell to a random fresh neighbour and reaches that, if there is one.
    #[inline]
    pub(super) fn advance(&mut self, cell: usize, stream: &mut Mulberry32) -> Option<usize> {
        let fresh = self.fresh[cell];
        if fresh == 0 {
            return None;
        }
        let next = self.plot.join(cell, self.plot.links.pick(fresh, stream));
        self.reach(next);
        Some(next)
    }
}
