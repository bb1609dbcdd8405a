//! Proves that a draft has one routing, by the reasoning that a player can use.
//!
//! Two cables fit together exactly when they cross no side of a cell in common. So a side that one
//! cable cannot do without is barred to the other, which may then need more sides of its own.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::arrival::{Arrival, Onward};
use super::draft::Draft;
use crate::board::{Cable, Shape, Side, Sides};

const NEVER: u32 = u32::MAX;

pub(super) struct Deduction {
    onward: Onward,
    /// By cable and place: the first round in which the true way out is needed.
    needed_in: [Vec<u32>; 2],
    /// By cable and cell: the true way out, and those to a cell that lacks the colour.
    idle: [Vec<Sides>; 2],
    /// By cell: the ways out that are idle or barred, or that a walk has taken.
    closed: Vec<Sides>,
    /// Each is tagged with the place at which its walk left the true cable.
    waiting: Vec<Arrival>,
    /// By place: the last at which a walk that leaves there takes the true way again.
    returns: Vec<usize>,
}

impl Deduction {
    pub(super) fn new(draft: &Draft) -> Self {
        Self {
            onward: Onward::new(draft),
            needed_in: Default::default(),
            idle: [(); 2].map(|()| vec![Sides::NONE; draft.size()]),
            closed: vec![Sides::NONE; draft.size()],
            waiting: vec![Arrival::default(); 6 * draft.size()],
            returns: Vec::new(),
        }
    }

    /// Takes note of a draft that has only its settled cables.
    pub(super) fn restart(&mut self, draft: &Draft) {
        for &cable in Cable::ALL {
            self.idle[cable as usize].fill(Sides::EVERY);
            draft.paths[cable as usize].iter().for_each(|&at| self.note(draft, cable, at));
        }
    }

    /// Takes note of a cell whose shape has changed.
    pub(super) fn note(&mut self, draft: &Draft, cable: Cable, at: usize) {
        let is_absent = draft.strand(at, cable).shape == Shape::Absent;
        for &side in Side::ALL {
            let (from, out) = (draft.beside(at, side), side.opposite());
            let idle = &mut self.idle[cable as usize][from];
            *idle = select_unpredictable(is_absent, idle.with(out), idle.without(out))
                .plus(draft.strand(from, cable).way_out);
        }
    }

    /// How many rounds of barring leave each cable only its true route, or `None` if none do.
    pub(super) fn rounds(&mut self, draft: &Draft) -> Option<u32> {
        for (needed_in, path) in self.needed_in.iter_mut().zip(&draft.paths) {
            needed_in.clear();
            needed_in.resize(path.len(), NEVER);
        }
        let (mut left, mut gained) = (draft.paths.each_ref().map(Vec::len), [1; 2]);
        for round in 0.. {
            gained = [Cable::Red, Cable::Blue].map(|cable| {
                // A cable can need more only once more is barred to it.
                let may_gain = left[cable as usize] > 0 && gained[cable.other() as usize] > 0;
                if may_gain { self.find_needed(draft, cable, round) } else { 0 }
            });
            left = [left[0] - gained[0], left[1] - gained[1]];
            match (left, gained) {
                ([0, 0], _) => return Some(round),
                (_, [0, 0]) => break,
                _ => {}
            }
        }
        None
    }

    /// Notes the true steps that no walk gets round, and counts those that are new.
    fn find_needed(&mut self, draft: &Draft, cable: Cable, round: u32) -> usize {
        self.closed.copy_from_slice(&self.idle[cable as usize]);
        self.bar(draft, cable.other(), round);
        self.walk(draft, cable);
        let (mut furthest, mut gained) = (0, 0);
        for (place, needed_in) in self.needed_in[cable as usize].iter_mut().enumerate() {
            furthest = furthest.max(self.returns[place]);
            let is_new = (furthest <= place) & (*needed_in == NEVER);
            *needed_in = select_unpredictable(is_new, round, *needed_in);
            gained += usize::from(is_new);
        }
        gained
    }

    /// Follows every wrong turn. Those nearer the entry go first, so that no step is taken twice.
    fn walk(&mut self, draft: &Draft, cable: Cable) {
        let path = &draft.paths[cable as usize];
        self.returns.clear();
        self.returns.resize(path.len(), 0);
        let (closed, waiting, mut height) = (&mut self.closed[..], &mut self.waiting[..], 0);
        for (place, &at) in path.iter().enumerate().rev() {
            let exits = draft.strand(at, cable).shape.exits(draft.true_sides(cable, place)[0]);
            height += self.onward.list(at, exits.minus(closed[at]), place, &mut waiting[height..]);
        }
        let mut furthest = 0;
        while height > 0 {
            height -= 1;
            let arrival = waiting[height];
            let (at, strand) = (arrival.at(), draft.strand(arrival.at(), cable));
            let exits = strand.shape.exits(arrival.entered());
            let rejoins = strand.way_out.minus(exits) != strand.way_out;
            furthest = furthest.max(usize::from(rejoins) * usize::from(strand.place));
            self.returns[arrival.tag()] = furthest;
            let outs = exits.minus(closed[at]);
            closed[at] = closed[at].plus(outs);
            height += self.onward.list(at, outs, arrival.tag(), &mut waiting[height..]);
        }
    }

    /// Closes the sides that a cable needed before this round.
    fn bar(&mut self, draft: &Draft, cable: Cable, round: u32) {
        let (path, needed_in) = (&draft.paths[cable as usize], &self.needed_in[cable as usize]);
        for (place, cells) in path.windows(2).enumerate().take_while(|_| round > 0) {
            let (side, is_needed) = (draft.true_sides(cable, place)[1], needed_in[place] < round);
            for (at, side) in [(cells[0], side), (cells[1], side.opposite())] {
                let closed = &mut self.closed[at];
                *closed = select_unpredictable(is_needed, closed.with(side), *closed);
            }
        }
    }
}
