//! Changing the field in the middle of a sweep, for the repair dealer.

use super::Sweep;
use super::word::{BOTH_SIDES, MINE, SAFE_SIDE, is_forced, unknown_around};
use crate::field::bits;

impl Sweep {
    /// The unknown mines next to a cell, or the unknown safe cells.
    pub(crate) fn unknown_next_to(&self, cell: u32, mines: bool) -> impl Iterator<Item = u32> {
        self.around(cell, self.word(cell) >> if mines { 8 } else { 0 } & SAFE_SIDE)
    }

    /// How many neighbours of a cell hold a mine, or how many hold none, proved or not.
    pub(crate) fn neighbours_holding(&self, cell: u32, mine: bool) -> u32 {
        let blank = self.blank[cell as usize];
        let class = self.reach.class(blank);
        let holds = |direction| u32::from(self.is_mine(class.step(cell, direction)) == mine);
        (0..8).map(|direction| blank >> direction & holds(direction)).sum()
    }

    /// Whether filling a clue's cells with mines would leave an unknown safe cell next to them
    /// more than `steps` steps over safe cells from every open cell.
    pub(crate) fn would_wall_off(&self, clue: u32, steps: u32) -> bool {
        let mut filled = [clue; 8];
        for (slot, cell) in filled.iter_mut().zip(self.unknown_next_to(clue, false)) {
            *slot = cell;
        }
        self.unknown_next_to(clue, false)
            .flat_map(|cell| self.unknown_next_to(cell, false))
            .any(|cell| !filled.contains(&cell) && !self.has_way_out(cell, &filled, steps))
    }

    fn has_way_out(&self, cell: u32, filled: &[u32; 8], steps: u32) -> bool {
        let by_open_cell = self.neighbours_holding(cell, false) > self.unknown_counts(cell).0;
        let leads_out = |next| !filled.contains(&next) && self.has_way_out(next, filled, steps - 1);
        by_open_cell || steps > 1 && self.unknown_next_to(cell, false).any(leads_out)
    }

    /// Changes the field so that a stuck clue's unknown cells are all mines, or all safe.
    pub(crate) fn make_uniform(&mut self, clue: u32, mines: bool) {
        let word = self.word(clue);
        for direction in bits(if mines { word } else { word >> 8 } & SAFE_SIDE) {
            self.flip(self.reach.class(word).step(clue, direction));
        }
        // Only now: a set that was forced after one flip may not be after the next.
        for direction in bits(unknown_around(word)) {
            let cell = self.reach.class(word).step(clue, direction);
            for onward in 0..8 {
                let next = self.reach.class(self.word(cell)).step(cell, onward);
                self.forced.push_if(self.is_stuck(next) && is_forced(self.word(next)), next);
            }
        }
    }

    /// Puts a mine on a safe cell, or takes one off. The sweep can go on only if it was unknown.
    pub(crate) fn flip(&mut self, cell: u32) {
        self.words[cell as usize] ^= MINE;
        let class = self.reach.class(self.word(cell));
        for direction in 0..8 {
            let word = &mut self.words[class.step(cell, direction) as usize];
            let both = BOTH_SIDES << (direction ^ 1);
            *word ^= if *word & both == 0 { 0 } else { both };
        }
        let gained = if self.is_mine(cell) { 1 } else { -1 };
        self.mines_left = self.mines_left.wrapping_add_signed(gained);
        self.safe_left = self.safe_left.wrapping_add_signed(-gained);
    }
}
