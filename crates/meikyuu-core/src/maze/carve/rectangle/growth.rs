//! Growing tree and Prim's. Both jump about the edge of the tree, so they keep to one byte a cell, and
//! fetch what the next turn is likely to need. It is a toss whether a turn opens a side, so a turn has
//! no branch.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::{black_box, select_unpredictable as select};

use seeded_rng::{Mulberry32, Stream};

use super::exits::open_exits;
use crate::maze::carve::plot::Plot;
use crate::maze::draws::{HALF, below, look_ahead};
use crate::maze::grid::links::{Link, Links, Squares};

/// A cell's byte has its sides that lead to unreached cells, and above them the side by which it was
/// reached.
const FRESH: u8 = 15;
const EXIT_SHIFT: u8 = 4;
const NO_EXIT: u8 = 4 << EXIT_SHIFT;
const UNREACHED: u8 = 0x80;

/// A list is given room once for so many draws.
const DRAWS: usize = 1024;
const HEAD_START: usize = 48;

/// The byte of each cell, between two spare rows. Its cells are numbered from the first of those.
struct Ground<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl Ground<'_> {
    /// Has `grow` grow a tree from a random first cell, and opens its passages.
    #[inline(always)]
    fn carve(
        plot: Plot<'_, &Squares>,
        stream: &mut Mulberry32,
        mark: u8,
        grow: impl FnOnce(Ground<'_>, &mut Mulberry32, usize),
    ) {
        let (width, cells) = (plot.links.width(), plot.inner.len());
        // Every grid passes, and knowing so spares the loops most of their checks.
        assert!((1..=u32::MAX as usize / 4).contains(&width));
        let mut bytes = vec![0; cells + 2 * width];
        bytes[width..].iter_mut().zip(plot.inner).for_each(|(byte, inner)| *byte = inner | mark);
        let first = width + stream.below(cells as u32) as usize;
        let mut ground = Ground { bytes: &mut bytes, width };
        ground.reach(first);
        grow(ground, stream, first);
        bytes[first] = NO_EXIT;
        open_exits(plot.open, width, &bytes[width..][..cells], |byte| byte >> EXIT_SHIFT);
    }

    #[inline(always)]
    fn at(&mut self, cell: usize) -> &mut u8 {
        &mut self.bytes[cell]
    }

    /// Tells a cell's neighbours that it is reached, and gives its own byte.
    #[inline(always)]
    fn reach(&mut self, cell: usize) -> &mut u8 {
        let width = self.width;
        let around = &mut self.bytes[cell - width..][..2 * width + 1];
        around[0] &= !Squares::DOWN;
        around[width - 1] &= !Squares::RIGHT;
        around[width + 1] &= !Squares::LEFT;
        around[2 * width] &= !Squares::UP;
        &mut around[width]
    }

    /// Reaches the fresh neighbour that a draw picks, and gives it. Without one, nothing changes.
    #[inline(always)]
    fn advance(&mut self, picks: &[[Link; 16]], cell: u32, fresh: u8, draw: u32) -> u32 {
        let far = picks[below(draw, picks.len())][usize::from(fresh)].moved(cell as usize);
        *self.reach(far.cell()) |= (far.side() as u8) << EXIT_SHIFT;
        far.cell() as u32
    }
}

#[inline(never)]
pub(crate) fn growing(plot: Plot<'_, &Squares>, stream: &mut Mulberry32) {
    let picks = plot.links.far_ends_of_picks();
    Ground::carve(plot, stream, 0, |mut ground, stream, first| {
        let (mut list, mut last, mut fetched) = (vec![first as u32], 0, 0);
        let mut draws = [0; DRAWS];
        loop {
            // A turn takes two draws on average, and makes two while it waits for memory.
            let (list, mut taken, mut made) = (with_room(&mut list, last + DRAWS), 0, HEAD_START);
            look_ahead(stream, &mut draws[..made]);
            let mut ahead = stream.clone();
            ahead.skip(made as u32);
            while taken + 5 <= made && made + 2 <= DRAWS {
                let [toss, second, third] = [0, 1, 2].map(|ahead| draws[taken + ahead]);
                let is_newest = toss < HALF;
                taken += 2 - usize::from(is_newest);
                // The cells that the next turn may pick: if this one ends, and if it goes on.
                for (draw, items) in [(draws[taken + 1], last), (draws[taken + 2], last + 2)] {
                    fetched ^= *ground.at(list[below(draw, items)] as usize);
                }
                let index = select(is_newest, last, below(second, last + 1));
                let cell = list[index];
                let fresh = *ground.at(cell as usize) & FRESH;
                (draws[made], draws[made + 1]) = (ahead.draw(), ahead.draw());
                let next = ground.advance(&picks, cell, fresh, select(is_newest, second, third));
                let goes_on = fresh != 0;
                (list[index], list[last + 1]) = (select(goes_on, cell, list[last]), next);
                (taken, made) = (taken + usize::from(goes_on), made + 2);
                last = select(goes_on, last + 1, last.wrapping_sub(1));
                if last == usize::MAX {
                    black_box(fetched);
                    return stream.skip(taken as u32);
                }
            }
            stream.skip(taken as u32);
        }
    });
}

/// A cell that is reached has no fresh sides, for they are in the list.
#[inline(never)]
pub(crate) fn prim(plot: Plot<'_, &Squares>, stream: &mut Mulberry32) {
    let links = &plot.links.clone();
    Ground::carve(plot, stream, UNREACHED, |mut ground, stream, first| {
        // The first `count` are the edges, each as its far end. The rest is room to write in.
        let mut edges = vec![Link::default(); 4];
        let mut count = links.list(first, core::mem::take(ground.at(first)), &mut edges);
        let (mut ahead, mut fetched) = (stream.clone(), 0);
        let mut draw = ahead.peek(0);
        loop {
            let edges = with_room(&mut edges, count + 4 * DRAWS);
            for _ in 0..DRAWS {
                let index = below(draw, count);
                let edge = edges[index];
                ahead.skip(1);
                (draw, count) = (ahead.peek(0), count - 1);
                // The next edge is most likely one of these two, so their cells are fetched now.
                let likely = below(draw, count);
                for edge in &edges[likely..likely + 2] {
                    fetched ^= *ground.at(edge.cell());
                }
                edges[index] = edges[count];
                let byte = *ground.at(edge.cell());
                let is_new = byte >= UNREACHED;
                *ground.at(edge.cell()) = select(is_new, (edge.side() as u8) << EXIT_SHIFT, byte);
                // Reaching the first cell again changes nothing, and it stays in the cache.
                ground.reach(select(is_new, edge.cell(), first));
                count += links.list(edge.cell(), byte, &mut edges[count..count + 4]);
                if count == 0 {
                    black_box(fetched);
                    *stream = ahead;
                    return;
                }
            }
        }
    });
}

fn with_room<T: Copy + Default>(list: &mut Vec<T>, length: usize) -> &mut [T] {
    list.resize(length.max(list.len()), T::default());
    list
}
