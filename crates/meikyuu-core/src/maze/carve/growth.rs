//! The algorithms that grow one tree from a list of places to go on from.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use seeded_rng::Mulberry32;

use super::digger::Digger;
use super::plot::Plot;
use crate::maze::draws::{HALF, below};
use crate::maze::grid::links::{Link, Links};

#[inline(never)]
pub(super) fn backtracker<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    Digger::run(plot, stream, |digger, draws, mut cell| {
        let (stack, mut height) = (&mut vec![0; digger.fresh.len()][..], 0);
        loop {
            while let Some(next) = digger.advance(cell, draws) {
                // A cell with nothing fresh left would only be popped again.
                stack[height] = cell as u32;
                height += usize::from(digger.fresh[cell] != 0);
                cell = next;
            }
            let can_go_on = |&cell: &u32| digger.fresh[cell as usize] != 0;
            let Some(top) = stack[..height].iter().rposition(can_go_on) else { return };
            (cell, height) = (stack[top] as usize, top);
        }
    });
}

#[inline(never)]
pub(super) fn growing<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    Digger::run(plot, stream, |digger, draws, first| {
        let list = &mut vec![0; digger.fresh.len()][..];
        // `newest` is the item at `last`.
        let (mut newest, mut last) = (first as u32, 0);
        loop {
            list[last] = newest;
            let [toss, any] = draws.peek();
            draws.skip(1 + usize::from(toss >= HALF));
            let index = select_unpredictable(toss < HALF, last, below(any, last + 1));
            if let Some(next) = digger.advance(list[index] as usize, draws) {
                (newest, last) = (next as u32, last + 1);
            } else if last > 0 {
                list[index] = newest;
                last -= 1;
                newest = list[last];
            } else {
                return;
            }
        }
    });
}

#[inline(never)]
pub(super) fn prim<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    const ROOM: usize = 8;
    Digger::run(plot, stream, |digger, draws, mut cell| {
        // The first `count` are the edges, each as its far end. The rest is room to write in.
        let (mut edges, mut count) = (Vec::new(), 0);
        loop {
            if edges.len() < count + ROOM {
                edges.resize(2 * (count + ROOM), Link::OUTSIDE);
            }
            let edges = &mut edges[..count + ROOM];
            count += digger.plot.links.list(cell, digger.fresh[cell], &mut edges[count..]);
            let edge = loop {
                if count == 0 {
                    return;
                }
                let index = below(draws.take(), count);
                count -= 1;
                let edge = edges[index];
                edges[index] = edges[count];
                if digger.plot.open[edge.cell()] == 0 {
                    break edge;
                }
            };
            cell = edge.cell();
            digger.plot.join(cell, edge.side());
            digger.reach(cell);
        }
    });
}
