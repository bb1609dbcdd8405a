//! Covers a picture with arrows in an order in which they can leave, from the outside in.
//!
//! Arrows are peeled in waves. Each takes as its head a front that an earlier wave uncovered, so
//! about as many are free at a time as a wave has.

use alloc::{vec, vec::Vec};

use seeded_rng::{Mulberry32, Stream};

use super::rim::{Front, Rim, Slot};
use crate::arrows::Direction;
use crate::arrows::rectangle::NONE;

/// How many of the latest openings compete for each head.
const RIVALS: usize = 16;

/// What sets the difficulties apart.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The most arrows in a wave.
    pub(super) wave: u32,
    /// The least and the most cells that an arrow sets out to have.
    pub(super) lengths: (u32, u32),
    /// How many waves older an opening may be, if it lies apart from the arrow that uncovered it.
    pub(super) apart: u32,
    /// How many bodies a head may try, until one uncovers an opening that lies apart from it.
    pub(super) bodies: u32,
}

/// Arrows in the order in which they were peeled.
pub(super) struct Peeled {
    /// By slot: the arrow on it, or `NONE`.
    pub(super) owners: Vec<u32>,
    pub(super) heads: Vec<Front>,
    /// The cells of all arrows, each from head to tail.
    chains: Vec<Slot>,
    starts: Vec<usize>,
}

impl Peeled {
    pub(super) fn chain(&self, arrow: usize) -> &[Slot] {
        &self.chains[self.starts[arrow]..self.starts[arrow + 1]]
    }
}

/// A front that may become a head.
#[derive(Clone, Copy)]
struct Opening {
    front: Front,
    /// The arrow that uncovered it, if the head and the cell behind would not touch that.
    apart_from: Option<u32>,
    /// The wave that uncovered it, with what the style adds and takes away.
    merit: u32,
}

pub(super) fn peel(rim: &Rim, style: Style, stream: &mut Mulberry32) -> Peeled {
    let (owners, starts) = (vec![NONE; rim.slots()], vec![0]);
    let mut peeler = Peeler {
        rim: rim.clone(),
        style,
        peeled: Peeled { owners, heads: Vec::new(), chains: Vec::new(), starts },
        openings: Vec::new(),
        fresh: rim.fronts().map(|front| Opening { front, apart_from: None, merit: 0 }).collect(),
        wave: 0,
    };
    for first in 0..rim.slots() {
        while peeler.rim.is_left(first) {
            peeler.peel_wave(first, stream);
        }
    }
    peeler.peeled
}

struct Peeler {
    rim: Rim,
    style: Style,
    peeled: Peeled,
    /// Those of earlier waves, the latest last.
    openings: Vec<Opening>,
    /// Those of this wave.
    fresh: Vec<Opening>,
    wave: u32,
}

impl Peeler {
    /// Peels at least one arrow. No cell is left before `first`.
    fn peel_wave(&mut self, first: Slot, stream: &mut Mulberry32) {
        self.wave += 1;
        stream.shuffle(&mut self.fresh);
        self.openings.append(&mut self.fresh);
        for peeled in 0..self.style.wave {
            let best = self.best_opening();
            let last_resort = || (peeled == 0).then(|| self.last_resort(first));
            let Some(opening) = best.or_else(last_resort) else { return };
            self.peel_arrow(opening, stream);
        }
    }

    /// Drops the openings that it meets and cannot use, so each is paid for once.
    fn best_opening(&mut self) -> Option<Opening> {
        let (mut read, mut kept) = (self.openings.len(), self.openings.len());
        while read > 0 && self.openings.len() - kept < RIVALS {
            read -= 1;
            if self.can_be_head(self.openings[read].front) {
                kept -= 1;
                self.openings[kept] = self.openings[read];
            }
        }
        self.openings.drain(read..kept);
        self.openings[read..].iter().copied().max_by_key(|opening| opening.merit)
    }

    /// Whether an arrow can start there without leaving a cell alone. One that is alone already
    /// can only be an arrow by itself.
    fn can_be_head(&self, Front { slot, direction }: Front) -> bool {
        let rim = &self.rim;
        if !rim.is_left(slot) {
            return false;
        }
        let neck = rim.step(slot, direction.opposite());
        if !rim.is_left(neck) {
            return rim.is_alone(slot);
        }
        let depends = |slot| u32::from(rim.neighbours_left(slot) == 1);
        rim.dependants(slot) == depends(neck) && rim.dependants(neck) - depends(slot) <= 1
    }

