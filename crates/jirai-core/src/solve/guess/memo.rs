//! What a search remembers of the sets of layouts that it has been through.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

const FEWEST_SLOTS: usize = 256;
const MOST_SLOTS: usize = 1 << 21;

/// How many layouts of a set best play wins.
#[derive(Clone, Copy, Default)]
pub(super) struct Wins {
    /// A hash of the set.
    pub(super) name: u64,
    /// 0 in an empty slot.
    pub(super) at_most: u32,
    pub(super) exact: bool,
}

/// A set has one slot, and takes it from any other: one that is forgotten is only searched again.
pub(super) struct Memo {
    slots: Vec<Wins>,
    stored: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { slots: vec![Wins::default(); FEWEST_SLOTS], stored: 0 }
    }

    #[inline]
    fn slot(&self, name: u64) -> usize {
        (name >> 40) as usize & (self.slots.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, name: u64) -> Option<Wins> {
        Some(self.slots[self.slot(name)]).filter(|wins| wins.name == name && wins.at_most > 0)
    }

    pub(super) fn put(&mut self, wins: Wins) {
        self.stored += 1;
        if 2 * self.stored > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = vec![Wins::default(); 2 * self.slots.len()];
            let kept = mem::replace(&mut self.slots, larger);
            kept.into_iter().filter(|kept| kept.at_most > 0).for_each(|kept| self.place(kept));
        }
        self.place(wins);
    }

    fn place(&mut self, wins: Wins) {
        let slot = self.slot(wins.name);
        self.slots[slot] = wins;
    }
}
