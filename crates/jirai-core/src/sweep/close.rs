//! Using the rules that cost nothing until they prove no more.

use alloc::vec::Vec;

use super::word::unknown_around;
use super::{Overlap, Sweep};

impl Sweep {
    /// Applies count, total and the given kind of overlap until none proves anything.
    pub(crate) fn close(&mut self, overlap: Overlap) {
        loop {
            self.apply_count();
            if self.mines_left == 0 {
                self.settle_all_but(&[]);
            }
            if self.is_solved() || !(self.apply_overlap(overlap) || self.apply_total()) {
                return;
            }
        }
    }

    /// The total against one clue: it holds all the mines left, or all the safe cells.
    fn apply_total(&mut self) -> bool {
        if self.mines_left.min(self.safe_left) >= 8 {
            return false;
        }
        let decides = |clue: &u32| {
            let (safe, mines) = self.unknown_counts(*clue);
            (safe == self.safe_left) != (mines == self.mines_left)
        };
        let Some(clue) = self.parked.iter().copied().find(decides) else { return false };
        let set: Vec<u32> = self.around(clue, unknown_around(self.word(clue))).collect();
        self.settle_all_but(&set);
        true
    }

    fn settle_all_but(&mut self, spared: &[u32]) {
        for cell in 0..self.words.len() as u32 {
            if self.is_solved() {
                return;
            }
            if self.is_unknown(cell) && !spared.contains(&cell) {
                self.settle(cell);
            }
        }
    }
}