    /// The first cell that is left: nothing lies above it or to its left.
    fn last_resort(&self, slot: Slot) -> Opening {
        let has_below = self.rim.is_left(self.rim.step(slot, Direction::Down));
        let direction = if has_below { Direction::Up } else { Direction::Left };
        Opening { front: Front { slot, direction }, apart_from: None, merit: 0 }
    }

    fn peel_arrow(&mut self, opening: Opening, stream: &mut Mulberry32) {
        let (start, first_fresh) = (self.peeled.chains.len(), self.fresh.len());
        for bodies_left in (0..self.style.bodies).rev() {
            self.grow(opening, stream);
            self.uncover(start, opening.front.direction);
            let leads_away = |it: &Opening| it.apart_from.is_some() && self.can_be_head(it.front);
            if bodies_left == 0 || self.fresh[first_fresh..].iter().any(leads_away) {
                break;
            }
            self.fresh.truncate(first_fresh);
            for slot in self.peeled.chains.drain(start..) {
                self.rim.put_back(slot);
                self.peeled.owners[slot] = NONE;
            }
        }
        self.fresh[first_fresh..].iter().for_each(|opening| self.rim.advance_to(opening.front));
        self.peeled.heads.push(opening.front);
        self.peeled.starts.push(self.peeled.chains.len());
    }

    fn grow(&mut self, Opening { front, apart_from, .. }: Opening, stream: &mut Mulberry32) {
        let (least, most) = self.style.lengths;
        let full = self.peeled.chains.len() + (least + stream.below(most - least + 1)) as usize;
        let mut end = front.slot;
        self.take(end);
        let back = front.direction.opposite();
        let mut next = self.rim.is_left(self.rim.step(end, back)).then_some(back);
        while let Some(heading) = next {
            end = self.rim.step(end, heading);
            self.take(end);
            next = self.forced_step(end);
            if next.is_none() && self.peeled.chains.len() < full {
                next = self.choose_step(end, heading, apart_from, stream);
            }
        }
    }

    fn take(&mut self, slot: Slot) {
        self.rim.take(slot);
        self.peeled.owners[slot] = self.peeled.heads.len() as u32;
        self.peeled.chains.push(slot);
    }

    /// The way to a neighbour that is alone, or else to a prong.
    fn forced_step(&self, end: Slot) -> Option<Direction> {
        let around = self.rim.around(end);
        let index = around.iter().position(|&next| self.rim.is_alone(next));
        let index = index.or_else(|| around.iter().position(|&next| self.rim.is_prong(next)));
        index.map(|index| Direction::ALL[index])
    }

    /// Straight runs are easy on the eye, and a body that hugs what is gone leaves fewer crumbs.
    fn choose_step(
        &self,
        end: Slot,
        heading: Direction,
        apart_from: Option<u32>,
        stream: &mut Mulberry32,
    ) -> Option<Direction> {
        let (mut lots, mut count) = ([heading; 12], 0);
        for &direction in Direction::ALL {
            let next = self.rim.step(end, direction);
            if self.rim.is_left(next)
                && self.rim.dependants(next) <= 1
                && !apart_from.is_some_and(|arrow| self.touches(next, arrow))
            {
                let hugs = self.rim.neighbours_left(next) < 3;
                let share = 1 << (usize::from(direction == heading) + usize::from(hugs));
                lots[count..count + share].fill(direction);
                count += share;
            }
        }
        stream.pick(&lots[..count]).copied()
    }

    fn touches(&self, slot: Slot, arrow: u32) -> bool {
        self.rim.around(slot).iter().any(|&next| self.peeled.owners[next] == arrow)
    }

    /// Makes openings of the fronts behind the growing arrow, whose cells begin at `start`.
    fn uncover(&mut self, start: usize, pointing: Direction) {
        let arrow = self.peeled.heads.len() as u32;
        for front in self.rim.uncovered(&self.peeled.chains[start..]) {
            let neck = self.rim.step(front.slot, front.direction.opposite());
            let touches = |slot| self.rim.is_left(slot) && self.touches(slot, arrow);
            let is_apart = !touches(front.slot) && !touches(neck);
            // Arrows that all point one way leave in a row, with nothing to look for.
            let merit = self.wave + self.style.apart * u32::from(is_apart)
                - u32::from(front.direction == pointing);
            self.fresh.push(Opening { front, apart_from: is_apart.then_some(arrow), merit });
        }
    }
}
