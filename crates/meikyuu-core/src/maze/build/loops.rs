//! Joins dead ends to a second neighbour.

use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use crate::Passages;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links, Wiring, each_side};

pub(super) fn add(
    passages: &mut Passages,
    percent: u32,
    stream: &mut Mulberry32,
    steps: &mut Vec<Link>,
) {
    let (inner, open) = (passages.grid().inner_sides(), passages.open_sides());
    let mut dead_ends = alloc::vec![0; open.len()];
    let mut count = 0;
    for (cell, (open, inner)) in (0..).zip(open.iter().zip(inner)) {
        dead_ends[count] = cell;
        count += usize::from(open.is_power_of_two() & (open != inner));
    }
    dead_ends.truncate(count);
    shuffle(stream, &mut dead_ends);
    let mut left = (count as u64 * u64::from(percent)).div_ceil(100);
    for cell in dead_ends.into_iter().map(|cell: u32| cell as usize) {
        let open = passages.open_sides();
        if left == 0 {
            break;
        }
        if !open[cell].is_power_of_two() {
            continue;
        }
        let walls = passages.grid().inner_sides()[cell] & !open[cell];
        let side = match passages.wiring() {
            Wiring::Squares(links) => choose(links, open, cell, walls, stream.draw()),
            Wiring::Table(links) => choose(links, open, cell, walls, stream.draw()),
        };
        let step = Link::new(cell, side);
        let far = passages.open(step);
        let was_dead_end_too = passages.open_sides()[far].count_ones() == 2;
        left = left.saturating_sub(1 + u64::from(was_dead_end_too));
        steps.push(step);
    }
}

/// One of a dead end's walls. A loop of three or four cells is only a lump in a passage, so the walls
/// that would make one are a last resort.
#[inline]
fn choose(links: impl Links, open: &[u8], cell: usize, walls: u8, draw: u32) -> usize {
    let joined = |cell: usize| each_side(open[cell]).map(move |side| links.across(cell, side).0);
    let (neck, _) = links.across(cell, open[cell].trailing_zeros() as usize);
    let mut near = 0;
    for second in joined(neck).filter(|&second| second != cell) {
        for reached in joined(second).chain([second]) {
            links.around(cell, |side, (far, _)| near |= u8::from(far == reached) << side);
        }
    }
    links.pick(if walls & !near == 0 { walls } else { walls & !near }, draw)
}
