//! The circle: rings of cells around one cell at the origin.

use alloc::vec::Vec;
use core::f64::consts::TAU;
use core::iter;

use super::links::{Link, MOST_SIDES, Table};
use crate::{Bounds, Edge, Point};

const PREVIOUS: usize = 0;
const NEXT: usize = 1;
const INWARD: usize = 2;
const OUTWARD: usize = 3;

/// The cells in each ring of a circle of `rings` rings, from the middle out: 1, 6, 12, 24, 24, …
fn ring_counts(rings: u32) -> impl Iterator<Item = u64> + Clone {
    (0..rings).scan(1, |count, ring| {
        *count = count_after(*count, ring.into());
        Some(*count)
    })
}

// 1420 / 226 is 2π: a ring splits its cells when that brings their width nearer to one unit.
fn count_after(before: u64, ring: u64) -> u64 {
    before * ((1420 * ring + 113 * before) / (226 * before)).max(1)
}

/// The sum of [`ring_counts`], in a step for each run of equal rings.
pub(super) fn cell_count(rings: u32) -> u64 {
    let (mut ring, mut count, mut total) = (0, 1, 0u64);
    while ring < u64::from(rings) {
        count = count_after(count, ring);
        let next_split = (339 * count).div_ceil(1420).clamp(ring + 1, rings.into());
        total = total.saturating_add(count.saturating_mul(next_split - ring));
        ring = next_split;
    }
    total
}

#[derive(Clone, Debug)]
pub(super) struct Rings {
    /// The first cell of each ring, and then the number of cells.
    firsts: Vec<u32>,
}

impl Rings {
    pub(super) fn new(rings: u32) -> Self {
        let ends = ring_counts(rings).scan(0, |end, count| {
            *end += count as u32;
            Some(*end)
        });
        Self { firsts: iter::once(0).chain(ends).collect() }
    }

    pub(super) fn rings(&self) -> u32 {
        self.firsts.len() as u32 - 1
    }

    fn count(&self, ring: u32) -> u32 {
        self.firsts[ring as usize + 1] - self.firsts[ring as usize]
    }

    /// How many outward sides each cell of a ring has.
    fn splits(&self, ring: u32) -> u32 {
        if ring + 1 < self.rings() { self.count(ring + 1) / self.count(ring) } else { 1 }
    }

    const fn first_outward(ring: u32) -> usize {
        if ring == 0 { 0 } else { OUTWARD }
    }

    pub(super) fn sides(&self, ring: u32) -> usize {
        Self::first_outward(ring) + self.splits(ring) as usize
    }

    pub(super) fn first_outermost(&self) -> u32 {
        self.firsts[self.firsts.len() - 2]
    }

    pub(super) fn table(&self) -> Table {
        let cells = self.firsts[self.rings() as usize] as usize;
        let mut links = alloc::vec![Link::OUTSIDE; cells * MOST_SIDES];
        let mut connect = |one: u32, side: usize, other: u32, back: usize| {
            links[one as usize * MOST_SIDES + side] = Link::new(other as usize, back);
            links[other as usize * MOST_SIDES + back] = Link::new(one as usize, side);
        };
        for ring in 1..self.rings() {
            let (inner_first, first) = (self.firsts[ring as usize - 1], self.firsts[ring as usize]);
            let (count, splits) = (self.count(ring), self.splits(ring - 1));
            for index in 0..count {
                connect(first + index, NEXT, first + (index + 1) % count, PREVIOUS);
                let outward = Self::first_outward(ring - 1) + (index % splits) as usize;
                connect(first + index, INWARD, inner_first + index / splits, outward);
            }
        }
        Table { sides: MOST_SIDES, links }
    }

    /// The cell's index in its ring, and the ring.
    pub(super) fn place(&self, cell: usize) -> (u32, u32) {
        let ring = self.firsts.partition_point(|&first| first as usize <= cell) - 1;
        (cell as u32 - self.firsts[ring], ring as u32)
    }

    pub(super) fn cell_in(&self, index: u32, ring: u32) -> Option<usize> {
        let inside = ring < self.rings() && index < self.count(ring);
        inside.then(|| (self.firsts[ring as usize] + index) as usize)
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<usize> {
        let radius = libm::sqrt(point.squared_distance(Point::default()));
        let ring = (radius < f64::from(self.rings())).then_some(radius as u32)?;
        let turn = libm::atan2(point.x, -point.y) / TAU;
        let index = (turn - libm::floor(turn)) * f64::from(self.count(ring));
        self.cell_in((index as u32).min(self.count(ring) - 1), ring)
    }

    pub(super) fn bounds(&self) -> Bounds {
        let radius = f64::from(self.rings());
        Bounds { min: Point::new(-radius, -radius), max: Point::new(radius, radius) }
    }

    pub(super) fn middle(&self, index: u32, ring: u32) -> Point {
        if ring == 0 {
            return Point::default();
        }
        polar(f64::from(ring) + 0.5, 2 * index + 1, 2 * self.count(ring))
    }

    /// The sides in the order in which they follow each other around a cell of the ring.
    pub(super) fn clockwise(&self, ring: u32) -> &'static [usize] {
        match (ring, self.splits(ring)) {
            (0, _) => &[0, 1, 2, 3, 4, 5],
            (_, 1) => &[PREVIOUS, OUTWARD, NEXT, INWARD],
            _ => &[PREVIOUS, OUTWARD, OUTWARD + 1, NEXT, INWARD],
        }
    }

    pub(super) fn edge(&self, index: u32, ring: u32, side: usize) -> Edge {
        let (inner, outer, count) = (f64::from(ring), f64::from(ring + 1), self.count(ring));
        let spoke = |from: f64, to: f64, index: u32| Edge::Line {
            from: polar(from, index, count),
            to: polar(to, index, count),
        };
        match side.checked_sub(Self::first_outward(ring)) {
            Some(part) => {
                let first = index * self.splits(ring) + part as u32;
                arc(outer, first, first + 1, count * self.splits(ring))
            }
            None if side == PREVIOUS => spoke(inner, outer, index),
            None if side == NEXT => spoke(outer, inner, index + 1),
            None => arc(inner, index + 1, index, count),
        }
    }
}

fn arc(radius: f64, from: u32, to: u32, parts: u32) -> Edge {
    let clockwise = from < to;
    Edge::Arc { from: polar(radius, from, parts), to: polar(radius, to, parts), radius, clockwise }
}

/// The point `part / parts` of a turn clockwise from 12 o'clock.
fn polar(radius: f64, part: u32, parts: u32) -> Point {
    let (sine, cosine) = libm::sincos(f64::from(part % parts) / f64::from(parts) * TAU);
    Point::new(radius * sine, -radius * cosine)
}
