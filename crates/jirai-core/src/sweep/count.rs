//! Settling cells, and the count rule that runs on from each: the dealers' inner loop.

use super::Sweep;
use super::reach::HERE;
use super::word::{BOTH_SIDES, IDLE, MINE_SIDE, PARKED, SAFE_SIDE, UNKNOWN};
use super::word::{is_forced, unknown_around};
use crate::field::bits;

impl Sweep {
    /// Opens an unknown cell if it is safe, and notes it as proved if it is a mine.
    pub(crate) fn settle(&mut self, cell: u32) {
        self.settle_around(cell, 1 << HERE, self.is_mine(cell));
    }

    pub(super) fn apply_count(&mut self) {
        let mut done = 0;
        while done < self.forced.len {
            let clue = self.forced.slots[done];
            done += 1;
            let word = self.word(clue);
            self.words[clue as usize] = word & !PARKED | IDLE;
            if unknown_around(word) != 0 {
                self.settle_around(clue, unknown_around(word), word & SAFE_SIDE == 0);
            }
        }
        self.forced.len = 0;
    }

    /// Settles the cells at these steps from `centre`, which are all mines or all safe.
    #[inline]
    pub(super) fn settle_around(&mut self, centre: u32, steps: u32, mines: bool) {
        if mines {
            self.settle_all::<true>(centre, steps);
        } else {
            self.settle_all::<false>(centre, steps);
        }
    }

    #[inline]
    fn settle_all<const MINES: bool>(&mut self, centre: u32, steps: u32) {
        let (words, reach) = (&mut self.words[..], &*self.reach);
        let (mut forced, mut fresh) = (self.forced.batch(), self.fresh.batch());
        let around = reach.class(words[centre as usize]);
        let (mut seen, mut settled) = (0, 0);
        for step in bits(steps) {
            let cell = around.step(centre, step);
            let word = words[cell as usize];
            let undecided = !MINES && !is_forced(word);
            words[cell as usize] = word & !(UNKNOWN | (u32::from(undecided) * IDLE));
            if !MINES {
                fresh.push_if(undecided, cell);
                forced.push_if(!undecided & (unknown_around(word) != 0), cell);
            }
            let (class, side) = (reach.class(word), if MINES { MINE_SIDE } else { SAFE_SIDE });
            for direction in 0..8 {
                let next = class.step(cell, direction);
                let next_word = words[next as usize] & !(BOTH_SIDES << (direction ^ 1));
                words[next as usize] = next_word;
                forced.push_if(next_word & (IDLE | side) == 0, next);
                seen |= next_word;
            }
            settled += 1;
        }
        drop((forced, fresh));
        *if MINES { &mut self.mines_left } else { &mut self.safe_left } -= settled;
        if seen & PARKED != 0 {
            self.wake_around(centre, steps);
        }
    }

    /// Has the parked clues beside some newly settled cells looked at again.
    #[inline(never)]
    fn wake_around(&mut self, centre: u32, steps: u32) {
        let (words, mut fresh) = (&mut self.words[..], self.fresh.batch());
        let around = self.reach.class(words[centre as usize]);
        for cell in bits(steps).map(|step| around.step(centre, step)) {
            let class = self.reach.class(words[cell as usize]);
            for next in (0..8).map(|direction| class.step(cell, direction)) {
                let word = words[next as usize];
                words[next as usize] = word & !PARKED;
                fresh.push_if(word & PARKED != 0, next);
            }
        }
    }
}
