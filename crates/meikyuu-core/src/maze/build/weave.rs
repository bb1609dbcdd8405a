//! Crossings, at which a tunnel passes under a straight passage.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links, Squares, Wiring};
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
    let mut tunnels = Vec::with_capacity(wanted);
    for over in places.into_iter().map(|cell| cell as usize) {
        if tunnels.len() == wanted {
            break;
        }
        let around = [0, 1, 2, 3].map(|side| grid.wiring().across(over, side).0);
        let [up, right, down, left] = around.map(|cell| draft.part_of(cell));
        let are_twins = (up, down) == (left, right) || (up, down) == (right, left);
        if up == down || left == right || are_twins {
            continue;
        }
        let under = stream.below(2) as usize;
        draft.open(Link::new(over, 1 - under));
        draft.open(Link::new(over, 3 - under));
        draft.note(Link::new(around[under], under + 2), around[under + 2]);
        tunnels.push(Link::new(over, under));
    }
    if tunnels.is_empty() {
        return Err(BuildError::NoPlaceToCross);
    }
    draft.passages.dig(tunnels);
    Ok(())
}

/// In random order, as many cells as can be had with no two side by side. Each has all eight cells
/// around it, so the maze can always be joined up past its crossing.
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
        links.around(cell as usize).for_each(|(far, _)| crowded[far] |= is_kept);
        places[count] = cell;
        count += usize::from(is_kept);
    }
    places.truncate(count);
    places
}
