//! Steps for searches that branch at random, and so are fastest with no branch in their code.

use super::draft::Draft;
use crate::board::{Side, Sides};

/// A cell of a draft, the side by which it is entered, and 16 bits of the search's own.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival(u32);

impl Arrival {
    pub(super) const fn new(at: usize, entered: Side) -> Self {
        Self((at as u32) << 2 | entered as u32)
    }

    pub(super) const fn at(self) -> usize {
        self.index() / 4
    }

    pub(super) const fn entered(self) -> Side {
        Side::from_index(self.0 as u8)
    }

    /// Four times the cell, plus the side.
    pub(super) const fn index(self) -> usize {
        self.0 as u16 as usize
    }

    pub(super) const fn tag(self) -> usize {
        self.0 as usize >> 16
    }
}

/// By set of ways out: where they lead from cell 0.
pub(super) struct Onward([[Arrival; 4]; 16]);

impl Onward {
    pub(super) fn new(draft: &Draft) -> Self {
        Self(core::array::from_fn(|index| {
            let outs = Side::ALL.iter().filter(|&&side| index >> side as u8 & 1 == 1);
            let mut list = [Arrival::default(); 4];
            for (arrival, &out) in list.iter_mut().zip(outs) {
                *arrival = Arrival::new(draft.beside(0, out), out.opposite());
            }
            list
        }))
    }

    /// Writes where these ways out of a cell lead, and counts them. It needs room for four.
    #[inline]
    pub(super) fn list(&self, at: usize, outs: Sides, tag: usize, room: &mut [Arrival]) -> usize {
        let moved = |Arrival(step)| Arrival(step.wrapping_add((tag << 16 | at << 2) as u32));
        room[..4].copy_from_slice(&self.0[outs.index()].map(moved));
        outs.len()
    }
}
