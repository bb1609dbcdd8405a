//! Hides keys in dead ends that are far from the way and from each other.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use crate::maze::built::Way;
use crate::{Cell, Passages};

pub(super) fn hide(
    passages: &Passages,
    way: &Way,
    wanted: usize,
    stream: &mut Mulberry32,
) -> Vec<Cell> {
    if wanted == 0 {
        return Vec::new();
    }
    // Loops may leave no dead end, so what counts is where the shortest ways from the start end.
    let thinned = (!passages.is_known_perfect()).then(|| passages.only(way.tree.links()));
    let passages = thinned.as_ref().unwrap_or(passages);
    let mut places = remote_dead_ends(passages, way);
    places.retain(|&cell| !passages.is_crossing(cell));
    stream.shuffle(&mut places);
    let spacing = (passages.grid().cell_count().isqrt() / 3).max(3);
    let mut near_key = vec![false; way.tree.len()];
    let (mut keys, mut crowded) = (Vec::new(), Vec::new());
    for cell in places {
        if keys.len() == wanted {
            break;
        }
        if near_key[cell.index()] {
            crowded.push(cell);
        } else {
            keys.push(cell);
            mark_around(passages, cell, spacing - 1, &mut near_key);
        }
    }
    keys.extend(crowded.iter().take(wanted - keys.len()));
    keys
}

/// The dead ends that are at least two fifths as far from the way as the farthest, ascending.
fn remote_dead_ends(passages: &Passages, way: &Way) -> Vec<Cell> {
    // The farthest cell of all is a dead end, unless every cell is on the way.
    let least = (2 * way.greatest_distance()).div_ceil(5).max(1);
    let (open, mut words) = (passages.open_sides(), vec![0_u64; way.tree.len().div_ceil(64)]);
    // As bits they are sorted, and the maze is read in order.
    way.cells_beyond(least).for_each(|cell| words[cell.index() / 64] |= 1 << (cell.index() % 64));
    let mut dead_ends = Vec::new();
    for ((first, mut word), open) in (0..).step_by(64).zip(words).zip(open.chunks(64)) {
        if word != 0 {
            word &=
                open.iter().rfold(0, |bits, open| bits << 1 | u64::from(open.is_power_of_two()));
        }
        while word != 0 {
            dead_ends.push(Cell(first + word.trailing_zeros()));
            word &= word - 1;
        }
    }
    dead_ends
}

fn mark_around(passages: &Passages, key: Cell, steps: u32, marks: &mut [bool]) {
    let mut stack = vec![(key, key, steps)];
    while let Some((cell, from, steps)) = stack.pop() {
        marks[cell.index()] = true;
        if steps > 0 {
            let onward = passages.joined(cell).filter(|&far| far != from);
            stack.extend(onward.map(|far| (far, cell, steps - 1)));
        }
    }
}
