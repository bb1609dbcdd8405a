use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::plot::Plot;
use crate::maze::grid::links::Links;
use crate::{BuildError, Limits};

const DRAWS_PER_CELL: u64 = 200;

#[inline(never)]
pub(super) fn carve<L: Links>(
    mut plot: Plot<'_, L>,
    stream: &mut Mulberry32,
    limits: Limits,
) -> Result<(), BuildError> {
    let cells = plot.inner.len();
    let draws = limits.wilson_draws().saturating_add(DRAWS_PER_CELL * cells as u64);
    // The first cell and the shuffle take a draw for each cell between them.
    let mut draws_left = draws - cells as u64;
    // The sides by which a walk may leave each cell: none, once it is in the tree.
    let mut exits = plot.inner.to_vec();
    exits[stream.below(cells as u32) as usize] = 0;
    let mut order: Vec<u32> = (0..cells as u32).collect();
    stream.shuffle(&mut order);
    let mut last_exits = vec![0; cells];
    for first in order {
        let mut cell = first as usize;
        while exits[cell] != 0 {
            if draws_left == 0 {
                return Err(BuildError::WalkTooLong { draws });
            }
            draws_left -= 1;
            let side = plot.links.pick(exits[cell], stream.draw());
            last_exits[cell] = side as u8;
            cell = plot.links.across(cell, side).0;
        }
        cell = first as usize;
        while exits[cell] != 0 {
            exits[cell] = 0;
            cell = plot.join(cell, last_exits[cell].into());
        }
    }
    Ok(())
}
