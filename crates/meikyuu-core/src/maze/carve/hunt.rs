use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use seeded_rng::Mulberry32;

use super::digger::Digger;
use super::plot::Plot;
use crate::maze::grid::links::{Links, each_side};

#[inline(never)]
pub(super) fn carve<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    Digger::run(plot, stream, |digger, draws, mut cell| {
        let mut hunter = Hunter::new(digger.fresh.len());
        loop {
            hunter.unlisted.push(cell as u32);
            if let Some(next) = digger.advance(cell, draws) {
                cell = next;
                continue;
            }
            let Some(found) = hunter.find(digger) else { return };
            cell = found;
            let side = digger.plot.links.pick(reached_sides(digger, cell), draws.take());
            digger.plot.join(cell, side);
            digger.reach(cell);
        }
    });
}

/// Finds the lowest unreached cell beside a reached one, with no scan from the top.
///
/// That is nearly always the lowest unreached cell of all. Only when it is not does the hunter
/// bring its list of the frontier up to date.
struct Hunter {
    lowest_unreached: usize,
    /// Reached cells whose fresh neighbours are not in the frontier yet.
    unlisted: Vec<u32>,
    frontier: BinaryHeap<Reverse<u32>>,
}

impl Hunter {
    fn new(cells: usize) -> Self {
        Self {
            lowest_unreached: 0,
            unlisted: Vec::with_capacity(cells),
            frontier: BinaryHeap::new(),
        }
    }

    #[inline(always)]
    fn find<L: Links>(&mut self, digger: &Digger<'_, L>) -> Option<usize> {
        let open = &*digger.plot.open;
        self.lowest_unreached +=
            open[self.lowest_unreached..].iter().position(|&open| open == 0)?;
        if reached_sides(digger, self.lowest_unreached) != 0 {
            return Some(self.lowest_unreached);
        }
        for cell in self.unlisted.drain(..).map(|cell| cell as usize) {
            for side in each_side(digger.fresh[cell]) {
                self.frontier.push(Reverse(digger.plot.links.across(cell, side).0 as u32));
            }
        }
        let listed = core::iter::from_fn(|| self.frontier.pop());
        listed.map(|Reverse(cell)| cell as usize).find(|&cell| open[cell] == 0)
    }
}

#[inline]
fn reached_sides<L>(digger: &Digger<'_, L>, cell: usize) -> u8 {
    digger.plot.inner[cell] & !digger.fresh[cell]
}
