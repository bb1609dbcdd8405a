//! Proves that a draft has one routing, by the reasoning that a player can use.
//!
//! Two cables fit together exactly when they cross no side of a cell in common. So a side that one
//! cable cannot do without is barred to the other, which may then need more sides of its own.

use alloc::vec;
use alloc::vec::Vec;

use super::draft::Draft;
use crate::board::{Cable, Side, Sides};

#[derive(Default)]
pub(super) struct Deduction {
    /// By cable and cell: the sides that the other cable is known to need.
    barred: [Vec<Sides>; 2],
    /// By cell: the sides by which a walk off the true cable has come in.
    seen: Vec<Sides>,
    waiting: Vec<(usize, Side)>,
}

impl Deduction {
    /// How many rounds of barring leave each cable only its true route, or `None` if none do.
    pub(super) fn rounds(&mut self, draft: &Draft) -> Option<u32> {
        self.barred = [(); 2].map(|()| vec![Sides::NONE; draft.size()]);
        let (all, mut known) = (draft.paths.iter().map(Vec::len).sum(), 0);
        for round in 0.. {
            let needed = [Cable::Red, Cable::Blue].map(|cable| self.needed(draft, cable));
            match needed.iter().map(Vec::len).sum::<usize>() {
                count if count == all => return Some(round),
                count if count == known => break,
                count => known = count,
            }
            for &cable in Cable::ALL {
                let barred = &mut self.barred[cable.other() as usize];
                for &(at, side) in &needed[cable as usize] {
                    let beyond = draft.beside(at, side);
                    barred[at] = barred[at].with(side);
                    barred[beyond] = barred[beyond].with(side.opposite());
                }
            }
        }
        None
    }

    /// The true cable's cells, with the sides that it leaves them by, where no walk gets round.
    fn needed(&mut self, draft: &Draft, cable: Cable) -> Vec<(usize, Side)> {
        self.seen.clear();
        self.seen.resize(draft.size(), Sides::NONE);
        let (mut needed, mut furthest) = (Vec::new(), 0);
        for (place, &at) in draft.paths[cable as usize].iter().enumerate() {
            let [way_in, way_out] = draft.true_sides(cable, place);
            let wrong = draft.strand(at, cable).shape.exits(way_in).without(way_out);
            self.waiting.extend(wrong.iter().map(|out| (at, out)));
            furthest = furthest.max(self.furthest_return(draft, cable));
            if furthest <= place {
                needed.push((at, way_out));
            }
        }
        needed
    }

    /// Follows the waiting ways out to the last place at which they take the true way again.
    fn furthest_return(&mut self, draft: &Draft, cable: Cable) -> usize {
        let mut furthest = 0;
        while let Some((from, out)) = self.waiting.pop() {
            let (at, entered) = (draft.beside(from, out), out.opposite());
            let is_true_way = |&place: &usize| draft.true_sides(cable, place)[1] == out;
            if let Some(place) = draft.place(from, cable).filter(is_true_way) {
                furthest = furthest.max(place);
            } else if !self.barred[cable as usize][from].contains(out)
                && !self.seen[at].contains(entered)
            {
                self.seen[at] = self.seen[at].with(entered);
                let exits = draft.strand(at, cable).shape.exits(entered);
                self.waiting.extend(exits.iter().map(|out| (at, out)));
            }
        }
        furthest
    }
}
