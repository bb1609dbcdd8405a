//! Hides keys in dead ends that are far from the way and from each other.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use crate::maze::course::{Tree, Way};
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
    let (passages, on_way) = (thinned.as_ref().unwrap_or(passages), &way.marks);
    let mut places = remote_dead_ends(passages, &way.tree, on_way);
    places.retain(|&cell| !passages.is_crossing(cell));
    stream.shuffle(&mut places);
    let spacing = (passages.grid().cell_count().isqrt() / 3).max(3);
    let mut near_key = vec![false; on_way.len()];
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
fn remote_dead_ends(passages: &Passages, tree: &Tree, on_way: &[bool]) -> Vec<Cell> {
    let mut distances = vec![0; on_way.len()];
    for (cell, parent) in tree.descent() {
        distances[cell] = if on_way[cell] { 0 } else { distances[parent] + 1u32 };
    }
    // The farthest cell of all is a dead end, unless every cell is on the way.
    let least = (2 * distances.iter().copied().max().unwrap_or(0)).div_ceil(5).max(1);
    let open = passages.open_sides();
    let suits =
        |cell: &Cell| open[cell.index()].is_power_of_two() & (distances[cell.index()] >= least);
    passages.grid().cells().filter(suits).collect()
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
