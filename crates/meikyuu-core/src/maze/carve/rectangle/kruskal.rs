//! Kruskal's maze, by Borůvka's method.
//!
//! That maze is the minimum spanning tree of the walls, weighed by their places in the shuffle.
//! Borůvka's rounds find the same tree: each part opens its lightest wall, until one part is left.
//! They pass over the grid in reading order, where Kruskal's jumps all over it.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use seeded_rng::Mulberry32;

use super::exits::open_exits;
use crate::maze::carve::plot::Plot;
use crate::maze::draws::places_after_shuffle;
use crate::maze::grid::links::{Link, Squares};

/// The weights of a cell's walls to the right and downward. SSE2 compares only signed numbers.
type Weights = [i32; 2];

const NO_WALL: i32 = i32::MAX;

/// A cell's verdict: the side of its lightest wall, and whether each of its two walls may open.
const LIGHTEST: u8 = 3;
const MAY_OPEN: [u8; 2] = [4, 8];

/// A wall between two parts.
#[derive(Clone, Copy)]
struct Wall {
    parts: [u32; 2],
    weight: u32,
    link: Link,
}

#[inline(never)]
pub(crate) fn carve(mut plot: Plot<'_, &Squares>, stream: &mut Mulberry32) {
    let (mut walls, mut parts) = first_round(&mut plot, stream);
    while parts > 1 {
        parts = round(&mut plot, &mut walls, parts);
    }
}

/// The round in which each cell is a part. It gives the walls that are undecided, and the parts.
#[inline(never)]
fn first_round(plot: &mut Plot<'_, &Squares>, stream: &mut Mulberry32) -> (Vec<Wall>, usize) {
    let (cells, width) = (plot.inner.len(), plot.links.width());
    let weights = weigh(width, cells, stream);
    let verdicts = judge(weights.as_chunks().0, width);
    open_exits(plot.open, width, &verdicts, |verdict| verdict & LIGHTEST);
    let mut walls = undecided(&weights.as_chunks().0[width..], width, &verdicts, plot.open);
    drop(weights);
    let parts = merge_cells(&verdicts, width).renumber(&mut walls);
    (walls, parts)
}

/// The walls that may open and have not, each between two cells.
#[inline(never)]
fn undecided(weights: &[Weights], width: usize, verdicts: &[u8], open: &[u8]) -> Vec<Wall> {
    // Both are shifted to the same two bits: to the right, and downward.
    let ways = verdicts.iter().zip(open).map(|(verdict, open)| verdict >> 2 & !open >> 1);
    // There are about four for each seven cells.
    let mut walls = Vec::with_capacity(open.len() / 8 * 5);
    for_each_bit(&Vec::from_iter(ways), |cell, way| {
        let parts = [cell as u32, (cell + [1, width][way]) as u32];
        let weight = weights[cell][way].cast_unsigned();
        walls.push(Wall { parts, weight, link: Link::new(cell, way + 1) });
    });
    walls
}

/// What [`Merged::new`] would make of the cells and their lightest walls, in fewer steps.
#[inline(never)]
fn merge_cells(verdicts: &[u8], width: usize) -> Merged {
    let (cells, row) = (verdicts.len(), width as u32);
    let mut parents = Vec::with_capacity(cells + cells / 2);
    parents.extend(verdicts.iter().zip(0..cells as u32).map(|(verdict, cell)| {
        let step = if verdict & 1 == 1 { 1 } else { row.wrapping_neg() };
        if verdict & 2 == 0 { cell.wrapping_add(step) } else { cell.wrapping_sub(step) }
    }));
    // A cell leads if it joins the one to its right or under it, and that joins it in return.
    let mut leads = vec![0; cells];
    for (step, side) in [(1, 1), (width, 2)] {
        for ((leads, own), far) in leads.iter_mut().zip(verdicts).zip(&verdicts[step..]) {
            *leads |= u8::from((own & LIGHTEST == side) & (far & LIGHTEST == side ^ 2));
        }
    }
    let mut end = cells as u32;
    for_each_bit(&leads, |cell, _| (parents[cell], end) = (end, end + 1));
    Merged::of(parents, end)
}

/// Visits each bit that is set in bytes of under 4, with the index of its byte, in no fixed order.
#[inline(always)]
fn for_each_bit(bytes: &[u8], mut visit: impl FnMut(usize, usize)) {
    let (blocks, rest) = bytes.as_chunks::<32>();
    let mut last = [0; 32];
    last[..rest.len()].copy_from_slice(rest);
    for index in 0..=blocks.len() {
        let words = blocks.get(index).unwrap_or(&last).as_chunks().0.iter();
        let mut bits = words.rfold(0, |bits, &word| bits << 2 | u64::from_le_bytes(word));
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            visit(32 * index + 4 * (bit & 6) + bit / 8, bit % 2);
        }
    }
}

