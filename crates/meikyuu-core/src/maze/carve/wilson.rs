use alloc::vec::Vec;
use core::hint::{black_box, cold_path};

use seeded_rng::{Mulberry32, Stream};

use super::plot::Plot;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links};
use crate::{BuildError, Limits};

const DRAWS_PER_CELL: u64 = 200;

/// Walks begin all over the grid, so a cell has one byte for all that they need: the side by which
/// it was last left, and these flags. Neither is set once it is in the tree.
const EXIT: u8 = 7;
const INLAND: u8 = 0x80;
const ON_RIM: u8 = 0x40;

/// The first cells of so many walks are fetched together.
const BATCH: usize = 64;

#[inline(never)]
pub(super) fn carve<L: Links>(
    mut plot: Plot<'_, L>,
    stream: &mut Mulberry32,
    limits: Limits,
) -> Result<(), BuildError> {
    let (links, cells) = (plot.links, plot.inner.len());
    let draws = limits.wilson_draws().saturating_add(DRAWS_PER_CELL * cells as u64);
    // The first cell and the shuffle take a draw for each cell between them.
    let mut draws_left = draws - cells as u64;
    let all_sides = (1 << links.sides()) - 1;
    let flag = |&inner: &u8| if inner == all_sides { INLAND } else { ON_RIM };
    let states = &mut plot.inner.iter().map(flag).collect::<Vec<_>>()[..];
    let root = stream.below(cells as u32) as usize;
    states[root] = 0;
    let mut order: Vec<u32> = (0..cells as u32).collect();
    shuffle(stream, &mut order);
    for batch in order.chunks_mut(BATCH) {
        let mut count = 0;
        for index in 0..batch.len() {
            batch[count] = batch[index];
            count += usize::from(states[batch[index] as usize] > EXIT);
        }
        for &first in &batch[..count] {
            links.around(first as usize, |_, (far, _)| _ = black_box(states.get(far).copied()));
        }
        for &first in &batch[..count] {
            let mut cell = first as usize;
            while states[cell] > EXIT {
                if draws_left == 0 {
                    return Err(BuildError::WalkTooLong { draws });
                }
                draws_left -= 1;
                // As this is a branch, a step inland does not wait for its cell to be read.
                let side = if states[cell] >= INLAND {
                    links.pick_any(stream.draw())
                } else {
                    cold_path();
                    links.pick(plot.inner[cell], stream.draw())
                };
                states[cell] = states[cell] & !EXIT | side as u8;
                cell = links.across(cell, side).0;
            }
            cell = first as usize;
            while states[cell] > EXIT {
                states[cell] &= EXIT;
                links.opened(Link::new(cell, states[cell].into()));
                cell = links.across(cell, states[cell].into()).0;
            }
        }
    }
    for (cell, &exit) in states.iter().enumerate().filter(|&(cell, _)| cell != root) {
        plot.open_side(cell, exit.into());
    }
    Ok(())
}
