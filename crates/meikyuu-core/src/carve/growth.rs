//! The algorithms that grow one tree from a list of places to go on from.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use seeded_rng::{Chance, Mulberry32, Stream};

use super::{Digger, Plot};
use crate::grid::links::{Link, Links, MOST_SIDES};

const NEWEST: Chance = Chance::new(0.5);

#[inline(never)]
pub(super) fn backtracker<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    let (mut digger, mut cell) = Digger::begin(plot, stream);
    let mut stack = vec![0; digger.fresh.len()];
    let mut height = 0;
    loop {
        while let Some(next) = digger.advance(cell, stream) {
            // A cell with nothing fresh left would only be popped again.
            stack[height] = cell as u32;
            height += usize::from(digger.fresh[cell] != 0);
            cell = next;
        }
        let can_go_on = |&cell: &u32| digger.fresh[cell as usize] != 0;
        let Some(top) = stack[..height].iter().rposition(can_go_on) else { return };
        (cell, height) = (stack[top] as usize, top);
    }
}

#[inline(never)]
pub(super) fn growing<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    let (mut digger, first) = Digger::begin(plot, stream);
    let mut list = Vec::with_capacity(digger.fresh.len());
    list.push(first as u32);
    while let Some(last) = list.len().checked_sub(1) {
        let newest = stream.hits(NEWEST);
        let any = stream.clone().below(list.len() as u32) as usize;
        stream.skip(u32::from(!newest));
        let index = select_unpredictable(newest, last, any);
        match digger.advance(list[index] as usize, stream) {
            Some(next) => list.push(next as u32),
            None => _ = list.swap_remove(index),
        }
    }
}

#[inline(never)]
pub(super) fn prim<L: Links>(plot: Plot<'_, L>, stream: &mut Mulberry32) {
    let (mut digger, mut cell) = Digger::begin(plot, stream);
    let links = digger.plot.links;
    // The first `count` are the edges, each as its far end. The rest is room to write in.
    let (mut edges, mut count) = (Vec::new(), 0);
    loop {
        if edges.len() < count + MOST_SIDES {
            edges.resize(2 * (count + MOST_SIDES), Link::OUTSIDE);
        }
        let fresh = digger.fresh[cell];
        for side in 0..links.sides() {
            let (far, back) = links.across(cell, side);
            edges[count] = Link::new(far, back);
            count += usize::from(fresh >> side & 1);
        }
        let edge = loop {
            if count == 0 {
                return;
            }
            let index = stream.below(count as u32) as usize;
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
}
