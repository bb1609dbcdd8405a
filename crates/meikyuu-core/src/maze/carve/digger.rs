use seeded_rng::Mulberry32;

use super::plot::Plot;
use crate::maze::draws::{Draws, below};
use crate::maze::grid::links::Links;

/// Grows one tree, and keeps for each cell the set of its sides that lead to unreached cells.
pub(super) struct Digger<'a, L> {
    pub(super) plot: Plot<'a, L>,
    pub(super) fresh: &'a mut [u8],
}

impl<L: Links> Digger<'_, L> {
    /// Reaches a random first cell, and hands it to `dig`.
    #[inline(always)]
    pub(super) fn run(
        Plot { links, inner, open }: Plot<'_, L>,
        stream: &mut Mulberry32,
        dig: impl FnOnce(&mut Digger<'_, L>, &mut Draws<'_>, usize),
    ) {
        // Slices of one known length share their bounds checks.
        let (cells, mut fresh) = (inner.len(), inner.to_vec());
        let plot = Plot { links, inner, open: &mut open[..cells] };
        let mut digger = Digger { plot, fresh: &mut fresh[..cells] };
        Draws::with(stream, |draws| {
            let first = below(draws.take(), cells);
            digger.reach(first);
            dig(&mut digger, draws, first);
        });
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, cell: usize) {
        let links = self.plot.links;
        links.around(cell, |_, (beside, back)| {
            if let Some(fresh) = self.fresh.get_mut(beside) {
                *fresh &= !(1 << back);
            }
        });
    }

    /// Joins a cell to a random fresh neighbour and reaches that, if there is one.
    #[inline(always)]
    pub(super) fn advance(&mut self, cell: usize, draws: &mut Draws<'_>) -> Option<usize> {
        let fresh = self.fresh[cell];
        if fresh == 0 {
            return None;
        }
        let next = self.plot.join(cell, self.plot.links.pick(fresh, draws.take()));
        self.reach(next);
        Some(next)
    }
}
