//! Enumeration of one small group. The answer is one assignment already, so a cell is proved when
//! no assignment differs from the answer there.

use crate::field::bits;

/// The most cells in a small group. The classic deal depends on it.
pub(super) const SMALL: usize = 18;

/// A small group, with sets of its cells as bits.
pub(super) struct Group<'a> {
    pub(super) sets: &'a [u32],
    pub(super) answer: u32,
}

impl Group<'_> {
    /// The cells that have the answer's value in every assignment.
    pub(super) fn fixed_cells(&self, cell_count: usize) -> u32 {
        let all = (1 << cell_count) - 1;
        let (mut open, mut fixed) = (all, 0_u32);
        while open != 0 {
            let cell = open & u32::wrapping_neg(open);
            // Cells that lie in the same sets can trade places.
            let alike = |twins: u32, &set: &u32| twins & if set & cell == 0 { !set } else { set };
            let twins = self.sets.iter().fold(all, alike);
            if twins & self.answer != 0 && twins & !self.answer != 0 {
                open &= !twins;
                continue;
            }
            match self.mend(self.answer ^ cell, all & !fixed & !cell) {
                Some(other) => open &= !(other ^ self.answer),
                None => (open, fixed) = (open ^ cell, fixed | cell),
            }
        }
        fixed
    }

    /// An assignment that differs from `mines` on `free` cells only.
    fn mend(&self, mines: u32, mut free: u32) -> Option<u32> {
        for &set in self.sets.iter().filter(|&&set| set & (mines ^ self.answer) != 0) {
            let (held, wanted) = ((set & mines).count_ones(), (set & self.answer).count_ones());
            if held != wanted {
                let helpful = set & free & if held > wanted { mines } else { !mines };
                return bits(helpful).find_map(|index| {
                    free ^= 1 << index;
                    self.mend(mines ^ 1 << index, free)
                });
            }
        }
        Some(mines)
    }
}
