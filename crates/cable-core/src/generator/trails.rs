//! Fills the board round the true cables with false trails.
//!
//! A trail starts wherever a tile of a true cable, run either way, could send it elsewhere. A trail
//! that rejoined the cable would also be a trail when run backwards, so the routing stays the only
//! one as long as no trail crosses the side of a cell that is crossed in the other direction.

use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::draft::{Draft, PIECES};
use super::draws::{chance, take, weighted};
use super::style::Style;
use crate::board::{Cable, Shape, Side, Sides};

const SHAPES: [Shape; 3] = [Shape::Straight, Shape::Corner, Shape::Tee];
const SHAPE_WEIGHTS: [u32; 3] = [3, 5, 1];
/// For cells that no trail enters, in the order of [`PIECES`].
const FILLER_WEIGHTS: [u32; 8] = [3, 3, 4, 4, 2, 2, 2, 1];

/// For cables that have one route each.
pub(super) fn surround(draft: &mut Draft, style: &Style, random: &mut Mulberry32) {
    let mut trails = Trails { draft, random, tips: Vec::new(), crossed: Vec::new() };
    trails.plant();
    let is_filled = trails.finish(style);
    // No empty cell touches a spare side of a two-colour tile, so one colour is on at most two of
    // its neighbours, and either a straight or a corner keeps those two apart.
    debug_assert!(is_filled, "some piece is always safe");
}

/// For cables that have detours: it adds no route. Fails if some cell has no safe piece.
pub(super) fn surround_routes(draft: &mut Draft, style: &Style, random: &mut Mulberry32) -> bool {
    let mut trails = Trails { draft, random, tips: Vec::new(), crossed: Vec::new() };
    Cable::ALL.iter().for_each(|&cable| trails.survey(cable));
    trails.finish(style)
}

struct Trails<'a> {
    draft: &'a mut Draft,
    random: &'a mut Mulberry32,
    /// Where a trail comes to a cell that lacks its colour.
    tips: Vec<(usize, Cable)>,
    /// The cells and sides newly entered because of the shape being tried.
    crossed: Vec<(usize, Side)>,
}

impl Trails<'_> {
    /// Gives the true cables their tiles.
    fn plant(&mut self) {
        self.draft.settle_cables();
        for (at, cable) in self.draft.cable_cells() {
            let is_safe = self.try_shape(at, cable, self.draft.strand(at, cable).shape);
            debug_assert!(is_safe, "laying lets no two corners face each other");
        }
    }

    /// Follows the trails that the tiles make already, even those that rejoin.
    fn survey(&mut self, cable: Cable) {
        for &at in &self.draft.paths[cable as usize] {
            self.crossed.extend(self.draft.strand(at, cable).planted.iter().map(|side| (at, side)));
        }
        while let Some((at, entered)) = self.crossed.pop() {
            let exits = self.draft.strand(at, cable).shape.exits(entered);
            exits.iter().for_each(|out| self.cross(at, cable, out));
        }
        for at in self.draft.cells() {
            if !self.draft.strand(at, cable).entered.is_empty() && !self.has_colour(at, cable) {
                self.tips.push((at, cable));
            }
        }
    }

    fn finish(&mut self, style: &Style) -> bool {
        self.fork(style.fork);
        let is_filled = self.grow(style.follow);
        if is_filled {
            self.fill();
            self.overlap(style.overlap);
        }
        is_filled
    }

    /// Makes Ts of some of the true cables' tiles.
    fn fork(&mut self, fork: u32) {
        for (at, cable) in self.draft.cable_cells() {
            if !self.has_colour(at, cable.other()) && chance(self.random, fork) {
                self.try_shape(at, cable, Shape::Tee);
            }
        }
    }

    /// Gives each empty cell that a trail enters a piece of one colour, unless none is safe.
    fn grow(&mut self, follow: u32) -> bool {
        let mut blocked = Vec::new();
        while let Some((at, cable)) = take(self.random, &mut self.tips) {
            if self.draft.piece(at).is_none() {
                let first = if chance(self.random, follow) { cable } else { cable.other() };
                if !self.try_shapes(at, first) && !self.try_shapes(at, first.other()) {
                    return false;
                }
            }
            if !self.has_colour(at, cable) {
                blocked.push((at, cable));
            }
        }
        self.tips = blocked;
        true
    }

    /// Any piece will do where no trail comes.
    fn fill(&mut self) {
        for at in self.draft.cells() {
            if self.draft.piece(at).is_none()
                && let Some(drawn) = weighted(self.random, &FILLER_WEIGHTS)
            {
                for &cable in Cable::ALL {
                    self.draft.strand_mut(at, cable).shape = Shape::of(PIECES[drawn], cable);
                }
            }
        }
    }

    /// Leads trails on over straights and corners of the other colour, which become two-colour tiles.
    fn overlap(&mut self, overlap: u32) {
        while let Some((at, cable)) = take(self.random, &mut self.tips) {
            let shape = self.draft.strand(at, cable.other()).shape;
            if !self.has_colour(at, cable) && shape != Shape::Tee && chance(self.random, overlap) {
                self.try_shape(at, cable, shape);
            }
        }
    }

    fn has_colour(&self, at: usize, cable: Cable) -> bool {
        self.draft.strand(at, cable).shape != Shape::Absent
    }

    fn try_shapes(&mut self, at: usize, cable: Cable) -> bool {
        let mut weights = SHAPE_WEIGHTS;
        while let Some(drawn) = weighted(self.random, &weights) {
            if self.try_shape(at, cable, SHAPES[drawn]) {
                return true;
            }
            weights[drawn] = 0;
        }
        false
    }

    /// Gives the cell this shape and follows the trails through it, unless one would rejoin.
    fn try_shape(&mut self, at: usize, cable: Cable, shape: Shape) -> bool {
        let before = core::mem::replace(&mut self.draft.strand_mut(at, cable).shape, shape);
        self.crossed.clear();
        let is_safe = self.follow_trails(at, cable);
        for &(cell, side) in &self.crossed {
            if !is_safe {
                let strand = self.draft.strand_mut(cell, cable);
                strand.entered = strand.entered.without(side);
            } else if !self.has_colour(cell, cable) && !self.draft.is_rim(cell) {
                self.tips.push((cell, cable));
            }
        }
        if !is_safe {
            self.draft.strand_mut(at, cable).shape = before;
        }
        is_safe
    }

    fn follow_trails(&mut self, at: usize, cable: Cable) -> bool {
        if !self.draft.strand(at, cable).entered.iter().all(|side| self.pass(at, cable, side)) {
            return false;
        }
        let mut next = 0;
        while let Some(&(cell, side)) = self.crossed.get(next) {
            if !self.pass(cell, cable, side) {
                return false;
            }
            next += 1;
        }
        true
    }

    /// Takes every false way out of a cell. Fails if one of them is also a way in.
    fn pass(&mut self, at: usize, cable: Cable, entered: Side) -> bool {
        let strand = self.draft.strand(at, cable);
        let true_way = if strand.planted.contains(entered) { strand.planted } else { Sides::NONE };
        for out in strand.shape.exits(entered).minus(true_way).iter() {
            if strand.entered.contains(out) {
                return false;
            }
            self.cross(at, cable, out);
        }
        true
    }

    fn cross(&mut self, at: usize, cable: Cable, out: Side) {
        let (next, side) = (self.draft.beside(at, out), out.opposite());
        let ahead = self.draft.strand_mut(next, cable);
        if !ahead.entered.contains(side) {
            ahead.entered = ahead.entered.with(side);
            self.crossed.push((next, side));
        }
    }
}