/// The [`Weights`] of each cell, between two rows that have no walls.
#[inline(never)]
fn weigh(width: usize, cells: usize, stream: &mut Mulberry32) -> Vec<i32> {
    let (rows, listed) = (cells / width - 1, 2 * width - 1);
    let mut weights = vec![0; 2 * (cells + 2 * width)];
    places_after_shuffle(stream, &mut weights[..rows * listed + width - 1]);
    // Kruskal's list leaves out the walls to the outside, so each row moves up to make room for them.
    let last_row = 2 * cells;
    weights[last_row..].fill(NO_WALL);
    for column in 0..width - 1 {
        weights[last_row + 2 * column] = weights[rows * listed + column];
    }
    for row in (0..rows).rev() {
        let start = 2 * width * (row + 1);
        weights.copy_within(row * listed..(row + 1) * listed, start);
        let end = &mut weights[start + listed - 1..][..2];
        (end[0], end[1]) = (NO_WALL, end[0]);
    }
    weights[..2 * width].fill(NO_WALL);
    weights
}

/// The verdict on each cell. The heaviest of the four walls at a corner would close a loop.
#[inline(never)]
fn judge(weights: &[Weights], width: usize) -> Vec<u8> {
    let cells = weights.len() - 2 * width;
    let from = |first: usize| &weights[first..][..cells];
    let (north, north_east) = (from(0), from(1));
    let (west, own, east) = (from(width - 1), from(width), from(width + 1));
    let (south_west, south) = (from(2 * width - 1), from(2 * width));
    let mut verdicts = vec![0; cells];
    for (cell, verdict) in verdicts[..cells].iter_mut().enumerate() {
        let ([right, down], up, left) = (own[cell], north[cell][1], west[cell][0]);
        let is_outweighed = |wall: i32, [a, b, c]: [i32; 3]| (wall < a) | (wall < b) | (wall < c);
        let (east, south) = (east[cell][1], south[cell][0]);
        let right_may_open = is_outweighed(right, [down, east, south])
            & is_outweighed(right, [up, north[cell][0], north_east[cell][1]]);
        let down_may_open = is_outweighed(down, [right, east, south])
            & is_outweighed(down, [left, west[cell][1], south_west[cell][0]]);
        let lightest = if down.min(left) < up.min(right) {
            2 + u8::from(left < down)
        } else {
            u8::from(right < up)
        };
        *verdict = lightest
            | (u8::from(right_may_open) * MAY_OPEN[0])
            | (u8::from(down_may_open) * MAY_OPEN[1]);
    }
    verdicts
}

/// Opens the lightest wall of each part, and counts the parts that are left.
#[inline(never)]
fn round(plot: &mut Plot<'_, &Squares>, walls: &mut Vec<Wall>, parts: usize) -> usize {
    // Each is a weight and, under it, the index of its wall.
    let mut lightest = vec![u64::MAX; parts];
    for (index, wall) in (0..).zip(&*walls) {
        for part in wall.parts {
            let lightest = &mut lightest[part as usize];
            *lightest = (u64::from(wall.weight) << 32 | index).min(*lightest);
        }
    }
    let (list, lightest) = (&walls[..], &lightest[..parts]);
    let merged = Merged::new(parts, |part| {
        let Wall { parts: [one, other], link, .. } = list[lightest[part] as u32 as usize];
        plot.join(link.cell(), link.side());
        let far = (one ^ other) as usize ^ part;
        (far, lightest[far] == lightest[part])
    });
    merged.renumber(walls)
}

/// The new parts that a round makes of the old ones.
struct Merged {
    /// For each old part, `old` plus the number of its new one.
    roots: Vec<u32>,
    old: u32,
}

impl Merged {
    /// `choice` gives the part that one joins, and whether that joins it in return. Each new part
    /// has one such pair.
    #[inline(always)]
    fn new(old: usize, mut choice: impl FnMut(usize) -> (usize, bool)) -> Self {
        let (mut parents, mut end) = (Vec::with_capacity(old + old / 2), old as u32);
        parents.resize(old, 0);
        for (part, parent) in parents.iter_mut().enumerate() {
            let (far, is_mutual) = choice(part);
            let leads = is_mutual & (part < far);
            *parent = select(leads, end, far as u32);
            end += u32::from(leads);
        }
        Self::of(parents, end)
    }

    /// Each old part has another as its parent, or a number from their count up to `end`.
    #[inline(never)]
    fn of(mut roots: Vec<u32>, end: u32) -> Self {
        let old = roots.len();
        roots.extend(old as u32..end);
        let parents = &mut roots[..];
        for part in 0..old {
            // A root is its own parent, so these hops, which are nearly always enough, need no test.
            let mut root = (0..4).fold(part, |part, _| parents[part] as usize);
            while root < old {
                root = parents[root] as usize;
            }
            parents[part] = root as u32;
        }
        Self { roots, old: old as u32 }
    }

    /// Gives the walls their new parts, drops those within one, and counts the parts.
    #[inline(never)]
    fn renumber(self, walls: &mut Vec<Wall>) -> usize {
        let (list, roots, mut count) = (&mut walls[..], &self.roots[..], 0);
        for index in 0..list.len() {
            let parts = list[index].parts.map(|part| roots[part as usize] - self.old);
            list[count] = Wall { parts, ..list[index] };
            count += usize::from(parts[0] != parts[1]);
        }
        walls.truncate(count);
        roots.len() - self.old as usize
    }
}
