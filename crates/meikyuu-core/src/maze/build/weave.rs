//! Crossings, at which a tunnel passes under a straight passage.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links, Squares, Wiring};
use crate::plane::Sets;
use crate::{BuildError, Cell};

const ALL_SIDES: u8 = Squares::UP | Squares::RIGHT | Squares::DOWN | Squares::LEFT;

/// Lays the crossings, none in or beside a room, and none on one of `ends`.
pub(super) fn cross(
    draft: &mut Draft,
    percent: u32,
    rooms: &[Vec<Cell>],
    ends: &[Cell],
    stream: &mut Mulberry32,
) -> Result<(), BuildError> {
    let grid = draft.passages.grid().clone();
    // For each cell, the sides that lead to a cell, where neither is in a room.
    let mut usable = grid.inner_sides().to_vec();
    for cell in rooms.iter().flatten() {
        for side in (0..4).filter(|side| grid.inner_sides()[cell.index()] >> side & 1 == 1) {
            let (far, back) = grid.wiring().across(cell.index(), side);
            usable[far] &= !(1 << back);
        }
        usable[cell.index()] = 0;
    }
    let places = match grid.wiring() {
        Wiring::Squares(links) => places(links, &usable, ends, stream),
        Wiring::Table(links) => places(links, &usable, ends, stream),
    };
    let wanted = (places.len() as u64 * u64::from(percent)).div_ceil(100) as usize;
    let lay = |&over: &u32| {
        let (over, under) = (over as usize, stream.below(2) as usize);
        let [one, other] = [under, under + 2].map(|side| grid.wiring().across(over, side).0);
        draft.open(Link::new(over, 1 - under));
        draft.open(Link::new(over, 3 - under));
        draft.note(Link::new(one, under + 2), other);
        Link::new(over, under)
    };
    let tunnels: Vec<Link> = places[..wanted].iter().map(lay).collect();
    if tunnels.is_empty() {
        return Err(BuildError::NoPlaceToCross);
    }
    draft.passages.dig(tunnels);
    Ok(())
}

/// In random order, as many cells as can be had with no two side by side, and with no loop among
/// their passages. Each has all eight cells around it, so the maze can always be joined up past it.
fn places(links: impl Links, usable: &[u8], ends: &[Cell], stream: &mut Mulberry32) -> Vec<u32> {
    let has_corners = |cell: usize, side: usize| {
        let level = Squares::LEFT | Squares::RIGHT;
        usable[links.across(cell, side).0] & level == level
    };
    let suits =
        |&cell: &usize| usable[cell] == ALL_SIDES && has_corners(cell, 0) && has_corners(cell, 2);
    let mut places: Vec<u32> = (0..usable.len()).filter(suits).map(|cell| cell as u32).collect();
    shuffle(stream, &mut places);
    let mut crowded = vec![false; usable.len()];
    ends.iter().for_each(|end| crowded[end.index()] = true);
    let mut count = 0;
    // Which places are kept is a toss, so this is written without a branch.
    for index in 0..places.len() {
        let cell = places[index];
        let is_kept = !crowded[cell as usize];
        links.around(cell as usize, |_, (far, _)| crowded[far] |= is_kept);
        places[count] = cell;
        count += usize::from(is_kept);
    }
    places.truncate(count);
    let mut joined = Sets::new(usable.len());
    count = 0;
    for index in 0..places.len() {
        let cell = places[index];
        let mut roots = [0; 4];
        links.around(cell as usize, |side, (far, _)| roots[side] = joined.root(far));
        let [up, right, down, left] = roots;
        // The two passages of a crossing keep to rows of unlike parity, so no loop has both.
        let is_kept = (up != down) & (left != right);
        joined.merge_roots(up, select(is_kept, down, up));
        joined.merge_roots(left, select(is_kept, right, left));
        places[count] = cell;
        count += usize::from(is_kept);
    }
    places.truncate(count);
    places
}
