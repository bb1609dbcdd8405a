//! The overlap rule: A's own cells are all mines and B's own cells all safe, or the reverse.

use super::Sweep;
use super::word::unknown_around;
use super::word::{BOTH_SIDES, IDLE, MINE_SIDE, PARKED, SAFE_SIDE};
use crate::field::bits;

/// Which pairs of clues are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overlap {
    Never,
    /// Only where one set lies within the other.
    Nested,
    Any,
}

/// A clue's partner, and the directions of the cells that each has alone.
pub(super) struct Pair {
    pub(super) partner: u32,
    pub(super) ours: u32,
    pub(super) theirs: u32,
    ours_are_mines: bool,
}

impl Sweep {
    /// Acts on the first pair that proves something, and parks the fresh clues that are in none.
    pub(super) fn apply_overlap(&mut self, overlap: Overlap) -> bool {
        while let Some(last) = self.fresh.len.checked_sub(1) {
            let clue = self.fresh.slots[last];
            if self.word(clue) & (IDLE | PARKED) == 0 {
                if overlap != Overlap::Never && self.compare(clue, overlap) {
                    return true;
                }
                self.words[clue as usize] |= PARKED;
                self.parked.push(clue);
            }
            self.fresh.len = last;
        }
        false
    }

    #[inline]
    fn compare(&mut self, clue: u32, overlap: Overlap) -> bool {
        for step in self.steps_to_partners(clue) {
            if let Some(pair) = self.pair(clue, step, overlap) {
                self.settle_around(clue, pair.ours, pair.ours_are_mines);
                self.settle_around(pair.partner, pair.theirs, !pair.ours_are_mines);
                return true;
            }
        }
        false
    }

    /// A partner has to touch all of this clue's safe cells, or all of its mines.
    #[inline]
    pub(super) fn steps_to_partners(&self, clue: u32) -> impl Iterator<Item = usize> + use<> {
        let (word, reach) = (self.word(clue), &*self.reach);
        let partners = reach.covering[(word & SAFE_SIDE) as usize]
            | reach.covering[((word & MINE_SIDE) >> 8) as usize];
        bits(partners & reach.class(word).on_board & !unknown_around(word))
    }

    /// The clue with the one that is a step away, if together they prove something.
    #[inline]
    pub(super) fn pair(&self, clue: u32, step: usize, overlap: Overlap) -> Option<Pair> {
        let (word, reach) = (self.word(clue), &*self.reach);
        let partner = reach.class(word).step(clue, step);
        let partner_word = self.word(partner);
        let ours = word & (u32::from(reach.apart[step]) * BOTH_SIDES);
        let theirs = partner_word & (u32::from(reach.apart[step ^ 1]) * BOTH_SIDES);
        let together = ours | u32::from((theirs as u16).swap_bytes());
        let proves = (partner_word & IDLE == 0)
            & ((together & SAFE_SIDE == 0) != (together & MINE_SIDE == 0))
            && (overlap == Overlap::Any || ours == 0 || theirs == 0);
        proves.then(|| Pair {
            partner,
            ours: unknown_around(ours),
            theirs: unknown_around(theirs),
            ours_are_mines: together & SAFE_SIDE == 0,
        })
    }

    /// Has every parked clue compared again, for when more pairs are allowed.
    pub(super) fn wake_all(&mut self) {
        for &clue in &self.parked {
            let word = &mut self.words[clue as usize];
            self.fresh.push_if(*word & PARKED != 0, clue);
            *word &= !PARKED;
        }
    }
}
